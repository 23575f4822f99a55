package dev.skewer.geometry;

/** The ellipsoid that fills its size. */
public record Sphere(Vec3 size) implements Solid {
    @Override
    public Sphere withSize(Vec3 size) {
        return new Sphere(size);
    }
}
