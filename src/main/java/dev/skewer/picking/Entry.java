package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An item or instance of an index, and the instances through which a search reached it. Making one looks nothing up. */
final class Entry<K> {
    private final @Nullable Entry<K> outer;
    private final ItemTable<K> table;
    private final int slot;

    /** Threads that race to fill these in store equal, immutable values. */
    private @Nullable Pickable<K> placed;

    private @Nullable ItemTable<K> alone;

    Entry(@Nullable Entry<K> outer, ItemTable<K> table, int slot) {
        this.outer = outer;
        this.table = table;
        this.slot = slot;
    }

    /** As its own index holds it. */
    Pickable<K> own() {
        return table.entry(slot);
    }

    /** As it stands in the world. */
    Pickable<K> placed() {
        Pickable<K> known = placed;
        if (known == null) {
            known = outer == null ? own() : ((Instance<K>) outer.placed()).place(own());
            placed = known;
        }
        return known;
    }

    /** The hit on this item alone, under a cut if there is one. */
    @Nullable
    RankedHit<K> hit(Ray ray, @Nullable Cut cut, SolidIntersector intersector) {
        CutRay below = cut == null ? null : cut.of(ray);
        if (cut != null && below == null) {
            return null;
        }
        return hit(below == null ? ray : below.ray(), below, ray.far(), intersector);
    }

    /** As {@link ItemTable#hit}. A part is tested in the world, so it gives the very hit that an item would. */
    @Nullable
    RankedHit<K> hit(Ray ray, @Nullable CutRay below, double far, SolidIntersector intersector) {
        ItemTable<K> holder = outer == null ? table : alone;
        if (holder == null) {
            if (placed().worldFromLocal().isSingular()) {
                return null;
            }
            holder = new ItemTable<>(this);
            alone = holder;
        }
        int place = outer == null ? slot : 0;
        return below == null ? holder.hit(place, ray, far, intersector) : below.hit(holder, place, far, intersector);
    }

    /** Turns an outward normal in its own space into a world one, of any length. */
    Vec3 toWorld(Vec3 normal) {
        Vec3 outward = table.packed.normalOutside(slot, normal);
        return outer == null ? outward : outer.toWorld(outward);
    }

    Entry<K> outermost() {
        return outer == null ? this : outer.outermost();
    }

    /** Sorts as the entries were given. */
    int[] rank() {
        int[] before = outer == null ? new int[0] : outer.rank();
        int[] rank = Arrays.copyOf(before, before.length + 2);
        rank[before.length] = table.level;
        rank[before.length + 1] = table.position(slot);
        return rank;
    }

    @SuppressWarnings("ReferenceEquality") // A table is only ever equal to itself.
    boolean isSame(Entry<K> other) {
        return slot == other.slot
                && table == other.table
                && (outer == null ? other.outer == null : other.outer != null && outer.isSame(other.outer));
    }
}
