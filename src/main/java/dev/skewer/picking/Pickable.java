package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;

/** What a {@link Picker} indexes: a shape, or a placed copy of another index. */
public sealed interface Pickable<K> permits Item, Instance {
    /** Unique within a picker. */
    K key();

    Transform worldFromLocal();

    /** World bounds that hold it. */
    Bounds bounds();
}
