package dev.skewer.geometry;

/**
 * The points {@code origin + t · direction} for {@code near ≤ t ≤ far}.
 *
 * <p>World rays have a unit direction, so {@code t} is in metres. A ray taken into an object's space is not normalised
 * again, so {@code t} stays a world distance there.
 */
public record Ray(Vec3 origin, Vec3 direction, double near, double far) {
    /** The ray from {@code origin} to infinity. The direction is normalised, and must not be zero. */
    public static Ray of(Vec3 origin, Vec3 direction) {
        if (!origin.isFinite() || !direction.isFinite()) {
            throw new IllegalArgumentException("the ray's origin and direction must be finite");
        }
        double largest = Math.abs(direction.get(direction.dominantAxis()));
        if (largest == 0) {
            throw new IllegalArgumentException("the ray's direction is zero");
        }
        // Dividing first keeps the squares in the length from overflowing or vanishing.
        return new Ray(origin, direction.map(part -> part / largest).normalized(), 0, Double.POSITIVE_INFINITY);
    }

    /** The segment between two distinct points. */
    public static Ray between(Vec3 from, Vec3 to) {
        return of(from, to.minus(from)).within(0, from.distanceTo(to));
    }

    public Vec3 at(double t) {
        return origin.plus(direction.times(t));
    }

    /** The same line, limited to another range. */
    public Ray within(double near, double far) {
        return new Ray(origin, direction, near, far);
    }
}
