package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;

/** What all hits share. A hit keeps only what the ray test found, and works out the rest when asked. */
abstract class RankedHit<K> implements Hit<K> {
    final ItemTable<K> table;
    final int slot;
    final Ray ray;
    private final double distance;

    RankedHit(ItemTable<K> table, int slot, Ray ray, double distance) {
        this.table = table;
        this.slot = slot;
        this.ray = ray;
        this.distance = distance;
    }

    final Item<K> item() {
        return table.item(slot);
    }

    final Entry<K> source() {
        return table.source(slot);
    }

    /** Turns an outward normal in the item's space into a world one. Adding zero clears the sign of −0. */
    final Vec3 toWorld(Vec3 normal) {
        return item().worldFromLocal().normal(normal).plus(Vec3.ZERO);
    }

    @Override
    public final K key() {
        return item().key();
    }

    @Override
    public final double distance() {
        return distance;
    }

    @Override
    public final Vec3 point() {
        return ray.at(distance);
    }

    @Override
    public final String toString() {
        return key() + " at " + distance;
    }
}
