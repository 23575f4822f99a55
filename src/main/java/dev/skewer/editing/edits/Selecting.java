package dev.skewer.editing.edits;

import dev.skewer.editing.Edit;
import dev.skewer.editing.ResolvedSelection;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Wholes;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Edits that only choose what is selected. Like a click, they pass over hidden and locked objects. */
public final class Selecting {
    private Selecting() {}

    /** Every object in the whole or the storey that the user is in, and so all inside them; but where a group holds a locked object, its other members. */
    public static Edit all() {
        return before -> {
            List<String> ids = new ArrayList<>();
            before.objects()
                    .childrenOf(
                            before.inside() != null
                                    ? before.inside()
                                    : before.storey().id())
                    .forEach(id -> collectFree(before.objects(), id, ids));
            return before.with(Selection.of(ids));
        };
    }

    public static Edit invert() {
        return before -> {
            Set<String> related = new HashSet<>(ResolvedSelection.of(before).members());
            before.roots().forEach(root -> before.objects().pathTo(root.id()).forEach(step -> related.add(step.id())));
            List<String> others = before.objects().all().stream()
                    .filter(placed -> placed.isDrawn() && !placed.frozen() && !related.contains(placed.id()))
                    .filter(placed -> placed.surface() != null
                            || placed.object().isWhole()
                            || placed.form().kind().isSensor())
                    .map(Placed::id)
                    .toList();
            return before.with(Selection.of(Wholes.taken(before.objects(), before.inside(), others)));
        };
    }

    /** Selects the whole that the user is in, and so leaves it; at the top level, nothing. */
    public static Edit comeOut() {
        return before -> before.with(before.inside() == null ? Selection.NONE : Selection.of(before.inside()));
    }

    /** Goes inside a whole with nothing selected; with null, to the top level. */
    public static Edit goInside(@Nullable String whole) {
        return before -> before.with(Selection.NONE).within(whole);
    }

    /** All that are, at the level that the user is in, instances of the same component, copies of the same model or equal shapes. */
    public static Edit ofTheSameKind() {
        return before -> {
            Hierarchy objects = before.objects();
            Set<Object> kinds =
                    before.roots().stream().map(root -> kindOf(objects, root)).collect(Collectors.toSet());
            return before.with(Selection.of(objects.all().stream()
                    .filter(placed -> placed.shown() && !placed.frozen() && kinds.contains(kindOf(objects, placed)))
                    .map(Placed::id)
                    .filter(id -> Objects.equals(Wholes.holding(objects, id), before.inside()))
                    .toList()));
        };
    }

    /** Equal for two things of one kind. A whole group's is that of all it holds. */
    private static Object kindOf(Hierarchy objects, Placed placed) {
        Form form = placed.form();
        if (form instanceof Form.Model model) {
            return new Form.Model(model.source(), model.part(), null);
        }
        if (!(form instanceof Form.Group)) {
            return form.asBuilt().<Object>map(spec -> spec).orElse(form);
        }
        return placed.object().isWhole()
                ? objects.childrenOf(placed.id()).stream()
                        .map(child -> kindOf(objects, objects.get(child)))
                        .toList()
                : placed.id();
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
        if (whole || placed.object().isWhole()) {
            into.subList(start, into.size()).clear();
            into.add(id);
        }
        return whole;
    }
}
