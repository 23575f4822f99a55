package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.edits.ComponentEdits;
import dev.skewer.editing.edits.Selecting;
import dev.skewer.model.SceneObject;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;

/** The Arrange menu's entries for components. */
public final class ComponentActions {
    final Action make;
    final Action goInside;
    final Action makeUnique;
    final Action explode;
    final Action sameKind;
    public final Entry.Submenu menu;

    public ComponentActions(Editor editor, Runnable relinkModel) {
        SelectionActions selection = new SelectionActions(editor);
        this.make = selection
                .edit("Make Component", ComponentEdits.make())
                .keys("Shortcut+K")
                .icon("hexagon-multiple-outline");
        this.goInside = selection
                .onActive(
                        SceneObject::isWhole,
                        "Go Inside",
                        () -> editor.choose(before -> Selecting.goInside(
                                        before.selection().active().orElse(before.inside()))
                                .apply(before)))
                .keys("Shift+Enter")
                .icon("location-enter");
        this.makeUnique = onInstances(selection, "Make Unique", ComponentEdits.makeUnique())
                .icon("hexagon-outline");
        this.explode =
                onInstances(selection, "Explode", ComponentEdits.explode()).icon("arrow-expand-all");
        this.sameKind = selection
                .onObjects("Select All of This Kind", () -> editor.edit("Selecting", Selecting.ofTheSameKind()))
                .keys("Shift+K")
                .icon("select-multiple");
        this.menu = menu(
                "Component",
                make,
                goInside,
                makeUnique,
                explode,
                sameKind,
                DIVIDER,
                selection.onObjects("Relink or Swap Model…", relinkModel).icon("link-variant"),
                Action.of(
                                "Remove Unused Components",
                                () -> editor.edit("Remove Unused Components", ComponentEdits.purge()))
                        .enabledWhen(
                                editor.states(),
                                state -> !state.objects().components().isEmpty()));
    }

    private static Action onInstances(SelectionActions selection, String name, Edit edit) {
        return selection.onActive(object -> object.form().component().isPresent(), name, () -> selection
                .editor()
                .edit(name, edit));
    }
}
