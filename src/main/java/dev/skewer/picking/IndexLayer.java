package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** A tree over what entered a {@link Picker} together, and the keys that it withdraws from older layers. */
final class IndexLayer<K> {
    final Bvh tree;
    final ItemTable<K> table;
    /** In the order given. */
    final List<Pickable<K>> items;

    final Set<K> withdrawn;
    final Extremes<K> extremes;

    /** Leaves out what cannot be hit: all with a singular transform, and all that is empty. */
    IndexLayer(Collection<? extends Pickable<K>> given, Set<K> withdrawn, int level) {
        List<Pickable<K>> kept = new ArrayList<>(given.size());
        List<Bounds> boxes = new ArrayList<>(given.size());
        Bounds all = Bounds.EMPTY;
        for (Pickable<K> item : given) {
            Bounds box = item.bounds();
            if (!box.isEmpty()
                    && box.size().isFinite()
                    && !item.worldFromLocal().isSingular()) {
                kept.add(item);
                boxes.add(box);
                all = all.union(box);
            }
        }
        this.items = kept;
        this.withdrawn = withdrawn;
        this.extremes = Extremes.of(kept, boxes, all);
        this.tree = BvhBuilder.build(kept.size(), boxes::get, all, 1);
        this.table = new ItemTable<>(kept, tree.order, level);
    }
}
