package dev.skewer.model.planar;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.algorithm.construct.MaximumInscribedCircle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateFilter;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.noding.NodedSegmentString;
import org.locationtech.jts.noding.SegmentString;
import org.locationtech.jts.noding.snap.SnappingNoder;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** Plan points as JTS geometry, whose x and y are a plan's x and z. */
public final class PlanShapes {
    public static final GeometryFactory FACTORY = new GeometryFactory();

    /** More triangles than this take too long to unite while something is dragged. */
    private static final int MAX_UNITED = 4000;

    /** What is left of an upright triangle, in square metres. */
    private static final double SLIVER = 1e-10;

    private static final PrecisionModel GRID = new PrecisionModel(1e8);

    private PlanShapes() {}

    /** Adding 0 turns −0 into 0, which JTS takes as equal but hashes differently. */
    public static Coordinate coordinate(PlanPoint point) {
        return new Coordinate(point.x() + 0.0, point.z() + 0.0);
    }

    public static PlanPoint point(Coordinate coordinate) {
        return new PlanPoint(coordinate.x, coordinate.y);
    }

    public static Point pointAt(PlanPoint point) {
        return FACTORY.createPoint(coordinate(point));
    }

    /** What {@code bounds} cover, seen from above. */
    public static Envelope envelopeOf(Bounds bounds) {
        return new Envelope(
                bounds.min().x(),
                bounds.max().x(),
                bounds.min().z(),
                bounds.max().z());
    }

    /** The space over {@code window} between two heights. */
    public static Bounds boundsOver(Envelope window, double low, double high) {
        return new Bounds(
                new Vec3(window.getMinX(), low, window.getMinY()), new Vec3(window.getMaxX(), high, window.getMaxY()));
    }

    /** The convex hull of points of the world, seen from above: a polygon, or a line or a point if they span no area. */
    public static Geometry hullOf(Stream<Vec3> points) {
        Coordinate[] flat = points.map(point -> coordinate(PlanPoint.of(point))).toArray(Coordinate[]::new);
        return new ConvexHull(flat, FACTORY).getConvexHull();
    }

    /** What a mesh covers when seen from above. */
    public static Geometry shadowOf(TriangleMesh mesh, Transform worldFromLocal) {
        if (mesh.triangleCount() > MAX_UNITED) {
            return hullOf(IntStream.range(0, mesh.vertexCount())
                    .mapToObj(mesh::vertex)
                    .map(worldFromLocal::point));
        }
        List<Geometry> pieces = IntStream.range(0, mesh.triangleCount())
                .mapToObj(triangle -> hullOf(
                        IntStream.range(0, 3).mapToObj(corner -> worldFromLocal.point(mesh.corner(triangle, corner)))))
                .filter(piece -> piece.getArea() > SLIVER)
                .toList();
        return pieces.isEmpty()
                ? FACTORY.createPolygon()
                : TopologyPreservingSimplifier.simplify(OverlayNGRobust.union(pieces), 1e-9);
    }

    public static Polygon polygon(List<PlanPoint> outline, List<List<PlanPoint>> holes) {
        return FACTORY.createPolygon(
                ring(outline), holes.stream().map(PlanShapes::ring).toArray(LinearRing[]::new));
    }

    /** Without the last, which repeats the first. */
    public static List<PlanPoint> cornersOf(LinearRing ring) {
        return Stream.of(ring.getCoordinates())
                .limit(ring.getNumPoints() - 1)
                .map(PlanShapes::point)
                .toList();
    }

    /** The outlines of polygons and of their holes. */
    public static List<List<PlanPoint>> ringsOf(List<Polygon> polygons) {
        return polygons.stream()
                .flatMap(polygon -> Stream.concat(Stream.of(polygon.getExteriorRing()), holesOf(polygon)))
                .map(PlanShapes::cornersOf)
                .toList();
    }

    /** What lies in an odd number of rings. */
    public static Geometry enclosedBy(List<List<PlanPoint>> rings) {
        return rings.stream()
                .filter(ring -> ring.stream().distinct().limit(3).count() == 3)
                .map(ring -> GeometryFixer.fix(polygon(ring, List.of())))
                .reduce((one, other) -> overlay(one, other, OverlayNG.SYMDIFFERENCE))
                .orElseGet(FACTORY::createPolygon);
    }

    /** Where a room's name goes, to a centimetre: its centroid, unless that is much nearer a wall than need be. */
    public static PlanPoint middleOf(Polygon space) {
        Point middle = space.getCentroid();
        if (space.getNumPoints() > 5
                || space.getArea() < 0.99 * space.convexHull().getArea()) {
            Point widest = MaximumInscribedCircle.getCenter(space, Math.max(0.01, 0.02 * Math.sqrt(space.getArea())));
            boolean roomy = space.contains(middle)
                    && middle.distance(space.getBoundary()) > 0.8 * widest.distance(space.getBoundary());
            middle = roomy ? middle : widest;
        }
        return new PlanPoint(Rounding.toStep(middle.getX(), 0.01), Rounding.toStep(middle.getY(), 0.01));
    }

