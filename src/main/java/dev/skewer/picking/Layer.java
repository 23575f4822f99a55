package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.picking.MeshIndex.Crossing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A tree over the items that entered a {@link Picker} together, and the keys that they withdraw from older layers. */
final class Layer<K> {
    final Bvh tree;
    final PackedItems packed;

    /** In the order given. */
    final List<Item<K>> items;

    final Set<K> withdrawn;
    final Extremes<K> extremes;

    private final byte[] kinds;

    /** By slot; empty if no item is a mesh. */
    private final MeshIndex[] meshes;

    /** Leaves out the items that cannot be hit: those with a singular transform, and empty meshes. */
    Layer(Collection<Item<K>> given, Set<K> withdrawn) {
        List<Item<K>> kept = new ArrayList<>(given.size());
        List<Bounds> boxes = new ArrayList<>(given.size());
        Bounds all = Bounds.EMPTY;
        boolean anyMesh = false;
        for (Item<K> item : given) {
            Bounds box = item.bounds();
            if (!box.isEmpty()
                    && box.size().isFinite()
                    && !item.worldFromLocal().isSingular()) {
                kept.add(item);
                boxes.add(box);
                all = all.union(box);
                anyMesh |= item.shape() instanceof TriangleMesh;
            }
        }
        this.items = kept;
        this.withdrawn = withdrawn;
        this.extremes = Extremes.of(kept, boxes, all);
        this.tree = BvhBuilder.build(kept.size(), boxes::get, all, 1);
        this.packed = new PackedItems(kept.size());
        this.kinds = new byte[kept.size()];
        this.meshes = new MeshIndex[anyMesh ? kept.size() : 0];
        for (int slot = 0; slot < kept.size(); slot++) {
            Item<K> item = kept.get(tree.order[slot]);
            packed.set(slot, item);
            kinds[slot] = ShapeTag.of(item.shape());
            if (item.shape() instanceof TriangleMesh mesh) {
                meshes[slot] = MeshIndex.of(mesh);
            }
        }
    }

    Item<K> item(int slot) {
        return items.get(tree.order[slot]);
    }

    MeshIndex mesh(int slot) {
        return meshes[slot];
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

    void findShells() {
        for (int slot = 0; slot < meshes.length; slot++) {
            if (kinds[slot] == ShapeTag.MESH) {
                meshes[slot].shells();
            }
        }
    }

    /** The rounding to expect in the ray's origin, in a mesh's own space. */
    double meshSlack(int slot, Ray ray) {
        return packed.noise(slot, ray) * (packed.gain(slot, 0) + packed.gain(slot, 1) + packed.gain(slot, 2));
    }
}
