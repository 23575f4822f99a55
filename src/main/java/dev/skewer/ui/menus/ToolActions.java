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
    public final Entry.Submenu menu;

    public ToolActions(
            Snapping snapping, Signal<ToolKind> tool, TransformOptions transforming, Signal<Boolean> crosshair) {

        this.select =
                Action.choice("Select Tool", tool, ToolKind.SELECT).keys("Q").icon("cursor-default-outline");
        this.move = Action.choice("Move Tool", tool, ToolKind.MOVE).keys("W").icon("cursor-move");
        this.rotate =
                Action.choice("Rotate Tool", tool, ToolKind.ROTATE).keys("E").icon("rotate-3d-variant");
        this.resize =
                Action.choice("Resize Tool", tool, ToolKind.RESIZE).keys("R").icon("resize");
        this.draw =
                Action.choice("Draw Box Tool", tool, ToolKind.DRAW).keys("B").icon("cube-outline");
        this.measure =
                Action.choice("Measure Tool", tool, ToolKind.MEASURE).keys("M").icon("ruler");
        this.keyboardCrosshair =
                Action.toggle("Keyboard Crosshair", crosshair).keys("K").icon("crosshairs");
        this.localAxes = Action.toggle("Use the Object's Own Axes", transforming.localAxes)
                .keys("O")
                .icon("axis-arrow");
        this.alwaysSnap =
                Action.toggle("Always Snap", snapping.always).keys("N").icon("magnet");
        this.dimension = Action.choice("Dimension Tool", tool, ToolKind.DIMENSION)
                .keys("Shift+M")
                .icon("arrow-expand-horizontal");
        this.label = Action.choice("Label Tool", tool, ToolKind.LABEL)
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
                Action.choice("Scale Underlay Tool", tool, ToolKind.SCALE_UNDERLAY)
                        .keys("I")
                        .icon("ruler-square"),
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
