package dev.skewer.ui.menus;

import dev.skewer.editor.Edit;
import dev.skewer.editor.Editor;
import dev.skewer.editor.Selection;
import dev.skewer.editor.Thing;
import dev.skewer.scene.Placed;
import dev.skewer.scene.SceneObject;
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
    Action onWholeThings(String name, Runnable effect) {
        return when(
                selection -> !selection.isEmpty()
                        && selection
                                .soleThing()
                                .filter(thing -> thing.kind() == Thing.Kind.UNDERLAY
                                        || (thing.isPart() && thing.kind() != Thing.Kind.OPENING))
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
