package dev.skewer.query.probes;

import dev.skewer.picking.Item;
import dev.skewer.picking.Picker;
import dev.skewer.query.ScenePicker;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The drawn obstacles among an object and all inside it. Probes that name the same object share one, so that a large group is
 * walked and indexed once. For one thread.
 */
final class Members {
    final List<Item<String>> items;

    /** Those whose model is missing. */
    final List<String> standIns;

    private @Nullable Picker<String> index;

    Members(ScenePicker picker, Collection<String> ids) {
        items = picker.items(picker.withDescendants(ids)).stream()
                .filter(item -> picker.isObstacle(item.key()))
                .toList();
        standIns = items.stream()
                .map(Item::key)
                .filter(picker.standIns()::contains)
                .toList();
    }

    Picker<String> index() {
        if (index == null) {
            index = Picker.of(items);
        }
        return index;
    }
}
