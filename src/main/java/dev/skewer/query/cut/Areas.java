package dev.skewer.query.cut;

import dev.skewer.base.jobs.Job;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.overlayng.OverlayNG;

/** Collects areas as rings in the drawing's x and y, which take a fifth of the memory of JTS polygons, and unites them. */
final class Areas {
    /** Edges this close are one, in metres, so that things which touch have no line between them. */
    private static final double SAME = 1e-6;

    /** A hole that is narrower than this is none. */
    private static final double CRACK = 1e-5;

    /** A gap that no rounding closes. */
    private static final double CLEAR = 1e-3;

    private static final int MAX_CORNERS_TO_COMPARE = 1024;
    private static final int SIDES_TO_TRY = 12;

    private final List<List<double[]>> areas = new ArrayList<>();

    /** Takes a polygon of the world's x and z. */
    void add(Polygon polygon) {
        add(ringsOf(polygon));
    }

    void add(List<double[]> rings) {
        if (!rings.isEmpty()) {
            areas.add(rings);
        }
    }

    /** Areas that do not overlap, each as its outer ring and its holes. Most touch no other, and stay as they are. */
    List<List<double[]>> union() {
        List<List<double[]>> united = new ArrayList<>();
        for (List<List<double[]>> cluster : clusters()) {
            Job.checkCancelled();
            if (cluster.size() == 1) {
                united.add(cluster.get(0));
            } else {
                PlanShapes.polygonsOf(unite(cluster, gridFor(cluster))).stream()
                        .map(polygon -> ringsOf(withoutCracks(polygon), 1))
                        .filter(rings -> !rings.isEmpty())
                        .forEach(united::add);
            }
        }
        return united;
    }

    /** A floor lies in its walls with a hair's clearance, which a pen would draw as a line. */
    private static Polygon withoutCracks(Polygon polygon) {
        LinearRing[] holes = PlanShapes.holesOf(polygon)
                .filter(hole -> 2 * Area.ofRing(hole.getCoordinateSequence()) > CRACK * hole.getLength())
                .toArray(LinearRing[]::new);
        return PlanShapes.FACTORY.createPolygon(polygon.getExteriorRing(), holes);
    }

    static List<List<double[]>> union(List<List<double[]>> some, List<List<double[]>> others) {
        Areas all = new Areas();
        all.areas.addAll(some);
        all.areas.addAll(others);
        return all.union();
    }

    /** The areas, grouped with those that they may touch. */
    private Collection<List<List<double[]>>> clusters() {
        STRtree index = new STRtree();
        int[] parents = IntStream.range(0, areas.size()).toArray();
        List<Envelope> bounds =
                areas.stream().map(area -> Polylines.boundsOf(area.get(0))).toList();
        for (int area = 0; area < parents.length; area++) {
            index.insert(bounds.get(area), area);
        }
        for (int area = 0; area < parents.length; area++) {
            Job.checkCancelled();
            int self = area;
            Envelope near = bounds.get(area).copy();
            near.expandBy(SAME);
            index.query(near, item -> {
                int other = (Integer) item;
                if (root(parents, other) != root(parents, self)
                        && !areApart(areas.get(self).get(0), areas.get(other).get(0))) {
                    parents[root(parents, other)] = root(parents, self);
                }
            });
        }
        Map<Integer, List<List<double[]>>> clusters = new LinkedHashMap<>();
        for (int area = 0; area < parents.length; area++) {
            clusters.computeIfAbsent(root(parents, area), unused -> new ArrayList<>(1))
                    .add(areas.get(area));
        }
        return clusters.values();
    }

    /** True only if a line along a side of one ring runs clear between the two. False proves nothing. */
    private static boolean areApart(double[] ring, double[] other) {
        return ring.length + other.length < 2 * MAX_CORNERS_TO_COMPARE
                && (liesBeyondASide(ring, other) || liesBeyondASide(other, ring));
    }

