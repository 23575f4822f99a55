package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.catalogue.BuiltIns;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.edits.RoofEdits;
import dev.skewer.editing.edits.RoomEdits;
import dev.skewer.editing.edits.StoreyEdits;
import dev.skewer.editing.tools.BuildingOptions;
import dev.skewer.editing.tools.Cutaway;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.building.BuildingCommands;
import dev.skewer.model.Hierarchy;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.kit.Dialogs;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The Build menu: walls, what is cut in them, and what they enclose. */
public final class BuildActions {
    final Action wall;
    final Action door;
    final Action window;
    final Action floor;
    public final Entry.Submenu menu;

    public BuildActions(
            Editor editor,
            Dialogs dialogs,
            Signal<ToolKind> tool,
            BuildingOptions building,
            Cutaway cutaway,
            Supplier<ToolContext> atCursor,
            Consumer<Hierarchy> take) {

        Predicate<EditorState> several = state -> state.scene().storeys().all().size() > 1;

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
                Action.of("Flip the Door", () -> editor.edit("Flip the Door", OpeningEdits.flip()))
                        .keys("Alt+T"),
                DIVIDER,
                floor,
                Action.choice("Ceiling Tool", tool, ToolKind.CEILING).keys("U"),
                Action.choice("Raise to a Solid Tool", tool, ToolKind.RAISE).keys("Shift+U"),
                Action.choice("Hole Tool", tool, ToolKind.HOLE),
                Action.of(
                                "Name the Rooms",
                                () -> editor.edit(
                                        "Name the Rooms",
                                        RoomEdits.nameAll(
                                                building.floorThickness.get(),
                                                editor.state().committedPicker())))
                        .keys("Alt+N"),
                DIVIDER,
                Entry.menu(
                        "Stair",
                        BuiltIns.stairs().stream()
                                .map(stair -> Action.of(stair.name(), () -> take.accept(stair.build())))
                                .toList()),
                Entry.menu(
                        "Roof",
                        roof(editor, "Gabled Roof", RoofEdits.Style.GABLED),
                        roof(editor, "Hipped Roof", RoofEdits.Style.HIPPED),
                        roof(editor, "Flat Roof", RoofEdits.Style.FLAT)),
                Entry.menu(
                        "Storey",
                        Action.of("Add a Storey Above", () -> editor.edit("Add a Storey", StoreyEdits.addAbove()))
                                .icon("layers-plus"),
                        Action.of("Add a Storey Below", () -> editor.edit("Add a Storey", StoreyEdits.addBelow())),
                        Action.of("Copy This Storey Upwards", () -> editor.edit("Copy a Storey", StoreyEdits.copy())),
                        Action.of("Delete This Storey", () -> editor.edit("Delete a Storey", StoreyEdits.delete()))
                                .enabledWhen(editor.states(), several),
                        DIVIDER,
                        Action.of("Go Up a Storey", () -> editor.choose(StoreyEdits.step(1)))
                                .keys("Alt+Up")
                                .enabledWhen(editor.states(), several),
                        Action.of("Go Down a Storey", () -> editor.choose(StoreyEdits.step(-1)))
                                .keys("Alt+Down")
                                .enabledWhen(editor.states(), several),
                        Action.toggle("Show the Storeys Above", cutaway.storeysAbove)
                                .keys("Alt+Y")),
                Entry.menu(
                        "Underlay",
                        Action.tool("Scale Underlay", tool, ToolKind.SCALE_UNDERLAY, "I", "ruler-square"),
                        Action.choice("Move Underlay Tool", tool, ToolKind.MOVE_UNDERLAY)
                                .keys("Shift+I")),
                new OptionActions(editor, dialogs).menu());
    }

    private static Action roof(Editor editor, String name, RoofEdits.Style style) {
        return Action.of(
                name,
                () -> editor.edit(
                        "Add a Roof", RoofEdits.add(style, editor.state().committedPicker())));
    }
}
