package dev.skewer.ui.menus;

import dev.skewer.editing.tools.ObjectCommands;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.model.SolidKind;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.kit.Icons;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The Add menu. */
public final class AddActions {
    final Action catalogue;
    public final Entry.Submenu menu;

    public AddActions(Supplier<ToolContext> atCursor, Action catalogue, Action addFolder, Action readCameraTypes) {
        this.catalogue = catalogue;
        List<Action> solids = Stream.of(SolidKind.values())
                .map(kind -> Action.of("Add " + kind.title(), () -> new ObjectCommands(atCursor.get()).add(kind))
                        .keys("Shift+" + kind.title().charAt(0))
                        .icon(Icons.nameFor(kind)))
                .toList();
        List<Entry> entries = new ArrayList<>(solids);
        entries.add(Entry.DIVIDER);
        entries.addAll(List.of(catalogue, addFolder, readCameraTypes));
        this.menu = Entry.menu("Add", entries);
    }
}