    /** Tries a few sides, evenly spread. */
    private static boolean liesBeyondASide(double[] ring, double[] other) {
        int step = 2 * (1 + ring.length / (2 * SIDES_TO_TRY));
        for (int at = 0; at < ring.length; at += step) {
            int next = (at + 2) % ring.length;
            double outX = ring[next + 1] - ring[at + 1];
            double outY = ring[at] - ring[next];
            double gap = -reach(other, -outX, -outY) - reach(ring, outX, outY);
            if (gap > CLEAR * Math.sqrt(outX * outX + outY * outY)) {
                return true;
            }
        }
        return false;
    }

    private static double reach(double[] ring, double x, double y) {
        double reach = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < ring.length; at += 2) {
            reach = Math.max(reach, x * ring[at] + y * ring[at + 1]);
        }
        return reach;
    }

    private static int root(int[] parents, int area) {
        int at = area;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Halves the areas across their longer side, so that neighbours are united first and inner edges vanish early. */
    private static Geometry unite(List<List<double[]>> cluster, PrecisionModel grid) {
        Job.checkCancelled();
        if (cluster.size() == 1) {
            return polygonOf(cluster.get(0));
        }
        Envelope spread = new Envelope();
        cluster.forEach(area -> spread.expandToInclude(area.get(0)[0], area.get(0)[1]));
        int axis = spread.getWidth() > spread.getHeight() ? 0 : 1;
        cluster.sort(Comparator.comparingDouble(area -> area.get(0)[axis]));
        int half = cluster.size() / 2;
        OverlayNG overlay = new OverlayNG(
                unite(cluster.subList(0, half), grid),
                unite(cluster.subList(half, cluster.size()), grid),
                grid,
                OverlayNG.UNION);
        overlay.setStrictMode(true);
        return overlay.getResult();
    }

    /** Coarser where doubles cannot hold a micrometre. */
    private static PrecisionModel gridFor(List<List<double[]>> cluster) {
        double farthest = 0;
        for (List<double[]> area : cluster) {
            for (double coordinate : area.get(0)) {
                farthest = Math.max(farthest, Math.abs(coordinate));
            }
        }
        return new PrecisionModel(Math.min(1 / SAME, Math.pow(10, Math.floor(Math.log10(1e14 / farthest)))));
    }

    static Polygon polygonOf(List<double[]> area) {
        List<LinearRing> rings = area.stream()
                .map(ring -> {
                    Coordinate[] points = new Coordinate[ring.length / 2 + 1];
                    Arrays.setAll(
                            points, at -> new Coordinate(ring[2 * at % ring.length], ring[2 * at % ring.length + 1]));
                    return PlanShapes.FACTORY.createLinearRing(points);
                })
                .toList();
        return PlanShapes.FACTORY.createPolygon(
                rings.get(0), rings.stream().skip(1).toArray(LinearRing[]::new));
    }

    /** Of a polygon of the world's x and z; none if it is only a sliver. */
    static List<double[]> ringsOf(Polygon polygon) {
        return ringsOf(polygon, -1);
    }

    private static List<double[]> ringsOf(Polygon polygon, int sign) {
        List<double[]> rings = new ArrayList<>();
        for (int hole = -1; hole < polygon.getNumInteriorRing(); hole++) {
            double[] ring = cornersOf(hole < 0 ? polygon.getExteriorRing() : polygon.getInteriorRingN(hole), sign);
            if (ring.length >= 6) {
                rings.add(ring);
            } else if (hole < 0) {
                break;
            }
        }
        return List.copyOf(rings);
    }

    /** Without the points on a straight edge, which the diagonals of faces leave there. */
    private static double[] cornersOf(LinearRing ring, int sign) {
        Coordinate[] points = ring.getCoordinates();
        int count = points.length - 1;
        // The lowest point in this order is a true corner.
        int first = 0;
        for (int at = 1; at < count; at++) {
            first = points[at].x + 0.618 * points[at].y < points[first].x + 0.618 * points[first].y ? at : first;
        }
        double[] corners = new double[2 * count];
        int length = 0;
        Coordinate last = points[first];
        for (int step = 0; step < count; step++) {
            Coordinate point = points[(first + step) % count];
            if (step == 0 || Distance.pointToSegment(point, last, points[(first + step + 1) % count]) > SAME / 1000) {
                corners[length++] = point.x + 0.0;
                corners[length++] = sign * point.y + 0.0;
                last = point;
            }
        }
        return Arrays.copyOf(corners, length);
    }
}
