package dev.skewer.formats.ifc;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;

/** From IFC's axes, where Z is up, to the world's. Every object's own space is turned too, so that it stands upright. */
final class Axes {
    private Axes() {}

    static Vec3 yUp(Vec3 point) {
        return new Vec3(point.x(), point.z(), 0 - point.y());
    }

    static Transform yUp(Transform transform) {
        return Transform.ofColumns(
                yUp(transform.column(Axis.X)),
                yUp(transform.column(Axis.Z)),
                yUp(transform.column(Axis.Y).negated()).plus(Vec3.ZERO),
                yUp(transform.origin()));
    }
}
