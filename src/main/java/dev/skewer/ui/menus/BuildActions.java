package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.building.BuildingCommands;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import java.util.function.Supplier;

/** The Build menu: walls, what is cut in them, and what they enclose. */
public final class BuildActions {
    final Action wall;
    final Action door;
    final Action window;
    final Action floor;
    public final Entry.Submenu menu;

    public BuildActions(Signal<ToolKind> tool, Supplier<ToolContext> atCursor) {
        this.wall = Action.tool("Wall", tool, ToolKind.WALL, "A", "wall");
        this.door = Action.tool("Door", tool, ToolKind.DOOR, "D", "door");
        this.window = Action.tool("Window", tool, ToolKind.WINDOW, "Shift+D", "window-closed-variant");
        this.floor = Action.tool("Floor", tool, ToolKind.FLOOR, "S", "floor-plan");
        this.menu = Entry.menu(
                "Build",
                wall,
                Action.of("Add a Corner", () -> new BuildingCommands(atCursor.get()).addCorner())
                        .keys("Shift+A")
                        .icon("vector-polyline-plus"),
                DIVIDER,
                door,
                window,
                Action.choice("Gap Tool", tool, ToolKind.GAP).keys("Alt+D"),
                DIVIDER,
                floor,
                Action.choice("Ceiling Tool", tool, ToolKind.CEILING).keys("U"),
                Action.choice("Raise to a Solid Tool", tool, ToolKind.RAISE).keys("Shift+U"));
    }
}
