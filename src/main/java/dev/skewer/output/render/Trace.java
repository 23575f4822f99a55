package dev.skewer.output.render;

import dev.skewer.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What one ray from the camera meets.
 *
 * @param surface null if it ends in the sky
 * @param distance to that surface; NaN if the trace stands for all the rays that end on one face
 * @param glass what the see-through surfaces on the way add, in sRGB from 0 to 1
 * @param through the share of what lies behind them that still shows
 */
record Trace(@Nullable Surface surface, double distance, Vec3 glass, double through) {
    private static final double SAME_COLOR = 0.02;

    /** Whether the two have nearly the same colour before they are lit. */
    boolean resembles(Trace other) {
        Surface next = other.surface;
        if (Math.abs(through - other.through) > SAME_COLOR || !alike(glass, other.glass)) {
            return false;
        }
        if (surface == null || next == null) {
            return surface == null && next == null;
        }
        return alike(surface.color(), next.color());
    }

    private static boolean alike(Vec3 a, Vec3 b) {
        return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) + Math.abs(a.z() - b.z()) <= SAME_COLOR;
    }
}
