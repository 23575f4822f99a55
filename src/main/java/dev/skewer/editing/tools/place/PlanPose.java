package dev.skewer.editing.tools.place;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.List;
import java.util.stream.Stream;

/** Where the middle of a thing's base is, and how far it is turned about Y, in degrees. */
public record PlanPose(Vec3 position, double turn) {
    /** The angle that makes a thing's front face {@code direction}. */
    public static double facing(Vec3 direction) {
        return wrapped(Math.toDegrees(Math.atan2(direction.x(), direction.z())));
    }

    /** From over −180° up to 180°. */
    public static double wrapped(double degrees) {
        double angle = Rounding.toStep(Math.IEEEremainder(degrees, 360), 1e-9);
        return angle == -180 ? 180 : angle;
    }

    public Transform worldFromOwn() {
        return Transform.of(position, Vec3.Y.times(turn), Vec3.ONE);
    }

    /** One of the thing's own axes, in the world. */
    public Vec3 axis(Axis axis) {
        return worldFromOwn().column(axis);
    }

    PlanPose moved(Vec3 offset) {
        return new PlanPose(position.plus(offset), turn);
    }

    /** The corners of the base of {@code bounds}. */
    public List<Vec3> footprint(Bounds bounds) {
        Vec3 min = bounds.min();
        Vec3 max = bounds.max().with(Axis.Y, min.y());
        return Stream.of(min, min.with(Axis.X, max.x()), max, max.with(Axis.X, min.x()))
                .map(worldFromOwn()::point)
                .toList();
    }
}
