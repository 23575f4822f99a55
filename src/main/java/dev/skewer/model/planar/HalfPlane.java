package dev.skewer.model.planar;

import java.util.ArrayList;
import java.util.List;

/** The side of a line through {@code on} to which {@code inwards} points. */
public record HalfPlane(PlanPoint on, PlanPoint inwards) {
    /** Points this near the line count as on it, so that cutting leaves no sliver. */
    private static final double ON = 1e-9;

    /** The side of the line through two points that lies in the direction {@code towards}. */
    public static HalfPlane through(PlanPoint one, PlanPoint other, PlanPoint towards) {
        PlanPoint normal = other.minus(one).normalized().left();
        return new HalfPlane(one, normal.dot(towards) < 0 ? normal.times(-1) : normal);
    }

    double depthOf(PlanPoint point) {
        double depth = point.minus(on).dot(inwards);
        return Math.abs(depth) < ON ? 0 : depth;
    }

    /** What lies in it of a convex polygon. */
    public List<PlanPoint> clip(List<PlanPoint> corners) {
        List<PlanPoint> kept = new ArrayList<>();
        for (int number = 0; number < corners.size(); number++) {
            PlanPoint from = corners.get(number);
            PlanPoint to = corners.get((number + 1) % corners.size());
            if (depthOf(from) >= 0) {
                kept.add(from);
            }
            if (depthOf(from) * depthOf(to) < 0) {
                kept.add(from.plus(to.minus(from).times(depthOf(from) / (depthOf(from) - depthOf(to)))));
            }
        }
        return kept;
    }
}
