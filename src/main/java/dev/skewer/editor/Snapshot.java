package dev.skewer.editor;

import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Scene;
import dev.skewer.scene.SceneObject;
import java.util.List;
import java.util.function.UnaryOperator;

/** What an edit changes and undo brings back: the document and the selection in it. */
public record Snapshot(Scene scene, Selection selection) {
    public Hierarchy objects() {
        return scene.objects();
    }

    public Snapshot with(Scene next) {
        return new Snapshot(next, selection);
    }

    public Snapshot with(Hierarchy objects) {
        return with(scene.withObjects(objects));
    }

    public Snapshot with(Selection next) {
        return new Snapshot(scene, next);
    }

    /** Without the selected things that the scene lacks. */
    public Snapshot pruned() {
        return with(selection.keeping(objects()::contains, thing -> thing.isIn(scene)));
    }

    /** The selected objects that are not inside another selected one. An edit to these reaches each object once. */
    public List<Placed> roots() {
        return selection.ids().stream()
                .map(objects()::get)
                .filter(placed -> !hasSelectedAncestor(placed))
                .toList();
    }

    /** The {@link #roots} that no lock holds in place. */
    public List<Placed> movableRoots() {
        return roots().stream().filter(placed -> !placed.frozen()).toList();
    }

    /** Applies {@code change} to each selected object. */
    public Snapshot updateSelected(UnaryOperator<SceneObject> change) {
        Hierarchy objects = objects();
        for (String id : selection.ids()) {
            objects = objects.update(id, change);
        }
        return with(objects);
    }

    private boolean hasSelectedAncestor(Placed placed) {
        for (String id = placed.parent(); id != null; id = objects().get(id).parent()) {
            if (selection.contains(id)) {
                return true;
            }
        }
        return false;
    }
}
