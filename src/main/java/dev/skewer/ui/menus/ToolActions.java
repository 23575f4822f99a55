package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.TransformOptions;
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
    final Action section;
    public final Entry.Submenu menu;

    public ToolActions(
            Snapping snapping, Signal<ToolKind> tool, TransformOptions transforming, Signal<Boolean> crosshair) {

        this.select = Action.tool("Select", tool, ToolKind.SELECT, "Q", "cursor-default-outline");
        this.move = Action.tool("Move", tool, ToolKind.MOVE, "W", "cursor-move");
        this.rotate = Action.tool("Rotate", tool, ToolKind.ROTATE, "E", "rotate-3d-variant");
        this.resize = Action.tool("Resize", tool, ToolKind.RESIZE, "R", "resize");
        this.draw = Action.tool("Draw Box", tool, ToolKind.DRAW, "B", "cube-outline");
        this.measure = Action.tool("Measure", tool, ToolKind.MEASURE, "M", "ruler");
        this.keyboardCrosshair =
                Action.toggle("Keyboard Crosshair", crosshair).keys("K").icon("crosshairs");
        this.localAxes = Action.toggle("Use the Object's Own Axes", transforming.localAxes)
                .keys("O")
                .icon("axis-arrow");
        this.alwaysSnap =
                Action.toggle("Always Snap", snapping.always).keys("N").icon("magnet");
        this.dimension = Action.tool("Dimension", tool, ToolKind.DIMENSION, "Shift+M", "arrow-expand-horizontal");
        this.label = Action.tool("Label", tool, ToolKind.LABEL, "Shift+L", "label-outline");
        this.section = Action.tool("Section Line", tool, ToolKind.SECTION, "Shift+N", "arrow-split-horizontal");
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
                section,
                Action.tool("Scale Underlay", tool, ToolKind.SCALE_UNDERLAY, "I", "ruler-square"),
                Action.choice("Move Underlay Tool", tool, ToolKind.MOVE_UNDERLAY)
                        .keys("Shift+I"),
                DIVIDER,
                keyboardCrosshair,
                localAxes,
                alwaysSnap,
                menu(
                        "Grid Step",
                        Snapping.GRID_STEPS.stream()
                                .map(step -> Action.choice(
                                        "Grid of " + Snapping.describeStep(step), snapping.gridStep, step))
                                .toList()),
                menu(
                        "Angle Step",
                        Stream.of(1.0, 5.0, 15.0, 30.0, 45.0, 90.0)
                                .map(step -> Action.choice(
                                        "Steps of " + Quantity.ANGLE.format(step), snapping.angleStep, step))
                                .toList()),
                menu(
                        "A New Height Keeps",
                        Action.choice("The Base in Place", transforming.heightAnchor, Sizing.Anchor.BASE),
                        Action.choice("The Centre in Place", transforming.heightAnchor, Sizing.Anchor.CENTER),
                        Action.choice("The Top in Place", transforming.heightAnchor, Sizing.Anchor.TOP)));
    }
}
