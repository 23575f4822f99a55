package dev.skewer.picking;

import dev.skewer.geometry.Vec3;
import java.util.List;

/** A convex set, known by its extreme points. */
@FunctionalInterface
interface Support {
    /** A point of the set that lies farthest along {@code direction}. */
    Vec3 farthest(Vec3 direction);

    /** How far the set reaches along {@code direction}, in units of that vector's length. */
    default double reach(Vec3 direction) {
        return farthest(direction).dot(direction);
    }

    /** All differences between a point of this set and one of {@code other}. It holds zero just when the two meet. */
    default Support minus(Support other) {
        return direction -> farthest(direction).minus(other.farthest(direction.negated()));
    }

    default Support moved(Vec3 offset) {
        return direction -> farthest(direction).plus(offset);
    }

    /** All that the set passes through while it moves by {@code offset}. */
    default Support swept(Vec3 offset) {
        return direction -> direction.dot(offset) > 0 ? farthest(direction).plus(offset) : farthest(direction);
    }

    static Support hullOf(List<Vec3> points) {
        return direction -> {
            Vec3 best = points.get(0);
            for (Vec3 point : points) {
                best = point.dot(direction) > best.dot(direction) ? point : best;
            }
            return best;
        };
    }
}
