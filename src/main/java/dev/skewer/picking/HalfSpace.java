package dev.skewer.picking;

import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The points that reach {@code offset} or farther along the unit vector {@code normal}. */
record HalfSpace(Vec3 normal, double offset) {
    /** A point may fall this far short, so that a door as wide as its opening fits it. */
    private static final double SLACK = Proximity.TOUCH / 4;

    private static final double PARALLEL = 1e-9;

    /** What is beyond a touch on the other side. */
    HalfSpace complement() {
        return new HalfSpace(normal.negated(), Proximity.TOUCH - offset);
    }

    /** The point in all of them that is nearest to zero; empty if they share none. */
    static Optional<Vec3> nearestInAll(List<HalfSpace> all) {
        return nearest(all, Vec3.ZERO, List.of());
    }

    /**
     * Seidel's method: when a half-space shuts out the best point so far, the next lies on its plane, and so has one dimension
     * fewer to move in. It moves from {@code start}, at right angles to the {@code fixed} directions.
     */
    private static Optional<Vec3> nearest(List<HalfSpace> all, Vec3 start, List<Vec3> fixed) {
        Optional<Vec3> best = Optional.of(start);
        for (int index = 0; index < all.size() && best.isPresent(); index++) {
            HalfSpace next = all.get(index);
            if (next.normal.dot(best.get()) < next.offset - SLACK) {
                Vec3 free = next.normal;
                for (Vec3 direction : fixed) {
                    free = free.minus(direction.times(direction.dot(free)));
                }
                if (free.length() < PARALLEL) {
                    return Optional.empty();
                }
                List<Vec3> more = new ArrayList<>(fixed);
                more.add(free.normalized());
                Vec3 onPlane = start.plus(free.times((next.offset - next.normal.dot(start)) / free.dot(free)));
                best = nearest(all.subList(0, index), onPlane, more);
            }
        }
        return best;
    }
}
