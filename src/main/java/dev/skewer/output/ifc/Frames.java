package dev.skewer.output.ifc;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.stream.Stream;

/** IFC places a thing only by moving and turning it. A scale, a mirror or a shear has to go into its geometry. */
final class Frames {
    /** Geometry this far from its own origin gets a nearer one, since many programs draw in floats. */
    private static final double FAR = 1000;

    private Frames() {}

    /** The right-handed unit axes with the same origin, X direction and XZ plane, and with Y on the same side of that. */
    static Transform rigid(Transform transform) {
        Vec3 x = transform.column(Axis.X).normalized();
        Vec3 normal = transform.column(Axis.Z).cross(x).normalized();
        Vec3 up = normal.dot(transform.column(Axis.Y)) < 0 ? normal.negated() : normal;
        return Transform.ofColumns(x, up, x.cross(up), transform.origin());
    }

    /** The origin, or a point of {@code bounds} in whole metres if they are far from it. */
    static Vec3 originNear(Bounds bounds) {
        Vec3 nearest = bounds.isEmpty() ? Vec3.ZERO : bounds.clamp(Vec3.ZERO);
        return nearest.length() > FAR ? nearest.map(Math::rint) : Vec3.ZERO;
    }

    /** The most by which it lengthens an axis. */
    static double stretchOf(Transform transform) {
        return Stream.of(Axis.values())
                .mapToDouble(axis -> transform.column(axis).length())
                .max()
                .orElseThrow();
    }
}
