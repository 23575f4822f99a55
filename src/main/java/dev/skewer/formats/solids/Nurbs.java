package dev.skewer.formats.solids;

import dev.skewer.base.jobs.Job;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A B-spline curve, rational or not. */
public final class Nurbs {
    public static final int MAX_DEGREE = 25;

    private final int degree;
    private final List<Vec3> controls;
    private final double[] knots;
    private final double[] weights;

    /** A point of the curve, and its weight there, which a surface needs of its rows. */
    public record Weighted(Vec3 point, double weight) {}

    /** Knots that do not fit the controls give way to even ones, and weights that do not to ones. */
    public Nurbs(int wantedDegree, List<Vec3> controls, double[] knots, double[] weights) {
        int count = controls.size();
        this.degree = Math.min(wantedDegree, count - 1);
        this.controls = controls;
        this.knots = knots.length == count + degree + 1
                ? knots
                : IntStream.rangeClosed(0, count + degree)
                        .mapToDouble(knot -> Math.max(degree, Math.min(count, knot)))
                        .toArray();
        this.weights = weights;
    }

    public double start() {
        return knots[degree];
    }

    public double end() {
        return knots[controls.size()];
    }

    public static int piecesFor(int spans) {
        return spans > 1000 ? 4 : Math.max(12, 48 / spans);
    }

    /** All of it, flattened. */
    public List<Vec3> points() {
        int pieces = degree <= 1 ? 1 : piecesFor(controls.size() - degree);
        List<Vec3> points = new ArrayList<>();
        for (int span = degree; span < controls.size() && degree > 0; span++) {
            Job.checkCancelled();
            for (int piece = points.isEmpty() ? 0 : 1; piece <= pieces && knots[span + 1] > knots[span]; piece++) {
                points.add(deBoor(span, knots[span] + (knots[span + 1] - knots[span]) * piece / pieces).point);
            }
        }
        return points;
    }

    public Weighted at(double t) {
        int span = degree;
        while (span + 1 < controls.size() && knots[span + 1] <= t && knots[span + 1] < end()) {
            span++;
        }
        return deBoor(span, t);
    }

    private Weighted deBoor(int span, double t) {
        Vec3[] points = new Vec3[degree + 1];
        double[] weight = new double[degree + 1];
        for (int i = 0; i <= degree; i++) {
            weight[i] = weights.length == controls.size() ? weights[span - degree + i] : 1;
            points[i] = controls.get(span - degree + i).times(weight[i]);
        }
        for (int round = 1; round <= degree; round++) {
            for (int i = degree; i >= round; i--) {
                double low = knots[span - degree + i];
                double share = (t - low) / (knots[span + 1 + i - round] - low);
                points[i] = points[i - 1].lerp(points[i], share);
                weight[i] = weight[i - 1] + (weight[i] - weight[i - 1]) * share;
            }
        }
        return new Weighted(points[degree].times(1 / weight[degree]), weight[degree]);
    }
}
