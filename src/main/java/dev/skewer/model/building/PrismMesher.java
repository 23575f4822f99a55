package dev.skewer.model.building;

import dev.skewer.base.jobs.Job;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/**
 * Makes one watertight surface of upright prisms on polygons that meet edge to edge. Only faces between solid and air are
 * made, and each is split wherever another ends on its edge, so no ray leaks between two.
 */
final class PrismMesher {
    /** A polygon, and the heights at which it is solid. */
    record Cell(Polygon polygon, HeightRanges solid) {}

    /** The cell that it bounds lies to its left, in JTS's axes. */
    private record Edge(PlanPoint from, PlanPoint to) {}

    private final Map<Edge, HeightRanges> edges = new LinkedHashMap<>();
    private final Map<PlanPoint, NavigableSet<Double>> heightsAt = new HashMap<>();
    private final Map<Vec3, Integer> vertices = new LinkedHashMap<>();
    private final IntStream.Builder indices = IntStream.builder();

    private PrismMesher() {}

    static TriangleMesh mesh(List<Cell> cells) {
        PrismMesher mesher = new PrismMesher();
        for (Cell cell : cells) {
            Job.checkCancelled();
            mesher.addLevelFaces(cell);
            mesher.noteEdges(cell.polygon.getExteriorRing(), true, cell.solid);
            for (int hole = 0; hole < cell.polygon.getNumInteriorRing(); hole++) {
                mesher.noteEdges(cell.polygon.getInteriorRingN(hole), false, cell.solid);
            }
        }
        mesher.edges.forEach(mesher::addUprightFaces);
        double[] positions = mesher.vertices.keySet().stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
        return new TriangleMesh(positions, mesher.indices.build().toArray());
    }

    private void addLevelFaces(Cell cell) {
        for (Tri triangle : new ConstrainedDelaunayTriangulator(cell.polygon).getTriangles()) {
            // JTS's triangles run clockwise, which with z for its y faces up.
            PlanPoint a = PlanShapes.point(triangle.getCoordinate(0));
            PlanPoint b = PlanShapes.point(triangle.getCoordinate(1));
            PlanPoint c = PlanShapes.point(triangle.getCoordinate(2));
            List<Double> ends = cell.solid.ends();
            for (int bottom = 0; bottom < ends.size(); bottom += 2) {
                addTriangle(a.at(ends.get(bottom)), c.at(ends.get(bottom)), b.at(ends.get(bottom)));
                addTriangle(a.at(ends.get(bottom + 1)), b.at(ends.get(bottom + 1)), c.at(ends.get(bottom + 1)));
            }
        }
    }

    private void noteEdges(LinearRing ring, boolean outer, HeightRanges solid) {
        Coordinate[] points = ring.getCoordinates();
        boolean forwards = Orientation.isCCWArea(points) == outer;
        for (int end = 1; end < points.length; end++) {
            PlanPoint from = PlanShapes.point(points[forwards ? end - 1 : end]);
            edges.put(new Edge(from, PlanShapes.point(points[forwards ? end : end - 1])), solid);
            heightsAt.computeIfAbsent(from, corner -> new TreeSet<>()).addAll(solid.ends());
        }
    }

    private void addUprightFaces(Edge edge, HeightRanges solid) {
        List<Double> ends = solid.minus(edges.getOrDefault(new Edge(edge.to, edge.from), HeightRanges.NONE))
                .ends();
        for (int bottom = 0; bottom < ends.size(); bottom += 2) {
            List<Vec3> left = upright(edge.from, ends.get(bottom), ends.get(bottom + 1));
            List<Vec3> right = upright(edge.to, ends.get(bottom), ends.get(bottom + 1));
            for (int step = 1; step < left.size(); step++) {
                addTriangle(left.get(step - 1), left.get(step), right.get(0));
            }
            for (int step = 1; step < right.size(); step++) {
                addTriangle(left.get(left.size() - 1), right.get(step), right.get(step - 1));
            }
        }
    }

    /** The vertices above one corner, from {@code bottom} to {@code top}. */
    private List<Vec3> upright(PlanPoint corner, double bottom, double top) {
        return Objects.requireNonNull(heightsAt.get(corner)).subSet(bottom, true, top, true).stream()
                .map(corner::at)
                .toList();
    }

    private void addTriangle(Vec3 a, Vec3 b, Vec3 c) {
        for (Vec3 corner : List.of(a, b, c)) {
            indices.add(vertices.computeIfAbsent(corner, unused -> vertices.size()));
        }
    }
}
