package dev.skewer.ui.menus;

import dev.skewer.base.Version;
import dev.skewer.formats.UserFolders;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.ActionRegistry;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.actions.ShortcutSheet;
import dev.skewer.ui.kit.Dialogs;

/** The Help menu. */
public final class HelpActions {
    public final Entry.Submenu menu;

    public HelpActions(ActionRegistry actions, Runnable openPalette, Dialogs dialogs) {
        Action commandPalette = Action.of("Command Palette", openPalette)
                .keys("Shortcut+Shift+P", "F3")
                .icon("text-search");
        this.menu = Entry.menu(
                "Help",
                commandPalette,
                Action.of(
                                "Keys and Gestures",
                                () -> dialogs.show(
                                        "Keys and gestures", ShortcutSheet.of(actions), Dialogs.Choice.CLOSE))
                        .keys("F1")
                        .icon("keyboard-outline"),
                Action.of(
                                "About Skewer",
                                () -> dialogs.tell(
                                        "Skewer " + Version.number(),
                                        "A 3D scene editor that shows every object along the cursor's ray.\n\nThe manual is in the docs folder"
                                                + " that came with it. Settings are in " + UserFolders.settings()
                                                + ", and the log is in " + UserFolders.logs() + "."))
                        .icon("information-outline"));
    }
}
