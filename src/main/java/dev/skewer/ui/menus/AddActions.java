package dev.skewer.ui.menus;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.place.PlaceCommands;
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
    final Action draw;
    final Action catalogue;
    public final Entry.Submenu menu;

    public AddActions(
            Supplier<PlaceCommands> place,
            Signal<ToolKind> tool,
            Action catalogue,
            Action addFolder,
            Action readCameraTypes) {
        this.catalogue = catalogue;
        this.draw = Action.tool("Draw Box", tool, ToolKind.DRAW, "B", "cube-outline");
        List<Action> solids = Stream.of(SolidKind.values())
                .map(kind -> Action.of("Add " + kind.title(), () -> place.get().add(kind))
                        .keys("Shift+" + kind.title().charAt(0))
                        .icon(Icons.nameFor(kind)))
                .toList();
        List<Entry> entries = new ArrayList<>(List.of(draw, Entry.DIVIDER));
        entries.addAll(solids);
        entries.add(Entry.DIVIDER);
        entries.addAll(List.of(catalogue, addFolder, readCameraTypes));
        this.menu = Entry.menu("Add", entries);
    }
}
