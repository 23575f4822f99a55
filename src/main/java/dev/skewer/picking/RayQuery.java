package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One ray's search through a picker's layers, and through those of the instances that it meets. */
final class RayQuery<K> {
    enum Wanted {
        ALL,
        NEAREST,
        ANY
    }

    private final Ray ray;
    private final @Nullable CutRay below;
    private final @Nullable Predicate<? super K> accept;
    private final Wanted wanted;
    private final SolidIntersector intersector = new SolidIntersector();
    private final List<RankedHit<K>> hits = new ArrayList<>(2);
    private double far;

    RayQuery(Ray ray, @Nullable CutRay below, @Nullable Predicate<? super K> accept, Wanted wanted) {
        this.ray = ray;
        this.below = below;
        this.accept = accept;
        this.wanted = wanted;
        this.far = ray.far();
    }

    /** The hits, nearest first. Without a {@code tieOrder}, those at one distance keep the order of their items. */
    List<RankedHit<K>> run(Picker<K> picker, @Nullable Comparator<? super K> tieOrder) {
        search(picker, ray, null);
        if (hits.size() > 1) {
            sort(
                    tieOrder == null
                            ? (a, b) ->
                                    Arrays.compare(a.source().rank(), b.source().rank())
                            : (a, b) -> tieOrder.compare(a.key(), b.key()));
        }
        return hits;
    }

    private void search(Picker<K> picker, Ray local, @Nullable Entry<K> outer) {
        List<IndexLayer<K>> layers = picker.layers();
        for (int level = 0; level < layers.size(); level++) {
            ItemTable<K> table = layers.get(level).table;
            boolean newest = level == layers.size() - 1;
            if (newest && outer == null && below == null && table.isOneMesh()) {
                // The mesh's own tree starts with the same question as one around it would.
                keep(hit(table, 0));
                return;
            }
            BvhTraversal traversal = new BvhTraversal(layers.get(level).tree, local);
            traversal.stopAt(far);
            for (int leaf = traversal.next(); leaf != BvhTraversal.DONE; leaf = traversal.next()) {
                int slot = Bvh.firstSlot(leaf);
                int before = hits.size();
                if (outer == null && !table.isInstance(slot)) {
                    RankedHit<K> hit = hit(table, slot);
                    keep(hit != null && (newest || picker.isCurrent(hit.key(), level)) ? hit : null);
                } else if (newest || picker.isCurrent(table.entry(slot).key(), level)) {
                    descend(table, slot, local, outer);
                }
                if (hits.size() > before) {
                    if (wanted == Wanted.ANY) {
                        return;
                    }
                    traversal.stopAt(far);
                }
            }
        }
    }

    /** An instance's own tree only finds candidates. */
    private void descend(ItemTable<K> table, int slot, Ray local, @Nullable Entry<K> outer) {
        Entry<K> entry = new Entry<>(outer, table, slot);
        if (entry.own() instanceof Instance<K> instance) {
            search(instance.parts(), table.packed.toLocal(slot, local), entry);
        } else {
            keep(entry.hit(ray, below, far, intersector));
        }
    }

    private @Nullable RankedHit<K> hit(ItemTable<K> table, int slot) {
        return below == null ? table.hit(slot, ray, far, intersector) : below.hit(table, slot, far, intersector);
    }

    private void keep(@Nullable RankedHit<K> hit) {
        if (hit != null && (accept == null || accept.test(hit.key()))) {
            hits.add(hit);
            if (wanted == Wanted.NEAREST) {
                far = Math.min(far, hit.distance() + Tolerance.tie(ray, hit.distance()));
            }
        }
    }

    /** Sorts by distance, and then each run of ties by itself: "within rounding" is not an order that a sort can use. */
    private void sort(Comparator<RankedHit<K>> ties) {
        hits.sort((a, b) -> Double.compare(a.distance(), b.distance()));
        for (int from = 0, to = 1; from < hits.size(); from = to++) {
            double distance = hits.get(from).distance();
            double reach = distance + Tolerance.tie(ray, distance);
            while (to < hits.size() && hits.get(to).distance() <= reach) {
                to++;
            }
            if (to - from > 1) {
                hits.subList(from, to).sort(ties);
            }
        }
    }
}
