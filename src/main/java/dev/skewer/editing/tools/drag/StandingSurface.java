package dev.skewer.editing.tools.drag;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The surface that a dragged selection stands on. It is found by looking down, so nothing between it and the eye matters. */
final class StandingSurface {

    private static final double ROUNDING = 1e-9;

    private final ScenePicker picker;
    private final Vec3 foot;
    private final double step;
    private final @Nullable Hit<String> first;
    private @Nullable Hit<String> last;

    /** The surface under {@code foot}. It is followed over steps of up to {@code step}, up or down. */
    StandingSurface(EditorState start, Vec3 foot, double step) {
        this.picker = start.picker();
        this.foot = foot;
        this.step = step;
        Ray down = Ray.of(foot.plus(Vec3.Y.times(step / 10)), Vec3.Y.negated()).within(0, step);
        this.first = picker.nearest(down, id -> !start.selected().moves(id) && picker.isObstacle(id))
                .filter(StandingSurface::isWalkable)
                .orElse(null);
        this.last = first;
    }

    /** Empty if the selection hangs in the air. */
    Optional<String> object() {
        return Optional.ofNullable(first).map(Hit::key);
    }

    /** How much higher the surface is after a level {@code travel}. Past its edge, as high as it last was. */
    double riseAfter(Vec3 travel) {
        if (first == null || last == null) {
            return 0;
        }
        Hit<String> stoodOn = first;
        Vec3 there = foot.plus(travel);
        Vec3 slope = last.normal();
        double expected = there.y() + last.point().minus(there).dot(slope) / slope.y();
        // A short ray, since the same mesh may also be the ceiling, and the floor below.
        Ray down = Ray.of(there.with(Axis.Y, expected + step), Vec3.Y.negated()).within(0, 2 * step);
        last = picker.nearest(down, stoodOn.key()::equals)
                .filter(hit -> isWalkable(hit) && hit.backFace() == stoodOn.backFace())
                .orElse(last);
        double rise = last.point().y() - stoodOn.point().y();
        return Math.abs(rise) < ROUNDING ? 0 : rise;
    }

    private static boolean isWalkable(Hit<String> hit) {
        return Math.abs(hit.normal().y()) > SurfacePoint.WALKABLE;
    }
}
