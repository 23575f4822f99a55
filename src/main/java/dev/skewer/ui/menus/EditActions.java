package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.concurrent.Signal;
import dev.skewer.editor.Edit;
import dev.skewer.editor.Editor;
import dev.skewer.editor.History;
import dev.skewer.editor.edits.Grouping;
import dev.skewer.editor.edits.Moves;
import dev.skewer.editor.edits.Selecting;
import dev.skewer.editor.edits.Visibility;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.SolidKind;
import dev.skewer.tools.ObjectCommands;
import dev.skewer.tools.Options;
import dev.skewer.tools.ViewState;
import dev.skewer.tools.pointer.Clicks;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.files.Transfers;
import dev.skewer.ui.kit.Icons;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The menus that change the document: Edit, Select, Add and Arrange. */
public final class EditActions {
    private final ViewState viewState;
    private final Editor editor;
    private final ObjectCommands commands;

    public EditActions(ViewState viewState) {
        this.viewState = viewState;
        this.editor = viewState.editor;
        this.commands = new ObjectCommands(viewState);
    }

    public Entry.Submenu edit(Transfers clipboard, Runnable rename, Runnable array) {
        Signal<Boolean> deletable = new Signal<>(false);
        Signal.onAny(
                () -> deletable.set(viewState.inspection.focus.get().isPresent()
                        || !viewState.state().selection().isEmpty()),
                viewState.inspection.focus,
                editor.states());
        return menu(
                "Edit",
                step("Undo", editor::undo, History::nextUndo).keys("Shortcut+Z").icon("undo"),
                step("Redo", editor::redo, History::nextRedo)
                        .keys("Shortcut+Shift+Z", "Shortcut+Y")
                        .icon("redo"),
                DIVIDER,
                onSelection("Cut", clipboard::cut).keys("Shortcut+X").icon("content-cut"),
                onSelection("Copy", clipboard::copy).keys("Shortcut+C").icon("content-copy"),
                Action.of("Paste", clipboard::paste).keys("Shortcut+V").icon("content-paste"),
                DIVIDER,
                onSelection("Duplicate", commands::duplicate).keys("Shortcut+D").icon("content-duplicate"),
                onSelection("Array…", array).keys("Shortcut+Shift+D").icon("view-grid-plus-outline"),
                onSelection("Rename", rename).keys("F2").icon("form-textbox"),
                Action.of("Delete", commands::delete)
                        .enabledWhen(deletable, can -> can)
                        .keys("Delete", "Backspace")
                        .icon("trash-can-outline"));
    }

    public Entry.Submenu select(Runnable listHits, Runnable find) {
        Clicks clicks = new Clicks(viewState);
        Options options = viewState.options;
        return menu(
                "Select",
                Action.of("Select All", () -> editor.edit("Selecting", Selecting.all()))
                        .keys("Shortcut+A")
                        .icon("select-all"),
                Action.of("Select None", clicks::clear)
                        .keys("Esc", "Shortcut+Shift+A")
                        .icon("select-off"),
                Action.of("Invert Selection", () -> editor.edit("Selecting", Selecting.invert()))
                        .keys("Shortcut+Shift+I")
                        .icon("select-inverse"),
                edit("Select Parent", Selecting.parents()).keys("Shift+G").icon("file-tree-outline"),
                Action.of("Find by Name", find).keys("Shortcut+F").icon("magnify"),
                DIVIDER,
                Action.of("Next Along the Ray", () -> clicks.step(1)).keys("Close Bracket", "Period"),
                Action.of("Previous Along the Ray", () -> clicks.step(-1)).keys("Open Bracket", "Comma"),
                Action.of("List Hits at the Cursor", listHits).keys("L").icon("format-list-numbered"),
                DIVIDER,
                Action.toggle("Marquee Selects Through", options.marqueeThrough)
                        .keys("X")
                        .icon("layers-outline"),
                Action.toggle("Marquee Must Enclose", options.marqueeEnclosed)
                        .keys("Shift+X")
                        .icon("select-group"));
    }

