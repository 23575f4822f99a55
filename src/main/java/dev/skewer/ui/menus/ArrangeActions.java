package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.Visibility;
import dev.skewer.editing.tools.ObjectCommands;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The Arrange menu. */
public final class ArrangeActions {
    final Action drop;
    final Action group;
    final Action ungroup;
    final Action hide;
    final Action isolate;
    final Action lock;
    public final Entry.Submenu menu;

    public ArrangeActions(
            Editor editor,
            Snapping snapping,
            Signal<ToolKind> tool,
            Supplier<PlaceCommands> place,
            Supplier<ToolContext> atCursor) {
        SelectionActions selection = new SelectionActions(editor);
        Supplier<ObjectCommands> commands = () -> new ObjectCommands(atCursor.get());
        BiFunction<String, Consumer<ObjectCommands>, Action> nudge =
                (way, how) -> selection.onObjects("Nudge " + way, () -> how.accept(commands.get()));
        // What is being placed turns, or else the selection.
        Signal<Boolean> canTurn = new Signal<>(false);
        Runnable update = () -> canTurn.set(
                tool.get().places() || editor.state().committed().selection().hasObjects());
        Signal.onAny(update, tool, editor.states());
        BiFunction<String, DoubleSupplier, Action> turn = (name, degrees) -> Action.of(name, () -> {
                    if (tool.get().places()) {
                        place.get().turn(degrees.getAsDouble());
                    } else {
                        commands.get().turn(degrees.getAsDouble());
                    }
                })
                .enabledWhen(canTurn, can -> can);
        this.drop = selection
                .onObjects(
                        "Drop onto What Is Below",
                        () -> editor.edit("Drop", Moves.drop(editor.state().picker())))
                .keys("Page Down")
                .icon("arrow-collapse-down");
        this.group =
                selection.edit("Group", Grouping.group()).keys("Shortcut+G").icon("group");
        this.ungroup = selection
                .edit("Ungroup", Grouping.ungroup())
                .keys("Shortcut+Shift+G")
                .icon("ungroup");
        this.hide = selection.edit("Hide", Visibility.hide()).keys("H").icon("eye-off-outline");
        this.isolate =
                selection.edit("Isolate", Visibility.isolate()).keys("Shift+H").icon("eye-check-outline");
        this.lock = selection
                .edit("Lock or Unlock", Visibility.toggleLock())
                .keys("Shortcut+L")
                .icon("lock-outline");
        this.menu = menu(
                "Arrange",
                drop,
                menu(
                        "Align",
                        Stream.of(Axis.values())
                                .flatMap(axis -> alignments(selection, axis))
                                .toList()),
                menu(
                        "Distribute",
                        Stream.of(Axis.values())
                                .map(axis -> selection.edit("Distribute Along " + axis, Moves.distribute(axis)))
                                .toList()),
                menu(
                        "Nudge",
                        nudge.apply("Left", to -> to.nudge(-1, 0)).keys("Left"),
                        nudge.apply("Right", to -> to.nudge(1, 0)).keys("Right"),
                        nudge.apply("Away", to -> to.nudge(0, 1)).keys("Up"),
                        nudge.apply("Closer", to -> to.nudge(0, -1)).keys("Down"),
                        nudge.apply("Up", to -> to.nudge(Vec3.Y)).keys("Shift+Up"),
                        nudge.apply("Down", to -> to.nudge(Vec3.Y.negated())).keys("Shift+Down")),
                turn.apply("Turn a Quarter", () -> 90).keys("T").icon("rotate-right"),
                turn.apply("Turn by the Angle Step", snapping.angleStep::get).keys("Shift+T"),
                DIVIDER,
                group,
                ungroup,
                selection
                        .edit("Put Inside the Active Object", Grouping.underActive())
                        .keys("Shortcut+P"),
                selection.edit("Move to the Top Level", Grouping.reparent(null)).keys("Alt+P"),
                DIVIDER,
                hide,
                isolate,
                Action.of("Show All", () -> editor.edit("Show All", Visibility.showAll()))
                        .keys("Alt+H")
                        .icon("eye-outline"),
                lock,
                Action.of("Unlock All", () -> editor.edit("Unlock All", Visibility.unlockAll()))
                        .keys("Alt+L")
                        .icon("lock-open-variant-outline"));
    }

    private static Stream<Action> alignments(SelectionActions selection, Axis axis) {
        List<String> sides =
                switch (axis) {
                    case X -> List.of("Left", "Centres", "Right");
                    case Y -> List.of("Bottoms", "Centres", "Tops");
                    case Z -> List.of("Backs", "Centres", "Fronts");
                };
        List<Moves.Side> order = List.of(Moves.Side.values());
        return order.stream()
                .map(side -> selection.edit(
                        "Align " + sides.get(order.indexOf(side)) + " (" + axis + ")", Moves.align(axis, side)));
    }
}
