package dev.skewer.model.building;

import dev.skewer.base.jobs.Job;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.Intervals;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.planar.Slope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    /** Where a slope comes this near another height at a corner, the two are one vertex. */
    private static final double SAME_HEIGHT = 1e-6;

    /** A polygon that is solid between each two of its {@code levels}, which ascend and do not cross inside it. */
    record Cell(Polygon polygon, List<Slope> levels) {
        Cell(Polygon polygon, Intervals solid) {
            this(polygon, solid.ends().stream().map(Slope::level).toList());
        }
    }

    /** The cell that it bounds lies to its left, in JTS's axes. */
    private record Edge(PlanPoint from, PlanPoint to) {
        Edge reversed() {
            return new Edge(to, from);
        }
    }

    private final Map<Edge, List<Slope>> edges = new LinkedHashMap<>();
    private final Map<PlanPoint, NavigableSet<Double>> heightsAt = new HashMap<>();
    private final Map<Vec3, Integer> vertices = new LinkedHashMap<>();
    private final IntStream.Builder indices = IntStream.builder();

    private PrismMesher(List<Cell> cells) {
        cells.forEach(cell -> edgesOf(cell.polygon).forEach(edge -> edges.put(edge, cell.levels)));
    }

    static TriangleMesh mesh(List<Cell> given) {
        boolean sloped = given.stream().flatMap(cell -> cell.levels.stream()).anyMatch(level -> !level.isLevel());
        List<Cell> cells = sloped
                ? given.stream()
                        .map(new PrismMesher(given)::splitWhereLevelsCross)
                        .toList()
                : given;
        PrismMesher mesher = new PrismMesher(cells);
        mesher.noteHeights(true);
        mesher.noteHeights(false);
        cells.forEach(mesher::addLevelFaces);
        mesher.edges.forEach(mesher::addUprightFaces);
        double[] positions = mesher.vertices.keySet().stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray();
        return new TriangleMesh(positions, mesher.indices.build().toArray());
    }

    private static List<Edge> edgesOf(Polygon polygon) {
        return Stream.concat(
                        edgesOf(polygon.getExteriorRing(), true),
                        PlanShapes.holesOf(polygon).flatMap(hole -> edgesOf(hole, false)))
                .toList();
    }

    private static Stream<Edge> edgesOf(LinearRing ring, boolean outer) {
        Coordinate[] points =
                (Orientation.isCCWArea(ring.getCoordinates()) == outer ? ring : ring.reverse()).getCoordinates();
        return IntStream.range(1, points.length)
                .mapToObj(end -> new Edge(PlanShapes.point(points[end - 1]), PlanShapes.point(points[end])));
    }

    /** With a corner wherever one of its levels passes through one of its neighbour's. */
    private Cell splitWhereLevelsCross(Cell cell) {
        return new Cell(
                PlanShapes.polygon(
                        edgesOf(cell.polygon.getExteriorRing(), true)
                                .flatMap(this::stopsOn)
                                .toList(),
                        PlanShapes.holesOf(cell.polygon)
                                .map(hole -> edgesOf(hole, false)
                                        .flatMap(this::stopsOn)
                                        .toList())
                                .toList()),
                cell.levels);
    }

    private Stream<PlanPoint> stopsOn(Edge edge) {
        // Both neighbours must work out the very same points.
        Edge fixed =
                PlanShapes.coordinate(edge.from).compareTo(PlanShapes.coordinate(edge.to)) < 0 ? edge : edge.reversed();
        List<PlanPoint> stops = new ArrayList<>(List.of(edge.from));
        for (Slope one : edges.getOrDefault(fixed, List.of())) {
            for (Slope other : edges.getOrDefault(fixed.reversed(), List.of())) {
                double first = one.at(fixed.from) - other.at(fixed.from);
                double last = one.at(fixed.to) - other.at(fixed.to);
                if (first * last < 0 && Math.min(Math.abs(first), Math.abs(last)) > SAME_HEIGHT) {
                    stops.add(fixed.from.plus(fixed.to.minus(fixed.from).times(first / (first - last))));
                }
            }
        }
        return stops.stream().sorted(Comparator.comparingDouble(edge.from::distanceTo));
    }

    /** Level heights go first, so that they stay exact. */
    private void noteHeights(boolean level) {
        edges.forEach((edge, levels) -> levels.stream()
                .filter(one -> one.isLevel() == level)
                .forEach(one -> heightsAt(edge.from).add(heightOf(one, edge.from))));
    }

    private NavigableSet<Double> heightsAt(PlanPoint corner) {
        return heightsAt.computeIfAbsent(corner, unused -> new TreeSet<>());
    }

    private double heightOf(Slope level, PlanPoint corner) {
        if (level.isLevel()) {
            return level.y() + 0.0;
        }
        double y = level.at(corner) + 0.0;
        Double known = heightsAt(corner).ceiling(y - SAME_HEIGHT);
        return known != null && known < y + SAME_HEIGHT ? known : y;
    }

    private void addLevelFaces(Cell cell) {
        Job.checkCancelled();
        for (Tri triangle : new ConstrainedDelaunayTriangulator(cell.polygon).getTriangles()) {
            for (int number = 0; number < cell.levels.size(); number++) {
                Slope level = cell.levels.get(number);
                List<Vec3> corners = IntStream.range(0, 3)
                        .mapToObj(corner -> PlanShapes.point(triangle.getCoordinate(corner)))
                        .map(corner -> corner.at(heightOf(level, corner)))
                        .toList();
                // JTS's triangles run clockwise, which with z for its y faces up.
                addTriangle(corners.get(0), corners.get(2 - number % 2), corners.get(1 + number % 2));
            }
        }
    }

    private void addUprightFaces(Edge edge, List<Slope> levels) {
        Map<Double, Slope> byMiddle = new HashMap<>();
        Function<List<Slope>, Intervals> inTheMiddle = some -> some.stream()
                .map(level -> {
                    double middle = (heightOf(level, edge.from) + heightOf(level, edge.to)) / 2;
                    byMiddle.put(middle, level);
                    return middle;
                })
                .collect(Collectors.collectingAndThen(Collectors.toList(), Intervals::between));
        List<Double> ends = inTheMiddle
                .apply(levels)
                .minus(inTheMiddle.apply(edges.getOrDefault(edge.reversed(), List.of())))
                .ends();
        for (int next = 0; next < ends.size(); next += 2) {
            Slope bottom = Objects.requireNonNull(byMiddle.get(ends.get(next)));
            Slope top = Objects.requireNonNull(byMiddle.get(ends.get(next + 1)));
            List<Vec3> left = upright(edge.from, bottom, top);
            List<Vec3> right = upright(edge.to, bottom, top);
            for (int step = 1; step < left.size(); step++) {
                addTriangle(left.get(step - 1), left.get(step), right.get(0));
            }
            for (int step = 1; step < right.size(); step++) {
                addTriangle(left.get(left.size() - 1), right.get(step), right.get(step - 1));
            }
        }
    }

    /** The vertices above one corner, from {@code bottom} to {@code top}. */
    private List<Vec3> upright(PlanPoint corner, Slope bottom, Slope top) {
        double low = heightOf(bottom, corner);
        return heightsAt(corner).subSet(low, true, Math.max(low, heightOf(top, corner)), true).stream()
                .map(corner::at)
                .toList();
    }

    private void addTriangle(Vec3 a, Vec3 b, Vec3 c) {
        for (Vec3 corner : List.of(a, b, c)) {
            indices.add(vertices.computeIfAbsent(corner, unused -> vertices.size()));
        }
    }
}