    /** The polygon of a level plane in one space, as seen from above in another. */
    public static Polygon moved(Polygon polygon, Transform otherFromOne) {
        Polygon copy = (Polygon) polygon.copy();
        copy.apply((CoordinateFilter)
                corner -> corner.setCoordinate(coordinate(point(corner).moved(otherFromOne))));
        copy.geometryChanged();
        return copy;
    }

    /** What is left of {@code area} without {@code others}. */
    public static Geometry minus(Geometry area, List<? extends Geometry> others) {
        Geometry rest = area;
        for (Geometry other : others) {
            rest = other.getEnvelopeInternal().intersects(rest.getEnvelopeInternal())
                    ? overlay(rest, other, OverlayNG.DIFFERENCE)
                    : rest;
        }
        return rest;
    }

    public static Geometry common(Geometry one, Geometry other) {
        return overlay(one, other, OverlayNG.INTERSECTION);
    }

    /** Faces of a building coincide more often than not, and only rounding to a grid copes with all of that. */
    private static Geometry overlay(Geometry one, Geometry other, int operation) {
        OverlayNG overlay = new OverlayNG(GeometryFixer.fix(one), GeometryFixer.fix(other), GRID, operation);
        overlay.setStrictMode(true);
        return FACTORY.createMultiPolygon(polygonsOf(overlay.getResult()).toArray(Polygon[]::new));
    }

    public static Stream<LinearRing> holesOf(Polygon polygon) {
        return IntStream.range(0, polygon.getNumInteriorRing()).mapToObj(polygon::getInteriorRingN);
    }

    /** Each edge of its outline and its holes. */
    public static Stream<Coordinate[]> edgesOf(Polygon polygon) {
        return Stream.concat(Stream.of(polygon.getExteriorRing()), holesOf(polygon))
                .map(LinearRing::getCoordinates)
                .flatMap(ring ->
                        IntStream.range(1, ring.length).mapToObj(end -> new Coordinate[] {ring[end - 1], ring[end]}));
    }

    /** The items of a JTS index whose envelopes meet {@code window}. */
    public static <T> Stream<T> query(STRtree index, Envelope window, Class<T> type) {
        List<?> found = index.query(window);
        return found.stream().map(type::cast);
    }

    public static List<Polygon> polygonsOf(Geometry geometry) {
        List<Polygon> polygons = new ArrayList<>(geometry.getNumGeometries());
        for (int part = 0; part < geometry.getNumGeometries(); part++) {
            if (geometry.getGeometryN(part) instanceof Polygon polygon && !polygon.isEmpty()) {
                polygons.add(polygon);
            }
        }
        return Collections.unmodifiableList(polygons);
    }

    /** The areas that lines enclose, once split wherever they cross. Points within {@code tolerance} are taken as one. */
    public static List<Polygon> areasBetween(List<Coordinate[]> lines, double tolerance) {
        SnappingNoder noder = new SnappingNoder(tolerance);
        // The noder's search tree is not balanced, so points that arrive in order would make it a list.
        List<Coordinate[]> shuffled = new ArrayList<>(lines);
        Collections.shuffle(shuffled, new Random(0));
        noder.computeNodes(shuffled.stream()
                .map(line -> new NodedSegmentString(line, null))
                .toList());
        Set<LineSegment> edges = new LinkedHashSet<>();
        for (Object part : noder.getNodedSubstrings()) {
            Job.checkCancelled();
            Coordinate[] points = ((SegmentString) part).getCoordinates();
            for (int end = 1; end < points.length; end++) {
                LineSegment edge = new LineSegment(coordinate(point(points[end - 1])), coordinate(point(points[end])));
                edge.normalize();
                edges.add(edge);
            }
        }
        Polygonizer polygonizer = new Polygonizer();
        edges.stream().filter(edge -> edge.getLength() > 0).forEach(edge -> polygonizer.add(edge.toGeometry(FACTORY)));
        // Its own order is that of a hash set, which would give a scene other bytes at each export.
        return polygonsOf(polygonizer.getGeometry().norm());
    }

    private static LinearRing ring(List<PlanPoint> corners) {
        CoordinateList points = new CoordinateList();
        corners.forEach(corner -> points.add(coordinate(corner), false));
        points.closeRing();
        return FACTORY.createLinearRing(points.toCoordinateArray());
    }
}
