package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;

/** How much rounding the exact tests allow for. All of it is relative, so it holds at any scale. */
final class Tolerance {
    /** A surface is widened by this share of the coordinates involved, so that faces and edges are closed. */
    static final double ROUNDING = 0x1p-50;

    private Tolerance() {}

    /** Two distances near {@code distance} on {@code ray} that differ by no more than this are the same. */
    static double tie(Ray ray, double distance) {
        return 1e-11 * Math.abs(distance) + 1e-14 * magnitude(ray.origin()) / magnitude(ray.direction());
    }

    static double magnitude(Vec3 vector) {
        return Math.abs(vector.x()) + Math.abs(vector.y()) + Math.abs(vector.z());
    }
}
