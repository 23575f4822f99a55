package dev.skewer.io;

import dev.skewer.concurrent.Cancellation;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.Form;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import java.util.List;

/** Takes the zones out of what is exported, since they are spaces and not things. */
final class Zones {
    private Zones() {}

    /** A zone that holds other objects stays as their group. */
    static Hierarchy leftOut(Hierarchy objects, Warnings warnings) {
        List<Placed> zones = objects.all().stream()
                .filter(placed -> !placed.object().role().isObstacle()
                        && placed.object().form().shape() != null)
                .toList();
        Hierarchy kept = objects;
        for (int last = zones.size() - 1; last >= 0; last--) {
            Cancellation.check();
            String id = zones.get(last).id();
            kept = kept.childrenOf(id).isEmpty() ? kept.remove(id) : kept.update(id, zone -> zone.withForm(Form.GROUP));
        }
        if (!zones.isEmpty()) {
            if (kept.size() == 0) {
                throw new BadInput("", "the scene holds only zones, which are not exported");
            }
            warnings.add("zones are left out: "
                    + BadInput.quoteSome(zones.stream().map(Placed::name).toList()));
        }
        return kept;
    }
}
