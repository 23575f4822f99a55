package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import java.util.function.BinaryOperator;

/**
 * A placed copy of an index, which all its copies share. Queries answer with its parts, exactly as if each were an item.
 *
 * @param parts in the instance's own space; its cut and its order of ties are not used
 * @param partKey makes the key of a part from the instance's key and the part's key in {@code parts}
 */
public record Instance<K>(K key, Picker<K> parts, Transform worldFromLocal, BinaryOperator<K> partKey)
        implements Pickable<K> {
    @Override
    public Bounds bounds() {
        return worldFromLocal.apply(parts.bounds());
    }

    /** One of the parts, as it stands in the world. */
    Pickable<K> place(Pickable<K> part) {
        K id = partKey.apply(key, part.key());
        Transform world = worldFromLocal.times(part.worldFromLocal());
        return part instanceof Instance<K> nested
                ? new Instance<>(id, nested.parts, world, nested.partKey)
                : new Item<>(id, ((Item<K>) part).shape(), world);
    }
}
