package dev.skewer.geometry;

/** The capped cylinder along Y that fills its size. */
public record Cylinder(Vec3 size) implements Solid {
    @Override
    public Cylinder withSize(Vec3 size) {
        return new Cylinder(size);
    }

    @Override
    public TriangleMesh triangles() {
        return Tessellation.CYLINDER.sized(size);
    }

    @Override
    public Vec3 support(Vec3 direction) {
        Vec3 rim = size.times(direction).with(Axis.Y, 0).normalized();
        return size.times(rim.with(Axis.Y, direction.y() < 0 ? -1 : 1)).times(0.5);
    }
}
