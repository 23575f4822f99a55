package dev.skewer.output.cloud;

import dev.skewer.base.units.Decimals;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.sensor.Scanner;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Matrix3d;
import org.joml.Quaterniond;

/**
 * Where a scanner stands in its cloud, and how it is turned.
 *
 * @param offset the place in the world from which the cloud's points, and {@code position}, are measured
 */
record Viewpoint(Vec3 offset, Vec3 position, Vec3 right, Vec3 up, Vec3 back) {
    /** Out to twice this many metres, a float is within a quarter of a millimetre. */
    private static final double MAX_UNSHIFTED = 4000;

    /** A parent's scale or mirror is no part of the turn, which keeps the way that the scanner looks. */
    static Viewpoint of(Scanner scanner) {
        Transform world = scanner.worldFromScanner();
        Vec3 offset = world.origin().map(at -> Math.abs(at) > MAX_UNSHIFTED ? 1000 * Math.rint(at / 1000) : 0);
        Vec3 back = world.column(Axis.Z).normalized();
        Vec3 right = world.column(Axis.Y).cross(back).normalized();
        return new Viewpoint(offset, world.origin().minus(offset), right, back.cross(right), back);
    }

    boolean isShifted() {
        return offset.length() > 0;
    }

    /** With w first. */
    String quaternion() {
        Quaterniond turn = new Matrix3d(
                        right.x(), right.y(), right.z(), up.x(), up.y(), up.z(), back.x(), back.y(), back.z())
                .getNormalizedRotation(new Quaterniond());
        return joined(turn.w, turn.x, turn.y, turn.z);
    }

    /** The turn's matrix by rows, which is how PCL fills it from a PLY's axes. */
    String rows() {
        return joined(right.x(), up.x(), back.x(), right.y(), up.y(), back.y(), right.z(), up.z(), back.z());
    }

    private static String joined(double... values) {
        return DoubleStream.of(values)
                .mapToObj(value -> Decimals.upTo(value, 9))
                .collect(Collectors.joining(" "));
    }
}
