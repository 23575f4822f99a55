package dev.skewer.editing.tools;

import dev.skewer.geometry.Bounds;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a view leaves out because it is not on the current storey.
 *
 * @param all the scene's storeys, on which it depends
 * @param lower whether what lies under the floor is left out too, as on a plan
 */
public record OtherStoreys(List<Storey> all, Storey current, boolean lower) {

    public Predicate<String> in(Hierarchy objects) {
        Storeys storeys = Storeys.of(objects);
        return id -> {
            Placed placed = objects.find(id);
            double elevation =
                    placed == null ? current.elevation() : storeys.of(placed).elevation();
            return elevation > current.elevation()
                    || (lower
                            && placed != null
                            && elevation < current.elevation()
                            && isUnderFloor(objects.boundsOf(placed)));
        };
    }

    /** A tall rack beside a mezzanine is on its plan too. */
    private boolean isUnderFloor(Bounds bounds) {
        double top = bounds.max().y() - current.elevation();
        return top < -0.01 || (top < 0.01 && bounds.min().y() < current.elevation() - Storey.THICKEST_FLOOR);
    }
}
