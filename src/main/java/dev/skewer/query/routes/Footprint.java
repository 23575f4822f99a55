package dev.skewer.query.routes;

import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.PlanShapes;
import dev.skewer.picking.Item;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;

/** What an object's surface covers on a plan between two heights. */
final class Footprint {
    /** A piece that is no wider than this is a line: an upright face. */
    private static final double SLIVER = 1e-8;

    private static final int FEW_AREAS = 100;
    private static final int LEFT = 1;
    private static final int RIGHT = 2;

    /** How far a curved surface may lie from the polygon that stands for it, in metres. */
    private static final double SAG = 0.001;

    private static final int MAX_SIDES = 512;

    /** Convex, and closed. */
    private final List<Coordinate[]> areas = new ArrayList<>();

    /** For each edge of a piece, the sides on which some piece lies. */
    private final Map<LineSegment, Integer> sides = new LinkedHashMap<>();

    private final List<LineSegment> outline;

    private Footprint(Stream<Geometry> pieces) {
        pieces.forEach(this::add);
        // An edge with a piece on each side lies within the whole, as nearly all of a mesh's do.
        List<LineSegment> edges = sides.entrySet().stream()
                .filter(edge -> edge.getValue() != (LEFT | RIGHT))
                .map(Map.Entry::getKey)
                .toList();
        sides.clear();
        outline = areas.size() <= FEW_AREAS
                ? edges
                : edges.stream()
                        .filter(Predicate.not(new CoveredCells(areas)::hold))
                        .toList();
    }

    static Footprint of(Item<String> item, double low, double high) {
        if (item.shape() instanceof Sphere || item.shape() instanceof Cylinder) {
            return new Footprint(hullOf(edgesOfRound(item), low, high).stream());
        }
        TriangleMesh mesh = item.shape().triangles();
        Stream<List<Vec3>> triangles = IntStream.range(0, mesh.triangleCount())
                .mapToObj(triangle -> IntStream.range(0, 6)
                        .mapToObj(end -> item.worldFromLocal().point(mesh.corner(triangle, (end + 1) / 2 % 3)))
                        .toList());
        // A solid is convex, and so one piece.
        Stream<List<Vec3>> pieces = item.shape() instanceof Solid
                ? Stream.of(triangles.flatMap(List::stream).toList())
                : triangles;
        return new Footprint(pieces.flatMap(edges -> hullOf(edges, low, high).stream()));
    }

    /** Its boundary, and perhaps some lines within that. */
    List<LineSegment> outline() {
        return outline;
    }

    boolean covers(Coordinate point) {
        return areas.stream().anyMatch(ring -> PointLocation.isInRing(point, ring));
    }

    private void add(Geometry piece) {
        Coordinate[] ring = piece.getCoordinates();
        if (piece.getArea() <= SLIVER * piece.getLength()) {
            Coordinate end = farthest(ring, ring[0]);
            note(end, farthest(ring, end), 0);
            return;
        }
        areas.add(ring);
        int side = Orientation.isCCW(ring) ? LEFT : RIGHT;
        for (int end = 1; end < ring.length; end++) {
            note(ring[end - 1], ring[end], side);
        }
    }

    private static Coordinate farthest(Coordinate[] points, Coordinate from) {
        return Collections.max(Arrays.asList(points), Comparator.comparingDouble(from::distance));
    }

    private void note(Coordinate from, Coordinate to, int side) {
        boolean forwards = from.compareTo(to) <= 0;
        sides.merge(
                forwards ? new LineSegment(from, to) : new LineSegment(to, from),
                forwards || side == 0 ? side : (LEFT | RIGHT) - side,
                (known, more) -> known | more);
    }

    /** Rings round the Y axis, and the lines that join them. */
    private static List<Vec3> edgesOfRound(Item<String> item) {
        Vec3 half = item.shape().bounds().size().times(0.5);
        double radius = item.bounds().size().length() / 2;
        int sides = (int) Math.max(16, Math.min(MAX_SIDES, 4 * Math.ceil(Math.PI / 4 * Math.sqrt(radius / 2 / SAG))));
        int bands = item.shape() instanceof Sphere ? sides / 2 : 1;
        BiFunction<Integer, Integer, Vec3> at = (ring, side) -> {
            double across = bands == 1 ? 1 : Math.sin(Math.PI * ring / bands);
            double angle = 2 * Math.PI * side / sides;
            return item.worldFromLocal()
                    .point(new Vec3(
                                    across * Math.cos(angle),
                                    Math.cos(Math.PI * ring / bands),
                                    across * Math.sin(angle))
                            .times(half));
        };
        List<Vec3> edges = new ArrayList<>();
        for (int ring = 0; ring <= bands; ring++) {
            for (int side = 0; side < sides; side++) {
                edges.addAll(List.of(
                        at.apply(ring, side),
                        at.apply(ring, side + 1),
                        at.apply(ring, side),
                        at.apply(Math.max(0, ring - 1), side)));
            }
        }
        return edges;
    }

    /** Of the parts of these edges, each a pair of points, that lie between the heights. */
    private static Optional<Geometry> hullOf(List<Vec3> edges, double low, double high) {
        List<Vec3> kept = new ArrayList<>();
        for (int end = 0; end < edges.size(); end += 2) {
            // From the lower end, so that two triangles cut the edge that they share at the very same point.
            int lower = edges.get(end).y() <= edges.get(end + 1).y() ? end : end + 1;
            Vec3 a = edges.get(lower);
            Vec3 b = edges.get(lower ^ 1);
            if (b.y() >= low && a.y() <= high) {
                for (Vec3 point : List.of(a, b)) {
                    double y = Math.max(low, Math.min(high, point.y()));
                    kept.add(y == point.y() ? point : a.lerp(b, (y - a.y()) / (b.y() - a.y())));
                }
            }
        }
        return kept.isEmpty() ? Optional.empty() : Optional.of(PlanShapes.hullOf(kept.stream()));
    }
}
