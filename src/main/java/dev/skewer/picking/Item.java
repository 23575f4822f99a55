package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;

/**
 * A shape that stands in the world.
 *
 * @param key what hits call it; unique within a picker
 */
public record Item<K>(K key, Shape shape, Transform worldFromLocal) implements Pickable<K> {
    /** World bounds that hold the shape. */
    @Override
    public Bounds bounds() {
        return worldFromLocal.apply(shape.bounds());
    }
}
