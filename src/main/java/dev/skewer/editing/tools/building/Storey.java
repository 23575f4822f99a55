package dev.skewer.editing.tools.building;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.model.Placed;

/** Which floor a point on a surface belongs to. */
final class Storey {
    private Storey() {}

    /** The height of a surface to stand on; for a wall, or the side or cut of anything else, that of its base. */
    static double floorAt(SurfacePoint surface, ViewState view, EditorState state) {
        String id = surface.object();
        if (id == null) {
            return surface.isWalkable() ? Rounding.tidy(surface.point().y()) : 0;
        }
        Placed placed = state.objects().get(id);
        boolean cap = view.cut().isPresent()
                && Math.abs(view.cut().getAsDouble() - surface.point().y()) < 1e-6;
        boolean standsOn =
                surface.isWalkable() && !cap && placed.object().form().asWall().isEmpty();
        return Rounding.toStep(
                standsOn ? surface.point().y() : placed.bounds().min().y(), 1e-6);
    }
}
