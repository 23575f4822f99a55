package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.editing.Editor;
import dev.skewer.editing.edits.Selecting;
import dev.skewer.editing.tools.drag.Marquee;
import dev.skewer.editing.tools.pointer.Clicks;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The Edit menu's ways to select. */
public final class SelectActions {
    final Action parent;
    final Action marqueeThrough;
    final Action marqueeEnclosed;
    public final Entry.Submenu menu;

    public SelectActions(
            Editor editor,
            BooleanSupplier putDown,
            Marquee.Mode marquee,
            Supplier<Clicks> clicks,
            Runnable listHits,
            Runnable find) {
        SelectionActions selection = new SelectionActions(editor);

        this.parent = selection
                .edit("Select Parent", Selecting.parents())
                .keys("Shift+G")
                .icon("file-tree-outline");
        this.marqueeThrough = Action.toggle("Marquee Selects Through", marquee.through)
                .keys("X")
                .icon("layers-outline");
        this.marqueeEnclosed = Action.toggle("Marquee Must Enclose", marquee.enclosed)
                .keys("Shift+X")
                .icon("select-group");
        this.menu = menu(
                "Select",
                Action.of("Select All", () -> editor.edit("Selecting", Selecting.all()))
                        .keys("Shortcut+A")
                        .icon("select-all"),
                Action.of("Select None, or Come Out", () -> {
                            if (!putDown.getAsBoolean()) {
                                clicks.get().clear();
                            }
                        })
                        .keys("Esc", "Shortcut+Shift+A")
                        .icon("select-off"),
                Action.of("Invert Selection", () -> editor.edit("Selecting", Selecting.invert()))
                        .keys("Shortcut+Shift+I")
                        .icon("select-inverse"),
                parent,
                Action.of("Find by Name", find).keys("Shortcut+F").icon("magnify"),
                DIVIDER,
                Action.of("Next Along the Ray", () -> clicks.get().step(1)).keys("Close Bracket", "Period"),
                Action.of("Previous Along the Ray", () -> clicks.get().step(-1)).keys("Open Bracket", "Comma"),
                Action.of("List Hits at the Cursor", listHits).keys("L").icon("format-list-numbered"),
                DIVIDER,
                marqueeThrough,
                marqueeEnclosed);
    }
}
