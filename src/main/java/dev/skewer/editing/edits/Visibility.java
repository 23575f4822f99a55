package dev.skewer.editing.edits;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Selection;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.SceneObject;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Edits that hide, show and lock objects. */
public final class Visibility {
    private Visibility() {}

    public static Edit hide() {
        return before ->
                before.updateSelected(object -> object.withVisible(false)).with(Selection.NONE);
    }

    /** Hides all but the selection, what holds it and what it holds. */
    public static Edit isolate() {
        return before -> {
            Set<String> kept = new HashSet<>();
            before.roots().forEach(root -> before.objects().pathTo(root.id()).forEach(step -> kept.add(step.id())));
            return before.with(isolateUnder(before.objects(), null, kept, before.selection()));
        };
    }

    public static Edit showAll() {
        return everyObject(object -> object.withVisible(true));
    }

    public static Edit unlockAll() {
        return everyObject(object -> object.withLocked(false));
    }

    /** Locks the selection, or unlocks it if all of it is locked. */
    public static Edit toggleLock() {
        return before -> {
            boolean allLocked = before.selection().ids().stream()
                    .allMatch(id -> before.objects().get(id).object().locked());
            return before.updateSelected(object -> object.withLocked(!allLocked));
        };
    }

    private static Edit everyObject(UnaryOperator<SceneObject> change) {
        return before -> before.with(before.objects().updateDefined(change));
    }

    private static Hierarchy isolateUnder(
            Hierarchy from, @Nullable String parent, Set<String> kept, Selection selection) {
        Hierarchy objects = from;
        for (String id : from.childrenOf(parent)) {
            objects = objects.update(id, object -> object.withVisible(kept.contains(id)));
            if (kept.contains(id) && !selection.contains(id)) {
                objects = isolateUnder(objects, id, kept, selection);
            }
        }
        return objects;
    }
}
