package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Snapping;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.TransformOptions;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The Tools menu. */
public final class ToolActions {
    final RayActions ray;
    final WorkspaceActions workspaces;
    final Action select;
    final Action move;
    final Action rotate;
    final Action resize;
    final Action measure;
    final Action keyboardCrosshair;
    final Action localAxes;
    final Action alwaysSnap;
    public final Entry.Submenu menu;

    public ToolActions(
            Snapping snapping,
            Signal<ToolKind> tool,
            TransformOptions transforming,
            Signal<Boolean> crosshair,
            Inspection inspection,
            Supplier<ProbeCommands> probing,
            RayActions ray,
            WorkspaceActions workspaces) {
        this.ray = ray;
        this.workspaces = workspaces;

        this.select = Action.tool("Select", tool, ToolKind.SELECT, "Q", "cursor-default-outline");
        this.move = Action.tool("Move", tool, ToolKind.MOVE, "W", "cursor-move");
        this.rotate = Action.tool("Rotate", tool, ToolKind.ROTATE, "E", "rotate-3d-variant");
        this.resize = Action.tool("Resize", tool, ToolKind.RESIZE, "R", "resize");
        this.measure = Action.tool("Measure", tool, ToolKind.MEASURE, "M", "ruler");
        this.keyboardCrosshair =
                Action.toggle("Keyboard Crosshair", crosshair).keys("K").icon("crosshairs");
        this.localAxes = Action.toggle("Use the Object's Own Axes", transforming.localAxes)
                .keys("O")
                .icon("axis-arrow");
        this.alwaysSnap =
                Action.toggle("Always Snap", snapping.always).keys("N").icon("magnet");
        this.menu = menu(
                "Tools",
                select,
                move,
                rotate,
                resize,
                measure,
                Action.of("Keep Measurement as a Dimension", () -> probing.get().keepAsDimension())
                        .enabledWhen(inspection.measurement, Optional::isPresent)
                        .keys("Enter")
                        .icon("arrow-left-right"),
                ray.menu,
                DIVIDER,
                workspaces.build,
                workspaces.check,
                workspaces.handOver,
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
