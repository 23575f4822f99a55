package dev.skewer.geometry;

/** The part of a box where y / sizeY + z / sizeZ ≤ 0: a slope that rises toward −Z. */
public record Ramp(Vec3 size) implements Solid {
    @Override
    public Ramp withSize(Vec3 size) {
        return new Ramp(size);
    }
}
