package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Element;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.inspector.InspectorTabs;
import java.util.Optional;
import java.util.function.Supplier;

/** The Check menu: questions about the layout. */
public final class CheckActions {
    final SensorActions sensors;
    final Action keepSightLine;
    final Action clearance;
    final Action overlaps;
    final Action deleteProbes;
    final Action drawProbes;
    final Action route;
    final Action access;
    final Action escape;
    final Action problems;
    public final Entry.Submenu menu;

    public CheckActions(
            Editor editor,
            Display display,
            Signal<ToolKind> tool,
            Signal<Boolean> showOverlaps,
            Supplier<ProbeCommands> probing,
            Inspection inspection,
            InspectorTabs tabs,
            SensorActions sensors) {

        Signal<EditorState> states = editor.states();
        this.sensors = sensors;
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
        this.access = Action.tool("Bay Access", tool, ToolKind.ACCESS, "Alt+B", "forklift");
        this.escape = Action.tool("Escape", tool, ToolKind.ESCAPE, "Alt+E", "exit-run");
        this.problems =
                Action.of("Show Problems", tabs::showProblems).keys("Alt+5").icon("alert-outline");
        this.menu = menu(
                "Check",
                problems,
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
                access,
                escape,
                DIVIDER,
                sensors.menu,
                DIVIDER,
                deleteProbes,
                drawProbes);
    }
}
