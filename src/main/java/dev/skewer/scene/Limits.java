package dev.skewer.scene;

import dev.skewer.geometry.Vec3;

/** The largest scene that a file may hold. Readers refuse more, and the editor makes no more. */
public final class Limits {
    public static final int OBJECTS = 2_000_000;
    public static final int NESTING = 200;
    public static final int TRIANGLES = 50_000_000;
    public static final long FILE_BYTES = 2_000_000_000L;
    public static final double COORDINATE = 1e12;

    private Limits() {}

    /** Whether {@code value} is finite and within {@link #COORDINATE}. */
    public static boolean allows(double value) {
        return Math.abs(value) <= COORDINATE;
    }

    public static boolean allows(Vec3 vector) {
        return allows(vector.x()) && allows(vector.y()) && allows(vector.z());
    }
}
