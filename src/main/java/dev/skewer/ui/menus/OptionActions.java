package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.edits.OptionEdits;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.kit.Dialogs;
import java.util.List;

/** The Build menu's entries for options. Each acts on the current one. */
final class OptionActions {
    private final Editor editor;
    private final Dialogs dialogs;

    OptionActions(Editor editor, Dialogs dialogs) {
        this.editor = editor;
        this.dialogs = dialogs;
    }

    Entry.Submenu menu() {
        return Entry.menu(
                "Option",
                Action.of("Add an Option", () -> editor.editOptions("Add an Option", OptionEdits.add()))
                        .icon("source-branch-plus"),
                step("Copy This Option", 1, OptionEdits.copy()),
                needing(1, Action.of("Rename This Option…", this::rename)),
                step("Delete This Option", 1, OptionEdits.delete()),
                step("Keep Only This Option", 1, OptionEdits.keepOnlyCurrent()),
                DIVIDER,
                step("Put the Selection in This Option", 1, before -> OptionEdits.put(
                                before.scene().option())
                        .apply(before)),
                step("Put the Selection in All Options", 1, OptionEdits.put(null)),
                step("Give Each Option Its Own Copy", 2, OptionEdits.vary()),
                DIVIDER,
                needing(2, Action.of("Go to the Next Option", this::next)),
                needing(1, Action.toggle("Add to This Option Only", editor.addsToOption())));
    }

    private Action step(String name, int options, Edit edit) {
        return needing(options, Action.of(name, () -> editor.editOptions(name, edit)));
    }

    private Action needing(int options, Action action) {
        return action.enabledWhen(
                editor.states(), state -> state.scene().options().size() >= options);
    }

    private Option current() {
        Scene scene = editor.state().committed().scene();
        return scene.alternatives().find(scene.option()).orElseThrow();
    }

    private void next() {
        List<Option> all = editor.state().committed().scene().options();
        editor.editOptions(
                "Switch Option",
                OptionEdits.switchTo(
                        all.get((all.indexOf(current()) + 1) % all.size()).id()));
    }

    private void rename() {
        dialogs.rename(
                "option", current().name(), typed -> editor.editOptions("Rename Option", OptionEdits.rename(typed)));
    }
}
