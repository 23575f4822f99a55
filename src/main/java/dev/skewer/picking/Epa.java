package dev.skewer.picking;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * How deep zero lies in a convex set, by the expanding polytope algorithm: a polyhedron inside the set grows at its face
 * nearest to zero, until the set reaches no further there.
 *
 * <p>The answer is always the set's true reach in some direction, so it may be too deep, but never too shallow.
 */
final class Epa {
    private static final int MAX_STEPS = 400;
    private static final double CONVERGED = 1e-9;

    private final SupportMapping set;
    private final List<Vec3> points = new ArrayList<>();
    private final List<Facet> facets = new ArrayList<>();
    private Push best = new Push(Vec3.X, Double.POSITIVE_INFINITY);

    private record Facet(int a, int b, int c, Vec3 normal, double offset) {}

    private record Edge(int from, int to) {}

    private Epa(SupportMapping set) {
        this.set = set;
    }

    /** The direction in which {@code set} reaches least. Stops early at one in which it reaches at most {@code enough}. */
    static Push shallowest(SupportMapping set, double enough) {
        Epa epa = new Epa(set);
        double size = epa.start();
        for (int step = 0; step < MAX_STEPS && epa.best.depth() > enough; step++) {
            Facet nearest = Collections.min(epa.facets, Comparator.comparingDouble(Facet::offset));
            Vec3 point = epa.probe(nearest.normal());
            if (epa.best.depth() - nearest.offset() <= CONVERGED * size) {
                return epa.best;
            }
            epa.add(point, 1e-13 * size);
        }
        return epa.best.depth() > enough ? epa.polished() : epa.best;
    }

    /** Makes a first tetrahedron, and returns the length of its first edge. A flat set ends the search here. */
    private double start() {
        Vec3 slant = new Vec3(3, 4, 5).normalized();
        Vec3 a = probe(slant);
        Vec3 b = probe(slant.negated());
        Vec3 edge = b.minus(a);
        Vec3 c = fartherFrom(a, edge.cross(edge.dominantAxis().next().unit()));
        Vec3 normal = edge.cross(c.minus(a));
        Vec3 d = fartherFrom(a, normal);
        boolean above = d.minus(a).dot(normal) > 0;
        points.addAll(List.of(a, above ? c : b, above ? b : c, d));
        addFacet(0, 1, 2);
        addFacet(1, 0, 3);
        addFacet(2, 1, 3);
        addFacet(0, 2, 3);
        return edge.length();
    }

    private Vec3 fartherFrom(Vec3 point, Vec3 axis) {
        Vec3 ahead = probe(axis.normalized());
        Vec3 behind = probe(axis.normalized().negated());
        return ahead.minus(point).dot(axis) >= point.minus(behind).dot(axis) ? ahead : behind;
    }

    private Vec3 probe(Vec3 direction) {
        Vec3 point = set.farthest(direction);
        if (point.dot(direction) < best.depth() && direction.length() > 0) {
            best = new Push(direction, point.dot(direction));
        }
        return point;
    }

    private void addFacet(int a, int b, int c) {
        Vec3 corner = points.get(a);
        Vec3 normal =
                points.get(b).minus(corner).cross(points.get(c).minus(corner)).normalized();
        facets.add(new Facet(a, b, c, normal, normal.length() > 0 ? normal.dot(corner) : Double.POSITIVE_INFINITY));
    }

    /** Replaces the facets that {@code point} sees by a cone from their rim. */
    private void add(Vec3 point, double noise) {
        Set<Edge> rim = new LinkedHashSet<>();
        facets.removeIf(facet -> {
            boolean seen = facet.normal().dot(point) > facet.offset() + noise;
            if (seen) {
                toggle(rim, facet.a(), facet.b());
                toggle(rim, facet.b(), facet.c());
                toggle(rim, facet.c(), facet.a());
            }
            return seen;
        });
        points.add(point);
        rim.forEach(edge -> addFacet(edge.from(), edge.to(), points.size() - 1));
    }

    private static void toggle(Set<Edge> rim, int from, int to) {
        if (!rim.remove(new Edge(to, from))) {
            rim.add(new Edge(from, to));
        }
    }

    /** Round shapes with nearly one centre are almost equally deep all round, so the last of the way is downhill. */
    private Push polished() {
        double stride = 0.1;
        for (int step = 0; step < MAX_STEPS && stride > 1e-7; step++) {
            Push before = best;
            for (Axis axis : Axis.values()) {
                probe(best.direction().plus(axis.unit().times(stride)).normalized());
                probe(best.direction().minus(axis.unit().times(stride)).normalized());
            }
            stride = best.depth() < before.depth() ? stride : stride / 2;
        }
        return best;
    }
}
