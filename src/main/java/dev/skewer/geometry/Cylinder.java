package dev.skewer.geometry;

/** The capped cylinder along Y that fills its size. */
public record Cylinder(Vec3 size) implements Solid {
    @Override
    public Cylinder withSize(Vec3 size) {
        return new Cylinder(size);
    }
}
