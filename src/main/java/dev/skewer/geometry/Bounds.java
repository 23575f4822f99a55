package dev.skewer.geometry;

import java.util.ArrayList;
import java.util.List;

/** An axis-aligned box, faces included. */
public record Bounds(Vec3 min, Vec3 max) {
    /** Holds no point; the start of a union. */
    public static final Bounds EMPTY =
            new Bounds(Vec3.ONE.times(Double.POSITIVE_INFINITY), Vec3.ONE.times(Double.NEGATIVE_INFINITY));

    /** The bounds with these full extents around {@code center}. */
    public static Bounds around(Vec3 center, Vec3 size) {
        Vec3 half = size.times(0.5);
        return new Bounds(center.minus(half), center.plus(half));
    }

    public boolean isEmpty() {
        return min.x() > max.x() || min.y() > max.y() || min.z() > max.z();
    }

    public Vec3 center() {
        return min.plus(max).times(0.5);
    }

    public Vec3 size() {
        return max.minus(min);
    }

    public Bounds union(Bounds other) {
        return new Bounds(min.min(other.min), max.max(other.max));
    }

    public Bounds including(Vec3 point) {
        return new Bounds(min.min(point), max.max(point));
    }

    /** These bounds with {@code margin} added on every side. */
    public Bounds grown(double margin) {
        Vec3 step = Vec3.ONE.times(margin);
        return new Bounds(min.minus(step), max.plus(step));
    }

    public boolean intersects(Bounds other) {
        Vec3 low = min.max(other.min);
        Vec3 high = max.min(other.max);
        return !new Bounds(low, high).isEmpty();
    }

    /** The point of these bounds that is nearest to {@code point}. */
    public Vec3 clamp(Vec3 point) {
        return point.max(min).min(max);
    }

    /** The shortest distance between these bounds and {@code other}; 0 if they meet. */
    public double distanceTo(Bounds other) {
        return min.minus(other.max).max(other.min.minus(max)).max(Vec3.ZERO).length();
    }

    /** A corner that lies farthest along {@code direction}. */
    public Vec3 support(Vec3 direction) {
        return new Vec3(
                direction.x() < 0 ? min.x() : max.x(),
                direction.y() < 0 ? min.y() : max.y(),
                direction.z() < 0 ? min.z() : max.z());
    }

    /** The eight corners. Bits 0, 1 and 2 of the index choose the maximum in X, Y and Z. */
    public List<Vec3> corners() {
        List<Vec3> corners = new ArrayList<>(8);
        for (int bits = 0; bits < 8; bits++) {
            corners.add(new Vec3(
                    ((bits & 1) == 0 ? min : max).x(),
                    ((bits & 2) == 0 ? min : max).y(),
                    ((bits & 4) == 0 ? min : max).z()));
        }
        return corners;
    }
}
