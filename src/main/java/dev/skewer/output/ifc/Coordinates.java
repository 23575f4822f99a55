package dev.skewer.output.ifc;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.output.ifc.StepWriter.Ref;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.LinearRing;

/** Writes points, directions, outlines and placements. The scene's (x, y, z) is IFC's (x, −z, y). */
record Coordinates(StepWriter step) {
    private static final double STEPS_PER_METRE = 1e8;

    /** A placement that has been written. Its transform is rigid. */
    record Place(Ref ref, Transform worldFromPlace) {
        Transform from(Transform worldFromLocal) {
            return worldFromPlace.inverse().times(worldFromLocal);
        }
    }

    static double length(double metres) {
        return Math.rint(metres * STEPS_PER_METRE) / STEPS_PER_METRE + 0.0;
    }

    static List<Double> of(Vec3 point) {
        return List.of(length(point.x()), length(-point.z()), length(point.y()));
    }

    static List<Double> of(PlanPoint point) {
        return List.of(length(point.x()), length(-point.z()));
    }

    Ref point(Vec3 point) {
        return step.share("IfcCartesianPoint", of(point));
    }

    Ref direction(Vec3 direction) {
        Vec3 unit = Rounding.tidy(direction.normalized());
        return step.share("IfcDirection", List.of(unit.x(), -unit.z(), unit.y()));
    }

    Ref axes(Transform rigid) {
        return step.share(
                "IfcAxis2Placement3D",
                point(rigid.origin()),
                direction(rigid.column(Axis.Y)),
                direction(rigid.column(Axis.X)));
    }

    /** With no {@code parent} it stands in the world. */
    Place place(@Nullable Place parent, Transform worldFromPlace) {
        Ref placement = parent == null
                ? step.add("IfcLocalPlacement", null, axes(worldFromPlace))
                : step.add("IfcLocalPlacement", parent.ref(), axes(parent.from(worldFromPlace)));
        return new Place(placement, worldFromPlace);
    }

    /** The operator of a mapped item. */
    Ref operator(Transform rigid, double scale) {
        return step.share(
                "IfcCartesianTransformationOperator3D",
                direction(rigid.column(Axis.X)),
                direction(rigid.column(Axis.Z).negated()),
                point(rigid.origin()),
                Rounding.tidy(scale),
                direction(rigid.column(Axis.Y)));
    }

    Ref polyline(List<PlanPoint> corners, boolean closed) {
        List<Ref> points = new ArrayList<>();
        corners.forEach(corner -> points.add(step.share("IfcCartesianPoint", of(corner))));
        if (closed) {
            points.add(points.get(0));
        }
        return step.share("IfcPolyline", points);
    }

    /** Anticlockwise from above if it is an outline, and clockwise if it is a hole. */
    Ref ring(LinearRing ring, boolean outline) {
        boolean anticlockwise = !Orientation.isCCWArea(ring.getCoordinates());
        return polyline(PlanShapes.cornersOf(anticlockwise == outline ? ring : ring.reverse()), true);
    }
}
