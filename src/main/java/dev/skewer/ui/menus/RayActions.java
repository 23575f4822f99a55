package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.geometry.RayMethod;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.inspector.InspectorTabs;
import dev.skewer.ui.inspector.StepsPanel;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What can be done with the cursor's ray and its hits. */
public final class RayActions {
    final Action pin;
    final List<Entry> overHits;
    final Entry.Submenu menu;

    public RayActions(Inspection inspection, Supplier<ProbeCommands> probing, InspectorTabs tabs) {
        this.pin =
                Action.of("Pin the Ray", () -> probing.get().pinRay()).keys("P").icon("pin-outline");
        this.overHits = List.of(
                pin,
                Action.toggle("Hold the Hit Table", inspection.held).keys("Shift+P"),
                Action.of("Copy Hits", tabs.hits::copy)
                        .enabledWhen(inspection.listed, Optional::isPresent)
                        .icon("content-copy"),
                Action.of("Export Hits as CSV…", tabs.hits::export)
                        .enabledWhen(inspection.listed, Optional::isPresent)
                        .icon("table-arrow-right"),
                DIVIDER,
                Action.of("Show Ray Steps", tabs::showSteps).keys("Alt+2").icon("format-list-numbered"),
                Action.of("Check an Engine's Ray", tabs::showEngineCheck).icon("bug-outline"));
        Entry distances = menu(
                "Distances",
                Stream.of(DistanceMode.values())
                        .map(mode -> Action.choice(mode.title(), inspection.distanceMode, mode))
                        .toList());
        Entry methods = menu(
                "Ray Method",
                Stream.of(RayMethod.values())
                        .map(method -> Action.choice(StepsPanel.titleOf(method), inspection.rayMethod, method))
                        .toList());
        this.menu = menu(
                "The Ray",
                Stream.concat(overHits.stream(), Stream.of(distances, methods)).toList());
    }
}
