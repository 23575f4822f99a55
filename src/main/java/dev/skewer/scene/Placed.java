package dev.skewer.scene;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Transform;
import org.jspecify.annotations.Nullable;

/**
 * An object together with all that it inherits, so that drawing and picking never walk the hierarchy.
 *
 * @param parent the parent's id; null at the top level
 * @param rank orders siblings; ranks need not be consecutive
 * @param shown whether it and all its ancestors are visible
 * @param frozen whether it or an ancestor is locked
 */
public record Placed(
        SceneObject object,
        @Nullable String parent,
        long rank,
        Transform worldFromLocal,
        boolean shown,
        boolean frozen) {
    static Placed under(@Nullable Placed parent, SceneObject object, long rank) {
        Transform parentFromLocal = object.placement().parentFromLocal();
        return parent == null
                ? new Placed(object, null, rank, parentFromLocal, object.visible(), object.locked())
                : new Placed(
                        object,
                        parent.id(),
                        rank,
                        parent.worldFromLocal.times(parentFromLocal),
                        parent.shown && object.visible(),
                        parent.frozen || object.locked());
    }

    /** The same object as it stands while a drag carries it. */
    public Placed movedBy(Transform worldMotion) {
        return new Placed(object, parent, rank, worldMotion.times(worldFromLocal), shown, frozen);
    }

    public String id() {
        return object.id();
    }

    public String name() {
        return object.name();
    }

    /** The shape to draw and hit; null for a group, and for a hidden or singular object. */
    public @Nullable Shape surface() {
        return shown && !worldFromLocal.isSingular() ? object.form().shape() : null;
    }

    /** World bounds that hold the object's own shape, hidden or not; empty for a group. */
    public Bounds bounds() {
        Shape shape = object.form().shape();
        return shape == null ? Bounds.EMPTY : worldFromLocal.apply(shape.bounds());
    }
}
