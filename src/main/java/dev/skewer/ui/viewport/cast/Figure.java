package dev.skewer.ui.viewport.cast;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.material.Alpha;
import dev.skewer.model.material.Material;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.ui.viewport.meshing.Drawable;

/**
 * An object or a part, as one picture shows it.
 *
 * @param size its longest side in the world
 */
record Figure(Drawable drawable, Emphasis emphasis, double size) {
    enum Emphasis {
        /** A drag would move it. */
        SELECTED,
        PLAIN,
        /** It lies outside the whole that the user has gone into. */
        DIMMED
    }

    static Figure of(Drawable drawable, Emphasis emphasis) {
        Vec3 sides = drawable.shape().bounds().size().times(drawable.placed().worldScale());
        return new Figure(drawable, emphasis, Math.max(sides.x(), Math.max(sides.y(), sides.z())));
    }

    /** Whether anything shows through any of it. */
    boolean isSeeThrough() {
        ModelMesh model = drawable.model();
        return drawable.opacity() < 1
                || drawable.faded() != null
                || (model != null && model.patches().stream().anyMatch(patch -> blends(patch.material())));
    }

    static boolean blends(Material material) {
        return material.alpha().mode() == Alpha.Mode.BLEND;
    }
}
