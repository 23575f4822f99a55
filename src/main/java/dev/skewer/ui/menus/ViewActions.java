package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.tools.Cutaway;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.Technique;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.geometry.Vec3;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import java.util.List;
import java.util.stream.Stream;

/** The View menu. */
public final class ViewActions {
    private static final double ORBIT_STEP_PIXELS = 43;
    private static final double PAN_STEP_PIXELS = 60;

    final Action frameSelection;
    final Action wireframe;
    final Action cut;
    final Action fadeWalls;
    final Action planBeside;
    public final Entry.Submenu menu;
    private final Views views;

    public ViewActions(
            Units units, Cutaway cutaway, Display display, Views views, Runnable typeCutHeight, List<Action> panels) {
        this.views = views;
        this.frameSelection = Action.of("Frame Selection", () -> navigator().frameSelection())
                .keys("F")
                .icon("image-filter-center-focus");
        Action orthographic = Action.of("Orthographic", () -> turning().toggleOrthographic())
                .checkedWhen(views.orthographic, on -> on)
                .keys("5", "Numpad 5")
                .icon("perspective-less");
        this.wireframe = Action.toggle("Wireframe", display.wireframe).keys("Z").icon("cube-unfolded");
        this.cut = Action.toggle("Cut at a Height", cutaway.cut).keys("J").icon("scissors-cutting");
        this.fadeWalls = Action.toggle("Fade Near Walls and Ceilings", cutaway.fadeWalls)
                .keys("Shift+J")
                .icon("home-search-outline");
        this.planBeside =
                Action.toggle("Plan Beside 3D", views.planBeside).keys("Y").icon("view-split-vertical");
        this.menu = menu(
                "View",
                frameSelection,
                Action.of("Frame All", () -> navigator().frameAll())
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
                orthographic,
                DIVIDER,
                cut,
                Action.of("Type the Cut's Height", typeCutHeight).keys("Shortcut+J"),
                Action.of("Next Section, or None", views::showNextSection).keys("Alt+J"),
                fadeWalls,
                planBeside,
                Action.of(
                                "Go to the Other View",
                                () -> views.activate(views.active().isPlan() ? views.main() : views.plan()))
                        .enabledWhen(views.planBeside, on -> on)
                        .keys("Shift+Y"),
                DIVIDER,
                wireframe,
                Action.toggle("Grid", display.grid).keys("G").icon("grid"),
                menu(
                        "Large Scenes",
                        Action.choice("Draw in the Quicker Way", display.technique, Technique.AUTOMATIC),
                        Action.choice("Always Draw Triangles", display.technique, Technique.TRIANGLES),
                        Action.choice("Always Cast Rays", display.technique, Technique.RAYS),
                        DIVIDER,
                        Action.toggle("Draft Large Scenes While Moving", display.draftInMotion)),
                menu(
                        "Units",
                        Stream.of(LengthUnit.values())
                                .map(unit -> Action.choice(unit.title(), units.chosen, unit))
                                .toList()),
                Action.toggle("Light Theme Instead of Dark", display.lightTheme),
                menu("Panels", panels));
    }

    private Entry cameraSteps() {
        return menu(
                "Move the Camera",
                Action.of("Orbit Left", () -> navigator().orbit(ORBIT_STEP_PIXELS, 0))
                        .keys("4", "Numpad 4"),
                Action.of("Orbit Right", () -> navigator().orbit(-ORBIT_STEP_PIXELS, 0))
                        .keys("6", "Numpad 6"),
                Action.of("Orbit Up", () -> navigator().orbit(0, ORBIT_STEP_PIXELS))
                        .keys("8", "Numpad 8"),
                Action.of("Orbit Down", () -> navigator().orbit(0, -ORBIT_STEP_PIXELS))
                        .keys("2", "Numpad 2"),
                Action.of("Pan Left", () -> navigator().pan(PAN_STEP_PIXELS, 0))
                        .keys("Shortcut+4", "Shortcut+Numpad 4"),
                Action.of("Pan Right", () -> navigator().pan(-PAN_STEP_PIXELS, 0))
                        .keys("Shortcut+6", "Shortcut+Numpad 6"),
                Action.of("Pan Up", () -> navigator().pan(0, PAN_STEP_PIXELS)).keys("Shortcut+8", "Shortcut+Numpad 8"),
                Action.of("Pan Down", () -> navigator().pan(0, -PAN_STEP_PIXELS))
                        .keys("Shortcut+2", "Shortcut+Numpad 2"),
                Action.of("Zoom In", () -> navigator()
                                .zoom(views.active().pickAtCursor().pixel(), 1))
                        .keys("Equals", "Add", "Plus"),
                Action.of("Zoom Out", () -> navigator()
                                .zoom(views.active().pickAtCursor().pixel(), -1))
                        .keys("Minus", "Subtract"));
    }

    private Action from(String name, Vec3 side) {
        return Action.of(name + " View", () -> turning().viewFrom(side));
    }

    /** The plan always looks down, so a new direction or lens is for the view beside it. */
    private Navigator turning() {
        return new Navigator(views.main());
    }

    private Navigator navigator() {
        return new Navigator(views.active());
    }
}
