package dev.skewer.query;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import java.util.OptionalDouble;
import java.util.Set;

/** Moves objects in a straight line until they meet another. */
public final class Sweep {
    private Sweep() {}

    /**
     * How far these objects, with all inside them, can travel together; 0 if they rest on something, and empty if nothing
     * is in the way. Zones, and objects that they only slide along or already overlap, do not stop them.
     */
    public static OptionalDouble freeDistance(ScenePicker picker, Set<String> movingIds, Vec3 unitDirection) {
        Set<String> moving = picker.withDescendants(movingIds);
        double[] free = {Double.POSITIVE_INFINITY};
        for (Item<String> mover : picker.body(moving)) {
            Bounds bounds = mover.bounds();
            picker.index().search(other -> Proximity.travel(bounds, unitDirection, other), free[0], other -> {
                if (!moving.contains(other.key()) && picker.isObstacle(other.key())) {
                    free[0] = Proximity.travel(mover, unitDirection, other, free[0]);
                }
                return free[0];
            });
        }
        if (free[0] == Double.POSITIVE_INFINITY) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(free[0] <= Proximity.TOUCH ? 0 : free[0]);
    }
}
