package dev.skewer.geometry;

/** A box. One that is 0 on one axis is a flat panel, met from outside on both sides. */
public record Box(Vec3 size) implements Solid {
    @Override
    public Box withSize(Vec3 size) {
        return new Box(size);
    }

    @Override
    public TriangleMesh triangles() {
        return Tessellation.BOX.sized(size);
    }

    @Override
    public Vec3 support(Vec3 direction) {
        return size.times(direction.map(part -> part < 0 ? -0.5 : 0.5));
    }
}
