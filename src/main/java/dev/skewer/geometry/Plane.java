package dev.skewer.geometry;

/** The points {@code p} with {@code normal · p = offset}. The normal has length one. */
public record Plane(Vec3 normal, double offset) {
    /** How far {@code point} lies on the side that the normal points to; negative on the other side. */
    public double heightOf(Vec3 point) {
        return normal.dot(point) - offset;
    }
}
