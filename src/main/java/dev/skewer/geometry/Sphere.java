package dev.skewer.geometry;

/** The ellipsoid that fills its size. */
public record Sphere(Vec3 size) implements Solid {
    @Override
    public Sphere withSize(Vec3 size) {
        return new Sphere(size);
    }

    @Override
    public TriangleMesh triangles() {
        return Tessellation.SPHERE.sized(size);
    }

    @Override
    public Vec3 support(Vec3 direction) {
        return size.times(size.times(direction).normalized()).times(0.5);
    }
}
