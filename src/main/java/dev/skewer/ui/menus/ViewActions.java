package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.concurrent.Signal;
import dev.skewer.editor.edits.Sizing;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.tools.Options;
import dev.skewer.tools.ToolKind;
import dev.skewer.tools.ViewState;
import dev.skewer.tools.camera.Navigator;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.units.LengthUnit;
import dev.skewer.units.Quantity;
import java.util.List;
import java.util.stream.Stream;

/** The menus that change how the document is seen and handled, and never the document: Tools and View. */
public final class ViewActions {
    private static final double ORBIT_STEP_PIXELS = 43;
    private static final double PAN_STEP_PIXELS = 60;

    private final ViewState viewState;
    private final Options options;
    private final Navigator navigator;

    public ViewActions(ViewState viewState) {
        this.viewState = viewState;
        this.options = viewState.options;
        this.navigator = new Navigator(viewState);
    }

    public Entry.Submenu tools(Signal<Boolean> crosshair) {
        return menu(
                "Tools",
                Action.choice("Select Tool", options.tool, ToolKind.SELECT)
                        .keys("Q")
                        .icon("cursor-default-outline"),
                Action.choice("Move Tool", options.tool, ToolKind.MOVE)
                        .keys("W")
                        .icon("cursor-move"),
                Action.choice("Rotate Tool", options.tool, ToolKind.ROTATE)
                        .keys("E")
                        .icon("rotate-3d-variant"),
                Action.choice("Resize Tool", options.tool, ToolKind.RESIZE)
                        .keys("R")
                        .icon("resize"),
                Action.choice("Draw Box Tool", options.tool, ToolKind.DRAW)
                        .keys("B")
                        .icon("pencil-box-outline"),
                Action.choice("Measure Tool", options.tool, ToolKind.MEASURE)
                        .keys("M")
                        .icon("ruler"),
                DIVIDER,
                Action.toggle("Keyboard Crosshair", crosshair).keys("K").icon("crosshairs"),
                Action.toggle("Use the Object's Own Axes", options.localAxes)
                        .keys("O")
                        .icon("axis-arrow"),
                Action.toggle("Always Snap", options.alwaysSnap).keys("N").icon("magnet"),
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

    public Entry.Submenu view(List<Action> panels) {
        return menu(
                "View",
                Action.of("Frame Selection", navigator::frameSelection)
                        .keys("F")
                        .icon("image-filter-center-focus"),
                Action.of(
                                "Frame All",
                                () -> navigator.frame(viewState.state().picker().bounds()))
                        .keys("Home")
                        .icon("fit-to-screen-outline"),
                DIVIDER,
                from("Front", Vec3.Z).keys("1", "Numpad 1"),
                from("Side", Vec3.X).keys("3", "Numpad 3"),
                from("Top", Vec3.Y).keys("7", "Numpad 7"),
                menu(
                        "Opposite Views",
                        from("Back", Vec3.Z.negated()).keys("Shortcut+1", "Shortcut+Numpad 1"),
                        from("Other Side", Vec3.X.negated()).keys("Shortcut+3", "Shortcut+Numpad 3"),
                        from("Bottom", Vec3.Y.negated()).keys("Shortcut+7", "Shortcut+Numpad 7")),
                cameraSteps(),
                Action.of("Orthographic", navigator::toggleOrthographic)
                        .checkedWhen(viewState.camera, Camera::isOrthographic)
                        .keys("5", "Numpad 5")
                        .icon("perspective-less"),
                DIVIDER,
                Action.toggle("Wireframe", options.wireframe).keys("Z").icon("cube-scan"),
                Action.toggle("Grid", options.showGrid).keys("G").icon("grid"),
                menu(
                        "Units",
                        Stream.of(LengthUnit.values())
                                .map(unit -> Action.choice(unit.title(), options.unit, unit))
                                .toList()),
                Action.toggle("Light Theme", options.lightTheme),
                menu("Panels", panels));
    }

    private Entry cameraSteps() {
        return menu(
                "Move the Camera",
                Action.of("Orbit Left", () -> navigator.orbit(ORBIT_STEP_PIXELS, 0))
                        .keys("4", "Numpad 4"),
                Action.of("Orbit Right", () -> navigator.orbit(-ORBIT_STEP_PIXELS, 0))
                        .keys("6", "Numpad 6"),
                Action.of("Orbit Up", () -> navigator.orbit(0, ORBIT_STEP_PIXELS))
                        .keys("8", "Numpad 8"),
                Action.of("Orbit Down", () -> navigator.orbit(0, -ORBIT_STEP_PIXELS))
                        .keys("2", "Numpad 2"),
                Action.of("Pan Left", () -> navigator.pan(PAN_STEP_PIXELS, 0)).keys("Shortcut+4", "Shortcut+Numpad 4"),
                Action.of("Pan Right", () -> navigator.pan(-PAN_STEP_PIXELS, 0))
                        .keys("Shortcut+6", "Shortcut+Numpad 6"),
                Action.of("Pan Up", () -> navigator.pan(0, PAN_STEP_PIXELS)).keys("Shortcut+8", "Shortcut+Numpad 8"),
                Action.of("Pan Down", () -> navigator.pan(0, -PAN_STEP_PIXELS)).keys("Shortcut+2", "Shortcut+Numpad 2"),
                Action.of(
                                "Zoom In",
                                () -> navigator.zoom(viewState.pickAtCursor().pixel(), 1))
                        .keys("Equals", "Add", "Plus"),
                Action.of(
                                "Zoom Out",
                                () -> navigator.zoom(viewState.pickAtCursor().pixel(), -1))
                        .keys("Minus", "Subtract"));
    }

    private Action from(String name, Vec3 side) {
        return Action.of(name + " View", () -> navigator.viewFrom(side));
    }
}
