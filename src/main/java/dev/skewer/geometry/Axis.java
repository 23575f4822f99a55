package dev.skewer.geometry;

/** One of the three coordinate axes. */
public enum Axis {
    X,
    Y,
    Z;

    /** The vector of length one along this axis. */
    public Vec3 unit() {
        return Vec3.ZERO.with(this, 1);
    }

    /** The axis that follows in the cycle X, Y, Z. */
    public Axis next() {
        return switch (this) {
            case X -> Y;
            case Y -> Z;
            case Z -> X;
        };
    }
}
