package dev.skewer.picking;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The distance between two convex sets, after Gilbert, Johnson and Keerthi: a simplex of differences between their points
 * creeps towards zero. It ends exactly on polyhedra, and within about a nanometre a metre on curved shapes.
 */
final class Gjk {
    private static final int MOST_STEPS = 200;
    private static final double CONVERGED = 1e-12;

    private Gjk() {}

    /** A point of each set. */
    private record Pair(Vec3 onA, Vec3 difference) {}

    /** The point nearest to zero within some pairs, and the weight of each pair in it. */
    private static final class Simplex {
        final List<Pair> pairs;
        final Vec3 nearest;
        final double[] weights;

        Simplex(List<Pair> pairs, Vec3 nearest, double... weights) {
            this.pairs = pairs;
            this.nearest = nearest;
            this.weights = weights;
        }

        double distance() {
            return nearest.length();
        }
    }

    static Gap between(Support a, Support b) {
        Pair start = pair(a, b, Vec3.X);
        Simplex simplex = new Simplex(List.of(start), start.difference(), 1);
        for (int step = 0; step < MOST_STEPS && simplex.distance() > 0; step++) {
            Pair next = pair(a, b, simplex.nearest.negated());
            double atLeast = next.difference().dot(simplex.nearest) / simplex.distance();
            Simplex closer = simplex.distance() - atLeast > CONVERGED * simplex.distance() ? grow(simplex, next) : null;
            if (closer == null) {
                break;
            }
            simplex = closer;
        }
        Vec3 onA = Vec3.ZERO;
        for (int i = 0; i < simplex.pairs.size(); i++) {
            onA = onA.plus(simplex.pairs.get(i).onA().times(simplex.weights[i]));
        }
        return new Gap(simplex.distance(), onA, onA.minus(simplex.nearest));
    }

    private static Pair pair(Support a, Support b, Vec3 direction) {
        Vec3 onA = a.farthest(direction);
        return new Pair(onA, onA.minus(b.farthest(direction.negated())));
    }

    /** Tries every face that has the new pair: slower than a table of cases, but rounding cannot lead it astray. */
    private static @Nullable Simplex grow(Simplex simplex, Pair next) {
        Simplex best = null;
        for (int subset = 0; subset < 1 << simplex.pairs.size(); subset++) {
            List<Pair> pairs = new ArrayList<>(4);
            pairs.add(next);
            for (int i = 0; i < simplex.pairs.size(); i++) {
                if ((subset >> i & 1) != 0) {
                    pairs.add(simplex.pairs.get(i));
                }
            }
            Simplex face = project(pairs);
            if (isInterior(face.weights) && face.distance() < (best == null ? simplex : best).distance()) {
                best = face;
            }
        }
        return best;
    }

    private static boolean isInterior(double[] weights) {
        for (double weight : weights) {
            if (!(weight >= 0)) {
                return false;
            }
        }
        return true;
    }

    /** Projects zero onto the point, line, plane or space through the pairs. A degenerate face gets NaN weights. */
    private static Simplex project(List<Pair> pairs) {
        Vec3 p = pairs.get(0).difference();
        if (pairs.size() == 1) {
            return new Simplex(pairs, p, 1);
        }
        Vec3 u = pairs.get(1).difference().minus(p);
        if (pairs.size() == 2) {
            double s = -p.dot(u) / u.dot(u);
            return new Simplex(pairs, p.plus(u.times(s)), 1 - s, s);
        }
        Vec3 v = pairs.get(2).difference().minus(p);
        Vec3 normal = u.cross(v);
        if (pairs.size() == 3) {
            double area = nonDegenerate(normal.dot(normal), u.dot(u) * v.dot(v), 1e-24);
            double s = v.cross(p).dot(normal) / area;
            double t = p.cross(u).dot(normal) / area;
            return new Simplex(pairs, normal.times(p.dot(normal) / area), 1 - s - t, s, t);
        }
        Vec3 w = pairs.get(3).difference().minus(p);
        double volume = nonDegenerate(normal.dot(w), u.length() * v.length() * w.length(), 1e-14);
        double s = -p.dot(v.cross(w)) / volume;
        double t = -p.dot(w.cross(u)) / volume;
        double r = -p.dot(normal) / volume;
        return new Simplex(pairs, Vec3.ZERO, 1 - s - t - r, s, t, r);
    }

    private static double nonDegenerate(double measure, double most, double noise) {
        return Math.abs(measure) > noise * most ? measure : Double.NaN;
    }
}
