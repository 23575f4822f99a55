package dev.skewer.query.cut;

import dev.skewer.base.jobs.Job;
import dev.skewer.model.building.PlanShapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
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

    private final List<List<double[]>> areas = new ArrayList<>();

    /** Takes a polygon of the world's x and z. */
    void add(Polygon polygon) {
        List<double[]> rings = ringsOf(polygon, -1);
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
                        .map(polygon -> ringsOf(polygon, 1))
                        .filter(rings -> !rings.isEmpty())
                        .forEach(united::add);
            }
        }
        return united;
    }

    static List<List<double[]>> union(List<List<double[]>> some, List<List<double[]>> others) {
        Areas all = new Areas();
        all.areas.addAll(some);
        all.areas.addAll(others);
        return all.union();
    }

    /** The areas, grouped by bounds that touch. */
    private Collection<List<List<double[]>>> clusters() {
        STRtree index = new STRtree();
        int[] parents = IntStream.range(0, areas.size()).toArray();
        for (int area = 0; area < parents.length; area++) {
            index.insert(Polylines.boundsOf(areas.get(area).get(0)), area);
        }
        for (int area = 0; area < parents.length; area++) {
            Job.checkCancelled();
            int self = area;
            Envelope near = Polylines.boundsOf(areas.get(area).get(0));
            near.expandBy(SAME);
            index.query(near, other -> parents[root(parents, (Integer) other)] = root(parents, self));
        }
        Map<Integer, List<List<double[]>>> clusters = new LinkedHashMap<>();
        for (int area = 0; area < parents.length; area++) {
            clusters.computeIfAbsent(root(parents, area), unused -> new ArrayList<>(1))
                    .add(areas.get(area));
        }
        return clusters.values();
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
        double farthest = cluster.stream()
                .flatMapToDouble(area -> DoubleStream.of(area.get(0)))
                .map(Math::abs)
                .max()
                .orElse(1);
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

    /** None if the polygon is only a sliver. */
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
        int first = IntStream.range(0, count)
                .boxed()
                .min(Comparator.comparingDouble(at -> points[at].x + 0.618 * points[at].y))
                .orElse(0);
        DoubleStream.Builder corners = DoubleStream.builder();
        Coordinate last = points[first];
        for (int step = 0; step < count; step++) {
            Coordinate point = points[(first + step) % count];
            if (step == 0 || Distance.pointToSegment(point, last, points[(first + step + 1) % count]) > SAME / 1000) {
                corners.add(point.x + 0.0).add(sign * point.y + 0.0);
                last = point;
            }
        }
        return corners.build().toArray();
    }
}
