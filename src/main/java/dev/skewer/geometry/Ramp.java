package dev.skewer.geometry;

/** The part of a box where y / sizeY + z / sizeZ ≤ 0: a slope that rises toward −Z. */
public record Ramp(Vec3 size) implements Solid {
    @Override
    public Ramp withSize(Vec3 size) {
        return new Ramp(size);
    }

    @Override
    public TriangleMesh triangles() {
        return Tessellation.RAMP.sized(size);
    }

    @Override
    public Vec3 support(Vec3 direction) {
        double rise = direction.y() * size.y();
        double run = direction.z() * size.z();
        return size.times(new Vec3(
                direction.x() < 0 ? -0.5 : 0.5,
                rise > 0 && rise >= run ? 0.5 : -0.5,
                run > 0 && run > rise ? 0.5 : -0.5));
    }
}
