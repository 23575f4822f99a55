package dev.skewer.ui.viewport.graph;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;

/** A range of depths in front of the eye. */
public record Depths(double nearest, double farthest) {
    static final Depths NONE = new Depths(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    public static Depths of(Bounds bounds, Camera camera) {
        if (bounds.isEmpty()) {
            return NONE;
        }
        double middle = camera.depthOf(bounds.center());
        double half = camera.forward().map(Math::abs).dot(bounds.size()) / 2;
        return new Depths(middle - half, middle + half);
    }

    Depths union(Depths other) {
        return new Depths(Math.min(nearest, other.nearest), Math.max(farthest, other.farthest));
    }
}
