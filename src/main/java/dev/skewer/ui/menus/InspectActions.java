package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.concurrent.Signal;
import dev.skewer.editor.EditorState;
import dev.skewer.geometry.RayMethod;
import dev.skewer.tools.DistanceMode;
import dev.skewer.tools.Options;
import dev.skewer.tools.ViewState;
import dev.skewer.tools.probes.ProbeCommands;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.inspector.HitsPanel;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The Inspect menu: the ray, and questions about the layout. */
public final class InspectActions {
    private InspectActions() {}

    public static Entry.Submenu inspect(ViewState viewState, HitsPanel hits, Runnable showEngineCheck) {
        Options options = viewState.options;
        ProbeCommands probes = new ProbeCommands(viewState);
        Signal<EditorState> states = viewState.editor.states();
        Predicate<EditorState> hasCamera = state -> !state.scene().cameras().isEmpty();
        return menu(
                "Inspect",
                Action.of("Pin the Ray", probes::pinRay).keys("P").icon("pin-outline"),
                Action.toggle("Hold the Hit Table", viewState.inspection.held)
                        .keys("Shift+P")
                        .icon("pause"),
                Action.of("Copy Hits", hits::copy)
                        .enabledWhen(viewState.inspection.listed, Optional::isPresent)
                        .icon("content-copy"),
                Action.of("Export Hits as CSV…", hits::export)
                        .enabledWhen(viewState.inspection.listed, Optional::isPresent)
                        .icon("table-arrow-right"),
                menu(
                        "Distances",
                        Stream.of(DistanceMode.values())
                                .map(mode -> Action.choice(mode.title(), options.distanceMode, mode))
                                .toList()),
                menu(
                        "Ray Method",
                        Stream.of(RayMethod.values())
                                .map(method -> Action.choice(HitsPanel.titleOf(method), options.rayMethod, method))
                                .toList()),
                Action.of("Check an Engine's Ray", showEngineCheck).icon("bug-outline"),
                DIVIDER,
                Action.of("Keep Measurement as a Sight Line", probes::keepMeasurement)
                        .enabledWhen(viewState.inspection.measurement, Optional::isPresent)
                        .keys("Enter")
                        .icon("ray-start-end"),
                Action.of("Clearance Between Two", probes::clearance).keys("C").icon("arrow-expand-horizontal"),
                Action.toggle("Find Overlaps", options.showOverlaps)
                        .keys("Shift+O")
                        .icon("vector-intersection"),
                DIVIDER,
                Action.of("Add a Camera at the View", probes::addCamera)
                        .keys("Shift+V")
                        .icon("video-plus-outline"),
                Action.of("Look Through the Camera", probes::lookThroughCamera)
                        .enabledWhen(states, hasCamera)
                        .keys("0", "Numpad 0")
                        .icon("video-outline"),
                Action.of("Move the Camera to the View", probes::moveCameraToView)
                        .enabledWhen(states, hasCamera)
                        .keys("Shortcut+0")
                        .icon("video-switch-outline"),
                Action.of("Coverage of the Selection", probes::coverage)
                        .keys("V")
                        .icon("cctv"),
                DIVIDER,
                Action.toggle("Draw Probes and Cameras", options.showProbes)
                        .keys("Alt+V")
                        .icon("vector-line"));
    }
}
