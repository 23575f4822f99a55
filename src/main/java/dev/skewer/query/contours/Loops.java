package dev.skewer.query.contours;

import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** The areas that directed segments enclose. They run anticlockwise round what is inside, and clockwise round holes. */
final class Loops {
    private Loops() {}

    /** Polygons that do not overlap. Points within {@code tolerance} may be taken as one; {@code isInside} judges a winding number. */
    static List<Polygon> areas(List<Coordinate[]> segments, double tolerance, IntPredicate isInside) {
        return chained(segments).flatMap(Loops::nested).orElseGet(() -> byWinding(segments, tolerance, isInside));
    }

    /** Empty unless one segment starts just where each ends. */
    private static Optional<List<LinearRing>> chained(List<Coordinate[]> segments) {
        Map<Coordinate, Coordinate> next = new HashMap<>();
        segments.forEach(segment -> next.put(segment[0], segment[1]));
        if (next.size() < segments.size()) {
            return Optional.empty();
        }
        List<LinearRing> rings = new ArrayList<>();
        for (Coordinate[] segment : segments) {
            List<Coordinate> points = new ArrayList<>();
            for (Coordinate at = segment[0]; at != null; at = next.remove(at)) {
                points.add(at);
            }
            if (points.size() > 3 && points.get(points.size() - 1).equals2D(segment[0])) {
                rings.add(PlanShapes.FACTORY.createLinearRing(points.toArray(Coordinate[]::new)));
            } else if (points.size() > 1) {
                return Optional.empty();
            }
        }
        return Optional.of(rings);
    }

    /** Empty if the rings cross, touch along an edge, or do not alternate between solid and hole. */
    private static Optional<List<Polygon>> nested(List<LinearRing> rings) {
        Map<Boolean, List<LinearRing>> byTurn = rings.stream()
                .sorted(Comparator.comparingDouble(
                        ring -> ring.getEnvelopeInternal().getArea()))
                .collect(Collectors.partitioningBy(ring -> Orientation.isCCWArea(ring.getCoordinates())));
        List<LinearRing> shells = byTurn.getOrDefault(true, List.of());
        IdentityHashMap<LinearRing, List<LinearRing>> holes = new IdentityHashMap<>();
        for (LinearRing hole : byTurn.getOrDefault(false, List.of())) {
            Optional<LinearRing> around = shells.stream()
                    .filter(shell -> shell.getEnvelopeInternal().contains(hole.getEnvelopeInternal())
                            && PointLocation.isInRing(hole.getCoordinate(), shell.getCoordinates()))
                    .findFirst();
            if (around.isEmpty()) {
                return Optional.empty();
            }
            holes.computeIfAbsent(around.get(), unused -> new ArrayList<>()).add(hole);
        }
        Polygon[] polygons = shells.stream()
                .map(shell -> PlanShapes.FACTORY.createPolygon(
                        shell, holes.getOrDefault(shell, List.of()).toArray(LinearRing[]::new)))
                .toArray(Polygon[]::new);
        return PlanShapes.FACTORY.createMultiPolygon(polygons).isValid()
                ? Optional.of(List.of(polygons))
                : Optional.empty();
    }

    /** Right for any segments, and several times slower. */
    private static List<Polygon> byWinding(List<Coordinate[]> segments, double tolerance, IntPredicate isInside) {
        List<Polygon> inside = PlanShapes.areasBetween(segments, tolerance).stream()
                .filter(area ->
                        isInside.test(winding(segments, area.getInteriorPoint().getCoordinate())))
                .toList();
        return inside.size() < 2 ? inside : PlanShapes.polygonsOf(OverlayNGRobust.union(List.<Geometry>copyOf(inside)));
    }

    private static int winding(List<Coordinate[]> segments, Coordinate point) {
        int winding = 0;
        for (Coordinate[] segment : segments) {
            int direction = (segment[1].y > point.y ? 1 : 0) - (segment[0].y > point.y ? 1 : 0);
            if (direction != 0 && Orientation.index(segment[0], segment[1], point) == direction) {
                winding += direction;
            }
        }
        return winding;
    }
}
