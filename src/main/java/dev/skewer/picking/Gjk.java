package dev.skewer.picking;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * The distance between two convex sets, after Gilbert, Johnson and Keerthi: a simplex of differences between their points
 * creeps towards zero. It ends exactly on polyhedra, and within about a nanometre a metre on curved shapes.
 */
final class Gjk {
    private static final int MAX_STEPS = 200;
    private static final double CONVERGED = 1e-12;

    /** The rounding in a distance, as a share of the size of the two sets. */
    private static final double ROUNDING = 1e-15;

    /** The search ends after this many steps in a row that tighten neither bound on the distance. */
    private static final int MAX_IDLE_STEPS = 6;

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

    static Gap between(SupportMapping a, SupportMapping b) {
        Pair start = pair(a, b, Vec3.X);
        Simplex simplex = new Simplex(List.of(start), start.difference(), 1);
        Simplex current = simplex;
        double atLeast = Double.NEGATIVE_INFINITY;
        double noise = ROUNDING * start.difference().length();
        // Beside a long edge, a step that turns the simplex may gain less than rounding, and yet open the way for the
        // next.
        for (int step = 0, idle = 0; step < MAX_STEPS && idle < MAX_IDLE_STEPS && simplex.distance() > noise; step++) {
            Pair next = pair(a, b, current.nearest.negated());
            noise = Math.max(noise, ROUNDING * next.difference().length());
            double bound = next.difference().dot(current.nearest) / current.distance();
            if (current.distance() - bound <= CONVERGED * current.distance() + noise) {
                simplex = current;
                break;
            }
            current = grow(current, next);
            idle = bound > atLeast + noise || current.distance() < simplex.distance() - noise ? 0 : idle + 1;
            atLeast = Math.max(atLeast, bound);
            simplex = current.distance() <= simplex.distance() + noise ? current : simplex;
        }
        Vec3 onA = Vec3.ZERO;
        for (int i = 0; i < simplex.pairs.size(); i++) {
            onA = onA.plus(simplex.pairs.get(i).onA().times(simplex.weights[i]));
        }
        return new Gap(simplex.distance(), onA, onA.minus(simplex.nearest));
    }

    private static Pair pair(SupportMapping a, SupportMapping b, Vec3 direction) {
        Vec3 onA = a.farthest(direction);
        return new Pair(onA, onA.minus(b.farthest(direction.negated())));
    }

    /** Of the faces that have the new pair, the one past which the other pairs reach least towards zero. */
    private static Simplex grow(Simplex simplex, Pair next) {
        Simplex best = simplex;
        double least = Double.POSITIVE_INFINITY;
        for (int subset = 0; subset < 1 << simplex.pairs.size(); subset++) {
            List<Pair> pairs = new ArrayList<>(4);
            pairs.add(next);
            for (int i = 0; i < simplex.pairs.size(); i++) {
                if ((subset >> i & 1) != 0) {
                    pairs.add(simplex.pairs.get(i));
                }
            }
            Simplex face = project(pairs);
            if (!isInterior(face.weights)) {
                continue;
            }
            if (face.distance() == 0) {
                return face;
            }
            double excess = 0;
            for (Pair other : simplex.pairs) {
                excess = Math.max(excess, face.distance() - other.difference().dot(face.nearest) / face.distance());
            }
            if (excess < least) {
                least = excess;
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
        // Axes at right angles keep a sliver, metres long and micrometres wide, as accurate as any other face.
        int count = pairs.size() - 1;
        Vec3[] edges = new Vec3[count];
        Vec3[] axes = new Vec3[count];
        for (int i = 0; i < count; i++) {
            edges[i] = pairs.get(i + 1).difference().minus(p);
            axes[i] = across(edges[i], axes, i);
        }
        double[] weights = new double[count + 1];
        weights[0] = 1;
        Vec3 rest = p;
        for (int i = count - 1; i >= 0; i--) {
            boolean degenerate = !(axes[i].length() > ROUNDING * edges[i].length());
            weights[i + 1] = degenerate ? Double.NaN : -rest.dot(axes[i]) / axes[i].dot(axes[i]);
            weights[0] -= weights[i + 1];
            rest = rest.plus(edges[i].times(weights[i + 1]));
        }
        return new Simplex(pairs, count == 3 ? Vec3.ZERO : across(p, axes, count), weights);
    }

    /** The part of a vector at right angles to the first {@code count} axes. A second pass removes the first's rounding. */
    private static Vec3 across(Vec3 vector, Vec3[] axes, int count) {
        Vec3 rest = vector;
        for (int i = 0; i < 2 * count; i++) {
            Vec3 axis = axes[i % count];
            rest = rest.minus(axis.times(rest.dot(axis) / axis.dot(axis)));
        }
        return rest;
    }
}
