package dev.skewer.picking;

import static dev.skewer.picking.Proximity.TOUCH;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * How two convex pieces overlap, and when a moving one meets another. Two polyhedra that are apart show it along a face
 * normal or across a pair of edges, so those few axes give exact answers. Curved pieces need iteration.
 */
final class Separation {
    private static final double NEVER = Double.POSITIVE_INFINITY;
    private static final double PARALLEL = 1e-9;
    private static final int MAX_STEPS = 64;

    private Separation() {}

    /** The shortest move that parts the pieces; if that is no more than a touch, any such move. */
    static Push of(Convex a, Convex b) {
        SupportMapping difference = a.minus(b);
        Push best = new Push(Vec3.X, NEVER);
        for (Vec3 axis : axes(a, b, List.of())) {
            double ahead = difference.reach(axis);
            double behind = difference.reach(axis.negated());
            if (Math.min(ahead, behind) < best.depth()) {
                best = ahead < behind ? new Push(axis, ahead) : new Push(axis.negated(), behind);
            }
            if (best.depth() <= TOUCH) {
                return best;
            }
        }
        if (a.isPolyhedron() && b.isPolyhedron()) {
            return best;
        }
        Push curved = Epa.shallowest(difference, TOUCH);
        return curved.depth() < best.depth() ? curved : best;
    }

    /** How far {@code mover} goes along a unit direction until {@code other} stops it. Sliding past does not. */
    static double travel(Convex mover, Vec3 direction, Convex other) {
        SupportMapping difference = other.minus(mover);
        double enter = -NEVER;
        double leave = NEVER;
        double enterSpeed = 1;
        for (Vec3 axis : axes(mover, other, List.of(direction))) {
            double speed = Math.abs(axis.dot(direction));
            Vec3 forward = axis.dot(direction) < 0 ? axis.negated() : axis;
            double high = difference.reach(forward);
            double low = -difference.reach(forward.negated());
            if (speed < PARALLEL) {
                if (Math.min(high, -low) <= TOUCH) {
                    return NEVER;
                }
                continue;
            }
            leave = Math.min(leave, high / speed);
            if (low / speed > enter) {
                enter = low / speed;
                enterSpeed = speed;
            }
        }
        if (enter > leave + TOUCH || leave < -TOUCH) {
            return NEVER;
        }
        if (!mover.isPolyhedron() || !other.isPolyhedron()) {
            return approach(mover, direction, other, leave);
        }
        // Two sheets that lie on each other have only their outsides to tell resting on from hanging under.
        boolean parting = leave <= TOUCH
                && (mover.outward().dot(direction) < 0 || other.outward().dot(direction) > 0);
        return enter * enterSpeed < -TOUCH || parting ? NEVER : Math.max(0, enter);
    }

    /** Newton's method on the gap, which is a convex function of the distance travelled, so no step goes too far. */
    private static double approach(Convex mover, Vec3 direction, Convex other, double farthest) {
        SupportMapping path = mover.swept(direction.times(farthest + 1));
        if (Epa.shallowest(path.minus(other), TOUCH).depth() <= TOUCH) {
            return NEVER;
        }
        double travelled = 0;
        for (int step = 0; step < MAX_STEPS; step++) {
            Gap gap = Gjk.between(mover.moved(direction.times(travelled)), other);
            double closing = gap.to().minus(gap.from()).normalized().dot(direction);
            if (gap.distance() < TOUCH / 100 || closing <= 0) {
                break;
            }
            travelled += gap.distance() / closing;
        }
        return travelled;
    }

    static List<Vec3> axes(Convex a, Convex b, List<Vec3> motion) {
        List<Vec3> axes = new ArrayList<>(motion);
        a.normals().forEach(normal -> axes.add(normal.normalized()));
        b.normals().forEach(normal -> axes.add(normal.normalized()));
        addCrossings(axes, a.edges(), b.edges());
        addCrossings(axes, motion, a.edges());
        addCrossings(axes, motion, b.edges());
        axes.removeIf(axis -> axis.length() == 0);
        return axes;
    }

    private static void addCrossings(List<Vec3> axes, List<Vec3> edges, List<Vec3> others) {
        for (Vec3 edge : edges) {
            for (Vec3 other : others) {
                axes.add(edge.cross(other).normalized());
            }
        }
    }
}
