package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.MapOptions;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.map.MapCommands;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The menu of cameras and scanners, and of the questions about what they see. */
public final class SensorActions {
    final Action addCamera;
    final Action lookThrough;
    final Action moveCamera;
    final Action coverage;
    final Action camera;
    final Action scanner;
    final Action map;
    final Action area;
    final Entry.Submenu menu;

    public SensorActions(
            Editor editor,
            Signal<ToolKind> tool,
            MapOptions mapOptions,
            Supplier<ProbeCommands> probing,
            Supplier<ToolContext> atCursor,
            Runnable suggestCameras) {

        Signal<EditorState> states = editor.states();
        Predicate<EditorState> hasCamera = state -> !state.scene().cameras().isEmpty();
        this.addCamera = Action.of(
                        "Add a Camera at the View", () -> probing.get().addCamera())
                .keys("Shift+V")
                .icon("video-plus-outline");
        this.lookThrough = Action.of(
                        "Look Through the Camera", () -> probing.get().lookThroughCamera())
                .enabledWhen(states, hasCamera)
                .keys("0", "Numpad 0")
                .icon("camera-iris");
        this.moveCamera = Action.of(
                        "Move the Camera to the View", () -> probing.get().moveCameraToView())
                .enabledWhen(states, hasCamera)
                .keys("Shortcut+0")
                .icon("location-enter");
        this.coverage = Action.of(
                        "Coverage of the Selection", () -> probing.get().coverage())
                .keys("V")
                .icon("eye-check-outline");
        this.camera = Action.tool("Camera", tool, ToolKind.CAMERA, "Alt+C", "cctv");
        this.scanner =
                Action.choice("Safety Scanner Tool", tool, ToolKind.SCANNER).icon("radar");
        this.map = Action.toggle("Camera Map", mapOptions.shown).keys("9").icon("gradient-horizontal");
        this.area = Action.tool("Area Rule", tool, ToolKind.AREA, "Alt+A", "texture-box");
        this.menu = menu(
                "Sensors",
                camera,
                scanner,
                Action.choice("Lidar Tool", tool, ToolKind.LIDAR).icon("rotate-360"),
                addCamera,
                lookThrough,
                moveCamera,
                coverage,
                DIVIDER,
                map,
                area,
                Action.of("Suggest Cameras…", suggestCameras)
                        .keys("Shift+Alt+A")
                        .icon("auto-fix"),
                Action.of("Pixel Density at the Cursor", () -> MapCommands.addDensity(atCursor.get(), mapOptions))
                        .keys("Alt+X")
                        .icon("face-recognition"));
    }
}
