package dev.skewer.formats.ifc;

import dev.skewer.formats.mesh.Polygons;
import dev.skewer.formats.solids.Faces;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** What a space covers on the plan. */
final class Footprints {
    private static final PrecisionModel GRID = new PrecisionModel(1e4);

    private Footprints() {}

    /** Of a solid's faces, those that look down. If an exporter has turned it inside out, those are its top, which covers the same. */
    static List<Vec3[]> undersides(List<Piece> pieces, Transform projectFromSpace) {
        List<Vec3[]> faces = new ArrayList<>();
        for (Piece piece : pieces) {
            List<Vec3[]> all = piece.solid().moved(projectFromSpace).faces();
            List<Vec3[]> down = all.stream()
                    .filter(face -> Faces.doubleArea(face).z() < -1e-8)
                    .toList();
            faces.addAll(down.isEmpty() ? all : down);
        }
        return faces;
    }

    /** The union of rings that are in the project's axes, on the plan of a storey, and largest first. */
    static List<Polygon> of(List<Vec3[]> rings, Transform storeyFromWorld) {
        List<Geometry> areas = new ArrayList<>();
        for (Vec3[] ring : rings) {
            List<PlanPoint> corners = new ArrayList<>();
            for (Vec3 corner : ring) {
                corners.add(PlanPoint.of(storeyFromWorld.point(Axes.yUp(corner))));
            }
            if (Math.abs(Faces.doubleArea(ring).z()) > 1e-8) {
                Polygon polygon = PlanShapes.polygon(corners, List.of());
                areas.addAll(
                        Polygons.isConvex(ring, Faces.doubleArea(ring))
                                ? List.of(polygon)
                                : PlanShapes.polygonsOf(GeometryFixer.fix(polygon)));
            }
        }
        return areas.size() <= 1
                ? areas.stream().map(Polygon.class::cast).toList()
                : PlanShapes.polygonsOf(DouglasPeuckerSimplifier.simplify(
                                        UnaryUnionNG.union(areas, PlanShapes.FACTORY, GRID), 2e-4)
                                .norm())
                        .stream()
                        .sorted((one, other) -> Double.compare(other.getArea(), one.getArea()))
                        .toList();
    }
}
