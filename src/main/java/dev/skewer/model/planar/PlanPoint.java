package dev.skewer.model.planar;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.fields.FieldType;

/** A point or a direction on a plan, where X runs right and −Z up. */
public record PlanPoint(double x, double z) {
    public static final FieldType<PlanPoint> TYPE = new FieldType.Plain<>("plan point");
    public static final PlanPoint ZERO = new PlanPoint(0, 0);

    /** The point that {@code point} lies above or below. */
    public static PlanPoint of(Vec3 point) {
        return new PlanPoint(point.x(), point.z());
    }

    public Vec3 at(double y) {
        return new Vec3(x, y, z);
    }

    public PlanPoint plus(PlanPoint other) {
        return new PlanPoint(x + other.x, z + other.z);
    }

    public PlanPoint minus(PlanPoint other) {
        return new PlanPoint(x - other.x, z - other.z);
    }

    public PlanPoint times(double factor) {
        return new PlanPoint(x * factor, z * factor);
    }

    public double dot(PlanPoint other) {
        return x * other.x + z * other.z;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(PlanPoint other) {
        return minus(other).length();
    }

    /** Of length 1; zero if this is. */
    public PlanPoint normalized() {
        double length = length();
        return length == 0 ? this : new PlanPoint(x / length, z / length);
    }

    /** This direction turned a quarter to the left, as seen from above. */
    public PlanPoint left() {
        return new PlanPoint(z, -x);
    }

    /** This direction turned to the left. */
    public PlanPoint turned(double radians) {
        return times(Math.cos(radians)).plus(left().times(Math.sin(radians)));
    }

    /** How far it must turn to the left to point as {@code other} does, from −π to π. */
    public double angleTo(PlanPoint other) {
        return Math.atan2(left().dot(other), dot(other));
    }

    /** The point of a level plane in one space, as seen from above in another. */
    public PlanPoint moved(Transform otherFromOne) {
        return of(otherFromOne.point(at(0)));
    }
}
