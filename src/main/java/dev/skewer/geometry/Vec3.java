package dev.skewer.geometry;

import java.util.function.DoubleUnaryOperator;

/** A point or a direction. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 ONE = new Vec3(1, 1, 1);
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);

    public double get(Axis axis) {
        return switch (axis) {
            case X -> x;
            case Y -> y;
            case Z -> z;
        };
    }

    public Vec3 with(Axis axis, double value) {
        return new Vec3(axis == Axis.X ? value : x, axis == Axis.Y ? value : y, axis == Axis.Z ? value : z);
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** The product, component by component. */
    public Vec3 times(Vec3 factors) {
        return new Vec3(x * factors.x, y * factors.y, z * factors.z);
    }

    public Vec3 negated() {
        return times(-1);
    }

    public Vec3 map(DoubleUnaryOperator each) {
        return new Vec3(each.applyAsDouble(x), each.applyAsDouble(y), each.applyAsDouble(z));
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vec3 other) {
        return minus(other).length();
    }

    /** The angle between two directions of any length, accurate even when it is tiny. */
    public double degreesTo(Vec3 other) {
        return Math.toDegrees(Math.atan2(cross(other).length(), dot(other)));
    }

    /** This direction with length one. The zero vector stays zero. */
    public Vec3 normalized() {
        double length = length();
        return length == 0 ? this : new Vec3(x / length, y / length, z / length);
    }

    /** The point {@code share} of the way from this one to {@code other}. */
    public Vec3 lerp(Vec3 other, double share) {
        return plus(other.minus(this).times(share));
    }

    public Vec3 min(Vec3 other) {
        return new Vec3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
    }

    public Vec3 max(Vec3 other) {
        return new Vec3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
    }

    /** The axis of the component with the greatest magnitude. */
    public Axis dominantAxis() {
        Axis best = Math.abs(y) > Math.abs(x) ? Axis.Y : Axis.X;
        return Math.abs(z) > Math.abs(get(best)) ? Axis.Z : best;
    }

    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }
}
