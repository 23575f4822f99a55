package dev.skewer.picking;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.MeshIndex.Crossing;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Items by slot, packed for ray tests. */
final class ItemTable<K> {
    private static final int[] ONLY_SLOT = {0};

    final PackedItems packed;

    /** Orders the tables of one index among themselves, where no other order of ties is given. */
    final int level;

    private final List<? extends Pickable<K>> entries;
    /** The entry in each slot. */
    private final int[] order;
    /** If this table holds one part of an instance, as it stands in the world: where that came from. */
    private final @Nullable Entry<K> part;

    private final byte[] kinds;
    /** By slot; empty if no item is a mesh. */
    private final MeshIndex[] meshes;

    ItemTable(List<? extends Pickable<K>> entries, int[] order, int level) {
        this(entries, order, level, null);
    }

    /** A table of one item, in slot 0 and in the world. */
    ItemTable(Entry<K> item) {
        this(List.of(item.placed()), ONLY_SLOT, 0, item);
    }

    private ItemTable(List<? extends Pickable<K>> entries, int[] order, int level, @Nullable Entry<K> part) {
        this.entries = entries;
        this.order = order;
        this.level = level;
        this.part = part;
        this.packed = new PackedItems(order.length);
        this.kinds = new byte[order.length];
        MeshIndex[] found = {};
        for (int slot = 0; slot < order.length; slot++) {
            Pickable<K> entry = entry(slot);
            Shape shape = entry instanceof Item<K> item ? item.shape() : null;
            packed.set(slot, entry.worldFromLocal(), shape instanceof Solid solid ? solid.size() : Vec3.ZERO);
            kinds[slot] = shape == null ? ShapeTag.INSTANCE : ShapeTag.of(shape);
            if (shape instanceof TriangleMesh mesh) {
                found = found.length == 0 ? new MeshIndex[order.length] : found;
                found[slot] = MeshIndex.of(mesh);
            }
        }
        this.meshes = found;
    }

    Pickable<K> entry(int slot) {
        return entries.get(order[slot]);
    }

    boolean isInstance(int slot) {
        return kinds[slot] == ShapeTag.INSTANCE;
    }

    boolean isOneMesh() {
        return meshes.length == 1;
    }

    /** What is in a slot that holds no instance. */
    Item<K> item(int slot) {
        return (Item<K>) entry(slot);
    }

    MeshIndex mesh(int slot) {
        return meshes[slot];
    }

    byte kind(int slot) {
        return kinds[slot];
    }

    /** The place of a slot's entry among those given. */
    int position(int slot) {
        return order[slot];
    }

    /** How a search of the world's index reaches a slot. */
    Entry<K> source(int slot) {
        return part == null ? new Entry<>(null, this, slot) : part;
    }

    /** The hit on one item, unless it lies beyond {@code far}. */
    @Nullable
    RankedHit<K> hit(int slot, Ray ray, double far, SolidIntersector intersector) {
        if (kinds[slot] != ShapeTag.MESH) {
            return intersector.meets(ray, packed, slot, kinds[slot])
                            && (intersector.enter >= ray.near() ? intersector.enter : intersector.leave) <= far
                    ? new SolidHit<>(this, slot, ray, intersector)
                    : null;
        }
        Crossing first = meshes[slot].first(packed.toLocal(slot, ray.within(ray.near(), far)), meshSlack(slot, ray));
        return first == null ? null : new MeshHit<>(this, slot, ray, first);
    }

    /** Works out which parts of each mesh are closed, in the indexes that are not among those {@code done} too. */
    void findShells(Set<Picker<K>> done) {
        for (int slot = 0; slot < kinds.length; slot++) {
            if (kinds[slot] == ShapeTag.MESH) {
                meshes[slot].shells();
            } else if (isInstance(slot) && entry(slot) instanceof Instance<K> instance && done.add(instance.parts())) {
                instance.parts().layers().forEach(layer -> layer.table.findShells(done));
            }
        }
    }

    /** The rounding to expect in the ray's origin, in a mesh's own space. */
    double meshSlack(int slot, Ray ray) {
        return packed.noise(slot, ray) * (packed.gain(slot, 0) + packed.gain(slot, 1) + packed.gain(slot, 2));
    }
}
