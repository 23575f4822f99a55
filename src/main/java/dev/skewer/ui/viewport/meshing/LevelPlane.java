package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;

/** A level plane of the world, in the space of something that is placed in it: the points whose dot product with {@code up} is {@code height}. */
public record LevelPlane(Vec3 up, double height) {
    public static LevelPlane under(Transform worldFromLocal, double y) {
        return new LevelPlane(
                worldFromLocal.transposed(Vec3.Y).plus(Vec3.ZERO),
                y - worldFromLocal.origin().y());
    }

    /** Without the noise that turning about the upright leaves, so that things that stand alike have equal levels. */
    public LevelPlane rounded() {
        return new LevelPlane(up.map(LevelPlane::rounded), rounded(height));
    }

    private static double rounded(double value) {
        return Math.rint(value * 1e9) / 1e9 + 0.0;
    }
}
