package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.model.underlay.Underlay;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Edits to the scene's underlays. */
public final class UnderlayEdits {
    private UnderlayEdits() {}

    /** Adds them under ids that are free, and selects them along with the selected objects. */
    public static Edit add(List<Underlay> added) {
        return before -> {
            List<Underlay> all = new ArrayList<>(before.scene().underlays());
            Set<String> taken = all.stream().map(Underlay::id).collect(Collectors.toCollection(HashSet::new));
            List<Element> elements = new ArrayList<>();
            for (Underlay underlay : added) {
                Underlay unique = underlay;
                for (int number = 2; !taken.add(unique.id()); number++) {
                    unique = underlay.withId(underlay.id() + "-" + number).withName(underlay.name() + " " + number);
                }
                all.add(unique);
                elements.add(Element.of(unique));
            }
            return before.with(before.scene().withUnderlays(all))
                    .with(before.selection().withElements(elements));
        };
    }

    public static Edit replace(Underlay next) {
        return change(next.id(), old -> next);
    }

    /** A locked underlay refuses to be moved. */
    public static Edit change(String id, UnaryOperator<Underlay> how) {
        return before -> before.with(before.scene()
                .withUnderlays(before.scene().underlays().stream()
                        .map(old -> {
                            Underlay next = old.id().equals(id) ? how.apply(old) : old;
                            if (!next.placement().equals(old.placement())) {
                                requireUnlocked(old);
                            }
                            return next;
                        })
                        .toList()));
    }

    private static void requireUnlocked(Underlay underlay) {
        if (underlay.locked()) {
            throw new UserError("“" + underlay.name() + "” is locked");
        }
    }

    /** Removes the selected underlays; a locked one refuses. */
    static Edit delete() {
        return before -> {
            List<Underlay> selected = before.selection().elements().stream()
                    .flatMap(element -> element.underlayIn(before.scene()).stream())
                    .toList();
            selected.forEach(UnderlayEdits::requireUnlocked);
            return before.with(before.scene()
                    .withUnderlays(before.scene().underlays().stream()
                            .filter(underlay -> !selected.contains(underlay))
                            .toList()));
        };
    }
}
