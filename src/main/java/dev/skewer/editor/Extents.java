package dev.skewer.editor;

import dev.skewer.geometry.Bounds;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import java.util.ArrayList;
import java.util.List;

/** Bounds of an object together with all inside it. */
public final class Extents {
    private Extents() {}

    /** World bounds of what is shown of {@code root}; just its origin if nothing is. */
    public static Bounds of(Hierarchy objects, Placed root) {
        List<Bounds> parts = new ArrayList<>();
        objects.walk(root.id(), placed -> {
            if (placed.shown() || !root.shown()) {
                parts.add(placed.bounds());
            }
        });
        Bounds bounds = parts.stream().reduce(Bounds.EMPTY, Bounds::union);
        return bounds.isEmpty() ? bounds.including(root.worldFromLocal().origin()) : bounds;
    }

    public static Bounds of(Hierarchy objects, List<Placed> roots) {
        return roots.stream().map(root -> of(objects, root)).reduce(Bounds.EMPTY, Bounds::union);
    }
}
