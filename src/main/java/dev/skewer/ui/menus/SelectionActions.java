package dev.skewer.ui.menus;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.ui.actions.Action;
import java.util.function.Predicate;

/** Makes actions that are enabled only while there is something selected for them to work on. */
record SelectionActions(Editor editor) {
    /** An edit to the selected objects. */
    Action edit(String name, Edit edit) {
        return onObjects(name, () -> editor.edit(name, edit));
    }

    Action onObjects(String name, Runnable effect) {
        return when(Selection::hasObjects, name, effect);
    }

    /** Works on objects, cameras and probes alike. */
    Action onAnything(String name, Runnable effect) {
        return when(selection -> !selection.isEmpty(), name, effect);
    }

    /** Works on all but a corner or a segment, which is nothing by itself, or an underlay. */
    Action onCopyable(String name, Runnable effect) {
        return when(
                selection -> !selection.isEmpty()
                        && selection
                                .soleElement()
                                .filter(element -> element.kind() == Element.Kind.UNDERLAY
                                        || (element.isSubObject() && element.kind() != Element.Kind.OPENING))
                                .isEmpty(),
                name,
                effect);
    }

    Action onActive(Predicate<SceneObject> fits, String name, Runnable effect) {
        return Action.of(name, effect)
                .enabledWhen(
                        editor.states(),
                        state -> state.active().map(Placed::object).filter(fits).isPresent());
    }

    Action when(Predicate<Selection> fits, String name, Runnable effect) {
        return Action.of(name, effect)
                .enabledWhen(
                        editor.states(), state -> fits.test(state.committed().selection()));
    }
}
