package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.History;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.files.ClipboardCommands;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The Edit menu. */
public final class EditActions {
    final Action undo;
    final Action redo;
    final Action cut;
    final Action copy;
    final Action paste;
    final Action duplicate;
    final Action array;
    final Action rename;
    final Action delete;
    public final Entry.Submenu menu;

    public EditActions(
            Editor editor,
            Signal<ToolKind> tool,
            Supplier<PlaceCommands> place,
            ClipboardCommands clipboard,
            Runnable beginRename,
            Runnable openArray) {
        SelectionActions selection = new SelectionActions(editor);
        this.undo = step(editor, "Undo", editor::undo, History::nextUndo)
                .keys("Shortcut+Z")
                .icon("undo");
        this.redo = step(editor, "Redo", editor::redo, History::nextRedo)
                .keys("Shortcut+Shift+Z", "Shortcut+Y")
                .icon("redo");
        this.cut =
                selection.onCopyable("Cut", clipboard::cut).keys("Shortcut+X").icon("content-cut");
        this.copy =
                selection.onCopyable("Copy", clipboard::copy).keys("Shortcut+C").icon("content-copy");
        this.paste = Action.of("Paste", clipboard::paste).keys("Shortcut+V").icon("content-paste");
        this.duplicate = selection
                .onCopyable("Duplicate", () -> place.get().duplicate())
                .keys("Shortcut+D")
                .icon("content-duplicate");
        this.array = selection
                .onObjects("Array…", openArray)
                .keys("Shortcut+Shift+D")
                .icon("view-grid-plus-outline");
        this.rename = selection
                .when(
                        chosen -> chosen.hasObjects()
                                || chosen.soleElement()
                                        .filter(element -> !element.isSubObject())
                                        .isPresent(),
                        "Rename",
                        beginRename)
                .keys("F2")
                .icon("form-textbox");
        this.delete = selection
                .onAnything("Delete", () -> editor.edit("Delete", Grouping.delete()))
                .keys("Delete", "Backspace")
                .icon("trash-can-outline");
        Action fill = Action.choice("Fill an Area…", tool, ToolKind.FILL).keys("Shift+F");
        this.menu =
                menu("Edit", undo, redo, DIVIDER, cut, copy, paste, DIVIDER, duplicate, array, fill, rename, delete);
    }

    private static Action step(
            Editor editor, String verb, Runnable effect, Function<History, Optional<History.Step>> next) {
        return Action.of(verb, effect)
                .enabledWhen(
                        editor.states(), state -> next.apply(state.history()).isPresent())
                .titled(editor.states(), state -> next.apply(state.history())
                        .map(step -> verb + " " + step.name())
                        .orElse(verb));
    }
}
