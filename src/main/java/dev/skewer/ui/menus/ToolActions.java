package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.editing.tools.Options;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import java.util.stream.Stream;

/** The Tools menu. */
public final class ToolActions {
    final Action select;
    final Action move;
    final Action rotate;
    final Action resize;
    final Action draw;
    final Action measure;
    final Action keyboardCrosshair;
    final Action localAxes;
    final Action alwaysSnap;
    final Action dimension;
    final Action label;
    public final Entry.Submenu menu;

    public ToolActions(Options options, Signal<Boolean> crosshair) {

        this.select = Action.choice("Select Tool", options.tool, ToolKind.SELECT)
                .keys("Q")
                .icon("cursor-default-outline");
        this.move = Action.choice("Move Tool", options.tool, ToolKind.MOVE)
                .keys("W")
                .icon("cursor-move");
        this.rotate = Action.choice("Rotate Tool", options.tool, ToolKind.ROTATE)
                .keys("E")
                .icon("rotate-3d-variant");
        this.resize = Action.choice("Resize Tool", options.tool, ToolKind.RESIZE)
                .keys("R")
                .icon("resize");
        this.draw = Action.choice("Draw Box Tool", options.tool, ToolKind.DRAW)
                .keys("B")
                .icon("cube-outline");
        this.measure = Action.choice("Measure Tool", options.tool, ToolKind.MEASURE)
                .keys("M")
                .icon("ruler");
        this.keyboardCrosshair =
                Action.toggle("Keyboard Crosshair", crosshair).keys("K").icon("crosshairs");
        this.localAxes = Action.toggle("Use the Object's Own Axes", options.localAxes)
                .keys("O")
                .icon("axis-arrow");
        this.alwaysSnap =
                Action.toggle("Always Snap", options.alwaysSnap).keys("N").icon("magnet");
        this.dimension = Action.choice("Dimension Tool", options.tool, ToolKind.DIMENSION)
                .keys("Shift+M")
                .icon("arrow-expand-horizontal");
        this.label = Action.choice("Label Tool", options.tool, ToolKind.LABEL)
                .keys("Shift+L")
                .icon("label-outline");
        this.menu = menu(
                "Tools",
                select,
                move,
                rotate,
                resize,
                draw,
                measure,
                dimension,
                label,
                Action.choice("Scale Underlay Tool", options.tool, ToolKind.SCALE_UNDERLAY)
                        .keys("I")
                        .icon("ruler-square"),
                DIVIDER,
                keyboardCrosshair,
                localAxes,
                alwaysSnap,
                menu(
                        "Grid Step",
                        Options.GRID_STEPS.stream()
                                .map(step ->
                                        Action.choice("Grid of " + Options.describeStep(step), options.gridStep, step))
                                .toList()),
                menu(
                        "Angle Step",
                        Stream.of(1.0, 5.0, 15.0, 30.0, 45.0, 90.0)
                                .map(step -> Action.choice(
                                        "Steps of " + Quantity.ANGLE.format(step), options.angleStep, step))
                                .toList()),
                menu(
                        "A New Height Keeps",
                        Action.choice("The Base in Place", options.heightAnchor, Sizing.Anchor.BASE),
                        Action.choice("The Centre in Place", options.heightAnchor, Sizing.Anchor.CENTER),
                        Action.choice("The Top in Place", options.heightAnchor, Sizing.Anchor.TOP)));
    }
}
