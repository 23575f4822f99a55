package dev.skewer.editor.edits;

import dev.skewer.editor.Edit;
import dev.skewer.editor.ResolvedSelection;
import dev.skewer.editor.Selection;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Edits that only choose what is selected. Like a click, they pass over hidden and locked objects. */
public final class Selecting {
    private Selecting() {}

    /** Every top-level object, and so all inside them; but where a group holds a locked object, its other members. */
    public static Edit all() {
        return before -> {
            List<String> ids = new ArrayList<>();
            before.objects().childrenOf(null).forEach(id -> collectFree(before.objects(), id, ids));
            return before.with(Selection.of(ids));
        };
    }

    public static Edit invert() {
        return before -> {
            Set<String> related = new HashSet<>(ResolvedSelection.of(before).members());
            before.roots().forEach(root -> before.objects().pathTo(root.id()).forEach(step -> related.add(step.id())));
            return before.with(Selection.of(before.objects().all().stream()
                    .filter(placed -> placed.surface() != null && !placed.frozen() && !related.contains(placed.id()))
                    .map(Placed::id)
                    .toList()));
        };
    }

    public static Edit parents() {
        return before -> before.with(Selection.of(before.roots().stream()
                .map(root -> Objects.requireNonNullElse(root.parent(), root.id()))
                .toList()));
    }

    /** Adds the object if all of it is free to select, and otherwise its free parts. Returns which it was. */
    private static boolean collectFree(Hierarchy objects, String id, List<String> into) {
        Placed placed = objects.get(id);
        if (placed.frozen() || !placed.shown()) {
            return !placed.frozen();
        }
        int start = into.size();
        boolean whole = true;
        for (String child : objects.childrenOf(id)) {
            whole &= collectFree(objects, child, into);
        }
        if (whole) {
            into.subList(start, into.size()).clear();
            into.add(id);
        }
        return whole;
    }
}
