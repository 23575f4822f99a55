package dev.skewer.output.ifc;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.planar.Slope;
import dev.skewer.output.ifc.StepWriter.Ref;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** Writes prisms along Y, and cuts their tops. A prism stays one under any transform, so each is exact. */
record Extrusions(StepWriter step, Coordinates coordinates) {
    /** The model's precision: other programs take points that are closer for one. */
    static final double PRECISION = 1e-5;

    private static final int MIN_SIDES = 32;
    private static final int MAX_SIDES = 4096;

    ShapeItem prism(Polygon area, double low, double high, Transform spaceFromLocal) {
        // The profile's origin is its first corner, which keeps its numbers small wherever it lies.
        PlanPoint first = PlanShapes.point(area.getCoordinate());
        Transform frame = Frames.rigid(spaceFromLocal).withOrigin(spaceFromLocal.point(first.at(low)));
        Transform frameFromBase = frame.inverse().times(spaceFromLocal).times(Transform.translation(Vec3.Y.times(low)));
        Polygon outline = PlanShapes.moved(area, frameFromBase);
        Ref outer = coordinates.ring(outline.getExteriorRing(), true);
        List<Ref> holes = PlanShapes.holesOf(outline)
                .map(hole -> coordinates.ring(hole, false))
                .toList();
        Ref profile = holes.isEmpty()
                ? step.share("IfcArbitraryClosedProfileDef", StepWriter.constant("AREA"), null, outer)
                : step.share("IfcArbitraryProfileDefWithVoids", StepWriter.constant("AREA"), null, outer, holes);
        return extruded(profile, frame, frameFromBase.column(Axis.Y).times(high - low));
    }

    /** The cylinder that fills the unit cube. One that is not round becomes a polygon, within a millimetre. */
    ShapeItem cylinder(Transform spaceFromCube) {
        Vec3 x = spaceFromCube.column(Axis.X);
        Vec3 z = spaceFromCube.column(Axis.Z);
        if (Math.abs(x.length() - z.length()) + Math.abs(x.normalized().dot(z)) < PRECISION) {
            Transform frame = Frames.rigid(spaceFromCube).withOrigin(spaceFromCube.point(Vec3.Y.times(-0.5)));
            Ref centre = step.share(
                    "IfcAxis2Placement2D", step.share("IfcCartesianPoint", Coordinates.of(PlanPoint.ZERO)), null);
            Ref circle = step.share(
                    "IfcCircleProfileDef",
                    StepWriter.constant("AREA"),
                    null,
                    centre,
                    Coordinates.length(x.length() / 2));
            return extruded(circle, frame, frame.transposed(spaceFromCube.column(Axis.Y)));
        }
        double radius = Math.hypot(x.length(), z.length()) / 2;
        double needed = Math.PI / Math.acos(radius / (radius + PlanSegment.ARC_ERROR));
        int sides = (int) Math.max(MIN_SIDES, Math.min(MAX_SIDES, Math.ceil(needed)));
        List<PlanPoint> corners = IntStream.range(0, sides)
                .mapToObj(side -> new PlanPoint(0.5, 0).turned(2 * Math.PI * side / sides))
                .toList();
        return prism(PlanShapes.polygon(corners, List.of()), -0.5, 0.5, spaceFromCube);
    }

    private ShapeItem extruded(Ref profile, Transform frame, Vec3 sweep) {
        Ref solid = step.add(
                "IfcExtrudedAreaSolid",
                profile,
                coordinates.axes(frame),
                coordinates.direction(sweep),
                Math.max(PRECISION, Coordinates.length(sweep.length())));
        return new ShapeItem(solid, ShapeItem.Kind.EXTRUSION);
    }

    /** Without what lies above {@code slope}: everywhere, or only over {@code boundary}. {@code near} is a point of the solid's plan. */
    ShapeItem clipped(
            ShapeItem solid, Slope slope, @Nullable LinearRing boundary, PlanPoint near, Transform spaceFromLocal) {
        Vec3 normal = spaceFromLocal.normal(slope.gradient().times(-1).at(1));
        Vec3 along = spaceFromLocal.direction(new Vec3(1, slope.gradient().x(), 0));
        Ref plane = step.add(
                "IfcPlane", coordinates.axes(about(normal, along, spaceFromLocal.point(near.at(slope.at(near))))));
        // False puts the half space on the side to which the normal points.
        StepWriter.Token above = StepWriter.constant("F");
        Ref halfSpace;
        if (boundary == null) {
            halfSpace = step.add("IfcHalfSpaceSolid", plane, above);
        } else {
            Transform frame = about(
                    spaceFromLocal.column(Axis.Y), spaceFromLocal.column(Axis.X), spaceFromLocal.point(near.at(0)));
            Polygon outline = PlanShapes.moved(
                    PlanShapes.FACTORY.createPolygon(boundary), frame.inverse().times(spaceFromLocal));
            halfSpace = step.add(
                    "IfcPolygonalBoundedHalfSpace",
                    plane,
                    above,
                    coordinates.axes(frame),
                    coordinates.ring(outline.getExteriorRing(), true));
        }
        return new ShapeItem(
                step.add("IfcBooleanClippingResult", StepWriter.constant("DIFFERENCE"), solid.ref(), halfSpace),
                ShapeItem.Kind.CLIPPING);
    }

    /** Unit axes with Y along {@code up}, and X as near to {@code across} as that allows. */
    private static Transform about(Vec3 up, Vec3 across, Vec3 origin) {
        Vec3 y = up.normalized();
        Vec3 z = across.cross(y).normalized();
        return Transform.ofColumns(y.cross(z), y, z, origin);
    }
}