    public Entry.Submenu add() {
        return menu(
                "Add",
                Stream.of(SolidKind.values())
                        .map(kind -> Action.of("Add " + kind.title(), () -> commands.add(kind))
                                .keys("Shift+" + kind.title().charAt(0))
                                .icon(Icons.nameFor(kind)))
                        .toList());
    }

    public Entry.Submenu arrange() {
        return menu(
                "Arrange",
                onSelection(
                                "Drop onto What Is Below",
                                () -> editor.edit(
                                        "Drop", Moves.drop(viewState.state().picker())))
                        .keys("Page Down")
                        .icon("arrow-collapse-down"),
                menu("Align", Stream.of(Axis.values()).flatMap(this::alignments).toList()),
                menu(
                        "Distribute",
                        Stream.of(Axis.values())
                                .map(axis -> edit("Distribute Along " + axis, Moves.distribute(axis)))
                                .toList()),
                menu(
                        "Nudge",
                        onSelection("Nudge Left", () -> commands.nudge(-1, 0)).keys("Left"),
                        onSelection("Nudge Right", () -> commands.nudge(1, 0)).keys("Right"),
                        onSelection("Nudge Away", () -> commands.nudge(0, 1)).keys("Up"),
                        onSelection("Nudge Closer", () -> commands.nudge(0, -1)).keys("Down"),
                        onSelection("Nudge Up", () -> commands.nudge(Vec3.Y)).keys("Shift+Up"),
                        onSelection("Nudge Down", () -> commands.nudge(Vec3.Y.negated()))
                                .keys("Shift+Down")),
                onSelection("Turn a Quarter", commands::turnQuarter).keys("T").icon("rotate-right"),
                DIVIDER,
                edit("Group", Grouping.group()).keys("Shortcut+G").icon("group"),
                edit("Ungroup", Grouping.ungroup()).keys("Shortcut+Shift+G").icon("ungroup"),
                edit("Put Inside the Active Object", Grouping.underActive()).keys("Shortcut+P"),
                edit("Move to the Top Level", Grouping.reparent(null)).keys("Alt+P"),
                DIVIDER,
                edit("Hide", Visibility.hide()).keys("H").icon("eye-off-outline"),
                edit("Isolate", Visibility.isolate()).keys("Shift+H").icon("eye-check-outline"),
                Action.of("Show All", () -> editor.edit("Show All", Visibility.showAll()))
                        .keys("Alt+H")
                        .icon("eye-outline"),
                edit("Lock or Unlock", Visibility.toggleLock())
                        .keys("Shortcut+L")
                        .icon("lock-outline"),
                Action.of("Unlock All", () -> editor.edit("Unlock All", Visibility.unlockAll()))
                        .keys("Alt+L")
                        .icon("lock-open-variant-outline"));
    }

    private Stream<Action> alignments(Axis axis) {
        List<String> sides =
                switch (axis) {
                    case X -> List.of("Left", "Centres", "Right");
                    case Y -> List.of("Bottoms", "Centres", "Tops");
                    case Z -> List.of("Backs", "Centres", "Fronts");
                };
        List<Moves.Side> order = List.of(Moves.Side.values());
        return order.stream()
                .map(side ->
                        edit("Align " + sides.get(order.indexOf(side)) + " (" + axis + ")", Moves.align(axis, side)));
    }

    private Action step(String verb, Runnable effect, Function<History, Optional<History.Step>> next) {
        return Action.of(verb, effect)
                .enabledWhen(
                        editor.states(), state -> next.apply(state.history()).isPresent())
                .titled(editor.states(), state -> next.apply(state.history())
                        .map(step -> verb + " " + step.name())
                        .orElse(verb));
    }

    private Action edit(String name, Edit edit) {
        return onSelection(name, () -> editor.edit(name, edit));
    }

    private Action onSelection(String name, Runnable effect) {
        return Action.of(name, effect)
                .enabledWhen(editor.states(), state -> !state.selection().isEmpty());
    }
}
