package dev.skewer.model.building;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.fields.FieldType;

/** A point or a direction on a plan, where X runs right and −Z up. */
public record PlanPoint(double x, double z) {
    /** The point that {@code point} lies above or below. */
    public static final FieldType<PlanPoint> TYPE = new FieldType.Plain<>("plan point");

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
}
