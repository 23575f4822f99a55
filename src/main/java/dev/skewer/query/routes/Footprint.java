package dev.skewer.query.routes;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Box;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.picking.Item;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

    /** The item's bounds must reach between the heights. */
    static Footprint of(Item<String> item, double low, double high) {
        if (item.shape() instanceof Sphere || item.shape() instanceof Cylinder) {
            return new Footprint(hullOf(edgesOfRound(item, low, high), low, high).stream());
        }
        if (item.shape() instanceof Box box && standsUpright(item.worldFromLocal())) {
            return new Footprint(Stream.of(rectangleOf(box, item.worldFromLocal())));
        }
        TriangleMesh mesh = item.shape().triangles();
        Vec3[] corners = new Vec3[mesh.vertexCount()];
        Arrays.setAll(corners, vertex -> item.worldFromLocal().point(mesh.vertex(vertex)));
        // A solid is convex, and so one piece.
        Stream<List<Vec3>> pieces = item.shape() instanceof Solid
                ? Stream.of(edgesOf(mesh, corners, 0, mesh.triangleCount()))
                : IntStream.range(0, mesh.triangleCount())
                        .mapToObj(triangle -> edgesOf(mesh, corners, triangle, triangle + 1));
        return new Footprint(pieces.flatMap(edges -> hullOf(edges, low, high).stream()));
    }

    private static boolean standsUpright(Transform worldFromLocal) {
        Vec3 rise = worldFromLocal.transposed(Vec3.Y);
        Vec3 axis = worldFromLocal.column(Axis.Y);
        return rise.x() == 0 && rise.z() == 0 && axis.x() == 0 && axis.z() == 0;
    }

    /** Most of a warehouse is upright boxes, which need no hull. */
    private static Geometry rectangleOf(Box box, Transform worldFromLocal) {
        Vec3 half = box.bounds().max();
        Coordinate[] ring = new Coordinate[5];
        Arrays.setAll(
                ring,
                corner -> PlanShapes.coordinate(new PlanPoint(
                                corner % 4 < 2 ? -half.x() : half.x(), (corner + 1) % 4 < 2 ? -half.z() : half.z())
                        .moved(worldFromLocal)));
        return PlanShapes.FACTORY.createPolygon(ring);
    }

    private static List<Vec3> edgesOf(TriangleMesh mesh, Vec3[] corners, int fromTriangle, int toTriangle) {
        List<Vec3> edges = new ArrayList<>(6 * (toTriangle - fromTriangle));
        for (int triangle = fromTriangle; triangle < toTriangle; triangle++) {
            for (int corner = 0; corner < 3; corner++) {
                edges.add(corners[mesh.index(triangle, corner)]);
                edges.add(corners[mesh.index(triangle, (corner + 1) % 3)]);
            }
        }
        return edges;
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
    private static List<Vec3> edgesOfRound(Item<String> item, double low, double high) {
        Vec3 half = item.shape().bounds().size().times(0.5);
        double radius = item.bounds().size().length() / 2;
        int sides = (int) Math.max(16, Math.min(MAX_SIDES, 4 * Math.ceil(Math.PI / 4 * Math.sqrt(radius / 2 / SAG))));
        int bands = item.shape() instanceof Sphere ? sides / 2 : 1;
        Transform worldFromLocal = item.worldFromLocal();
        int first = 0;
        int last = bands;
        if (standsUpright(worldFromLocal)) {
            // Upright, its rings lie within each other, so only those round the widest between the heights count.
            double middle = worldFromLocal.origin().y();
            double widest = (Math.max(low, Math.min(high, middle)) - middle)
                    / (worldFromLocal.column(Axis.Y).y() * half.y());
            int band = (int) (Math.acos(Math.max(-1, Math.min(1, widest))) / Math.PI * bands);
            first = Math.max(0, band - 1);
            last = Math.min(bands, band + 2);
        }
        List<Vec3> edges = new ArrayList<>();
        Vec3[] above = null;
        for (int ring = first; ring <= last; ring++) {
            double across = bands == 1 ? 1 : Math.sin(Math.PI * ring / bands);
            double height = Math.cos(Math.PI * ring / bands);
            Vec3[] points = new Vec3[sides + 1];
            Arrays.setAll(points, side -> {
                double angle = 2 * Math.PI * side / sides;
                return worldFromLocal.point(
                        new Vec3(across * Math.cos(angle), height, across * Math.sin(angle)).times(half));
            });
            for (int side = 0; side < sides; side++) {
                Collections.addAll(
                        edges, points[side], points[side + 1], points[side], (above == null ? points : above)[side]);
            }
            above = points;
        }
        return edges;
    }

    /** Of the parts of these edges, each a pair of points, that lie between the heights. */
    private static Optional<Geometry> hullOf(List<Vec3> edges, double low, double high) {
        Set<Vec3> kept = new LinkedHashSet<>();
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
