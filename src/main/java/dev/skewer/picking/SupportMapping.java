package dev.skewer.picking;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import java.util.List;

/** A convex set, known by its farthest point in each direction. */
@FunctionalInterface
interface SupportMapping {
    /** A point of the set that lies farthest along {@code direction}. */
    Vec3 farthest(Vec3 direction);

    /** How far the set reaches along {@code direction}, in units of that vector's length. */
    default double reach(Vec3 direction) {
        return farthest(direction).dot(direction);
    }

    /** All differences between a point of this set and one of {@code other}. It holds zero just when the two meet. */
    default SupportMapping minus(SupportMapping other) {
        return direction -> farthest(direction).minus(other.farthest(direction.negated()));
    }

    default SupportMapping moved(Vec3 offset) {
        return direction -> farthest(direction).plus(offset);
    }

    /** All that the set passes through while it moves by {@code offset}. */
    default SupportMapping swept(Vec3 offset) {
        return direction -> direction.dot(offset) > 0 ? farthest(direction).plus(offset) : farthest(direction);
    }

    /** The part at or below {@code y}, of a set that reaches down there. */
    default SupportMapping below(double y) {
        return direction -> {
            Vec3 high = farthest(direction);
            if (high.y() <= y) {
                return high;
            }
            // As the direction tilts down, its farthest point sinks. The answer is where that passes the height.
            Vec3 up = direction;
            Vec3 down = new Vec3(0, -direction.length(), 0);
            Vec3 low = farthest(down);
            for (int halving = 0; halving < 50; halving++) {
                Vec3 between = up.lerp(down, 0.5);
                Vec3 point = farthest(between);
                if (point.y() > y) {
                    up = between;
                    high = point;
                } else {
                    down = between;
                    low = point;
                }
            }
            return low.y() >= y ? low : atHeight(low, high, y);
        };
    }

    /** The point at height {@code y} between one at or below it and one above. */
    static Vec3 atHeight(Vec3 low, Vec3 high, double y) {
        return low.lerp(high, (y - low.y()) / (high.y() - low.y())).with(Axis.Y, y);
    }

    static SupportMapping hullOf(List<Vec3> points) {
        return direction -> {
            Vec3 best = points.get(0);
            for (Vec3 point : points) {
                best = point.dot(direction) > best.dot(direction) ? point : best;
            }
            return best;
        };
    }
}
