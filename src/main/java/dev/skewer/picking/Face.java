package dev.skewer.picking;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;

/** A part of a solid's surface. */
enum Face {
    MINUS_X("-X"),
    PLUS_X("+X"),
    MINUS_Y("-Y"),
    PLUS_Y("+Y"),
    MINUS_Z("-Z"),
    PLUS_Z("+Z"),
    SLOPE("slope"),
    SIDE("side"),
    SURFACE("surface");

    final String label;

    Face(String label) {
        this.label = label;
    }

    /** An outward normal, of any length, at {@code point} on a solid of this {@code size}. */
    Vec3 normal(Vec3 size, Vec3 point) {
        Vec3 inverse = size.map(extent -> extent == 0 ? 0 : 1 / extent);
        return switch (this) {
            case MINUS_X -> new Vec3(-1, 0, 0);
            case PLUS_X -> Vec3.X;
            case MINUS_Y -> new Vec3(0, -1, 0);
            case PLUS_Y -> Vec3.Y;
            case MINUS_Z -> new Vec3(0, 0, -1);
            case PLUS_Z -> Vec3.Z;
            case SLOPE -> new Vec3(0, size.z(), size.y());
            case SIDE -> point.times(inverse).times(inverse).with(Axis.Y, 0);
            case SURFACE -> point.times(inverse).times(inverse);
        };
    }
}
