package dev.skewer.formats;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import java.util.ArrayList;
import java.util.List;

/** Takes the zones out of what is exported, since they are spaces and not things. */
final class Zones {
    private Zones() {}

    /** In components too. */
    static Hierarchy leftOut(Hierarchy objects, Warnings warnings) {
        List<String> names = new ArrayList<>();
        Hierarchy kept = without(objects, names);
        if (kept.size() == 0 && !names.isEmpty()) {
            throw new UserError("", "the scene holds only zones, which are not exported");
        }
        Components used = objects.components().keeping(kept.componentsInUse());
        kept = kept.withComponents(used.with(used.all().stream()
                .map(component -> component.withObjects(without(component.objects(), names)))
                .toList()));
        if (!names.isEmpty()) {
            warnings.add("zones are left out: " + Messages.quoteSome(names));
        }
        return kept;
    }

    /** Adds the zones' names to {@code names}. A zone that holds other objects stays as their group. */
    private static Hierarchy without(Hierarchy objects, List<String> names) {
        List<Placed> zones = objects.all().stream()
                .filter(placed -> !placed.object().role().isObstacle()
                        && placed.object().form().shape() != null)
                .toList();
        zones.forEach(zone -> names.add(zone.name()));
        Hierarchy kept = objects;
        for (int last = zones.size() - 1; last >= 0; last--) {
            Job.checkCancelled();
            String id = zones.get(last).id();
            kept = kept.childrenOf(id).isEmpty() ? kept.remove(id) : kept.update(id, zone -> zone.withForm(Form.GROUP));
        }
        return kept;
    }
}
