package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Element;
import dev.skewer.editing.edits.OutsideDimensions;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.geometry.RayMethod;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.inspector.HitsPanel;
import dev.skewer.ui.inspector.InspectorTabs;
import dev.skewer.ui.inspector.StepsPanel;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The Inspect menu: the ray, and questions about the layout. */
public final class InspectActions {
    final SensorActions sensors;
    final Action pinRay;
    final Action holdHits;
    final Action copyHits;
    final Action exportHits;
    final Action keepSightLine;
    final Action clearance;
    final Action overlaps;
    final Action deleteProbes;
    final Action drawProbes;
    final Action raySteps;
    final Action route;
    final Action engineCheck;
    public final Entry.Submenu menu;

    public InspectActions(
            Editor editor,
            Display display,
            Signal<ToolKind> tool,
            Signal<Boolean> showOverlaps,
            Supplier<ProbeCommands> probing,
            Inspection inspection,
            HitsPanel hits,
            InspectorTabs tabs,
            SensorActions sensors) {

        Signal<EditorState> states = editor.states();
        this.sensors = sensors;
        this.pinRay =
                Action.of("Pin the Ray", () -> probing.get().pinRay()).keys("P").icon("pin-outline");
        this.holdHits = Action.toggle("Hold the Hit Table", inspection.held)
                .keys("Shift+P")
                .icon("pause");
        this.copyHits = Action.of("Copy Hits", hits::copy)
                .enabledWhen(inspection.listed, Optional::isPresent)
                .icon("content-copy");
        this.exportHits = Action.of("Export Hits as CSV…", hits::export)
                .enabledWhen(inspection.listed, Optional::isPresent)
                .icon("table-arrow-right");
        this.keepSightLine = Action.of(
                        "Keep Measurement as a Sight Line", () -> probing.get().keepAsSightLine())
                .enabledWhen(inspection.measurement, Optional::isPresent)
                .keys("Shortcut+Enter")
                .icon("ray-start-end");
        this.clearance = Action.of("Clearance Between Two", () -> probing.get().clearance())
                .keys("C")
                .icon("arrow-collapse-horizontal");
        this.overlaps =
                Action.toggle("Find Overlaps", showOverlaps).keys("Shift+O").icon("vector-intersection");
        this.deleteProbes = Action.of("Delete the Probe", () -> editor.edit("Delete", ProbeEdits.delete()))
                .enabledWhen(
                        states, state -> state.selection().elements().stream().anyMatch(Element::isProbe))
                .icon("trash-can-outline");
        this.drawProbes = Action.toggle("Draw Probes and Cameras", display.probes)
                .keys("Alt+V")
                .icon("vector-line");
        this.route = Action.tool("Route", tool, ToolKind.ROUTE, "Alt+R", "map-marker-path");
        this.engineCheck =
                Action.of("Check an Engine's Ray", tabs::showEngineCheck).icon("bug-outline");
        this.raySteps =
                Action.of("Show Ray Steps", tabs::showSteps).keys("Alt+2").icon("format-list-numbered");
        this.menu = menu(
                "Inspect",
                pinRay,
                holdHits,
                copyHits,
                exportHits,
                menu(
                        "Distances",
                        Stream.of(DistanceMode.values())
                                .map(mode -> Action.choice(mode.title(), inspection.distanceMode, mode))
                                .toList()),
                menu(
                        "Ray Method",
                        Stream.of(RayMethod.values())
                                .map(method -> Action.choice(StepsPanel.titleOf(method), inspection.rayMethod, method))
                                .toList()),
                raySteps,
                engineCheck,
                DIVIDER,
                Action.of("Keep Measurement as a Dimension", () -> probing.get().keepAsDimension())
                        .enabledWhen(inspection.measurement, Optional::isPresent)
                        .keys("Enter")
                        .icon("arrow-left-right"),
                Action.of("Dimension the Outside", () -> editor.edit("Dimension the Outside", OutsideDimensions.add()))
                        .keys("Alt+M")
                        .icon("ruler-square-compass"),
                Action.toggle("Draw Dimensions and Labels", display.annotations).keys("Shift+Alt+M"),
                DIVIDER,
                keepSightLine,
                clearance,
                overlaps,
                Action.of("Zone in Front of the Opening", () -> probing.get().zoneInFront())
                        .keys("Alt+Z")
                        .icon("select-place"),
                new SelectionActions(editor)
                        .onObjects(
                                "Keep the Selection Clear", () -> probing.get().keepClear())
                        .keys("Alt+K"),
                Action.of("Clash Between Two Sets", () -> probing.get().clash()),
                route,
                Action.tool("Bay Access", tool, ToolKind.ACCESS, "Alt+B", "forklift"),
                Action.tool("Escape", tool, ToolKind.ESCAPE, "Alt+E", "exit-run"),
                DIVIDER,
                sensors.menu,
                DIVIDER,
                deleteProbes,
                drawProbes);
    }
}
