package dev.skewer.ui;

import dev.skewer.scene.Question;
import dev.skewer.tools.ViewState;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.inspector.EnginePanel;
import dev.skewer.ui.inspector.HitsPanel;
import dev.skewer.ui.inspector.ProbesPanel;
import dev.skewer.ui.inspector.StepsPanel;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.ui.outliner.OutlinerPanel;
import dev.skewer.ui.properties.PropertiesPanel;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Tab;

/** The panels round the view, each loaded into its place. */
final class Panels {
    final OutlinerPanel outliner;
    final HitsPanel hits;
    final ProbesPanel probes;
    final ArrayCard array;
    private final MainLayout layout;
    private final SidePanel outlinerSide;
    private final SidePanel propertiesSide;
    private final SidePanel inspectorSide;

    Panels(MainWindow window, MainLayout layout, Preferences preferences) {
        ViewState viewState = window.viewState();
        this.layout = layout;
        this.outliner = new OutlinerPanel(viewState, window::contextMenu, window::focusView);
        this.hits = new HitsPanel(viewState, window.transfers());
        this.probes = new ProbesPanel(viewState, window.analysis());
        this.array = new ArrayCard(viewState, window::focusView);
        StepsPanel steps = new StepsPanel(viewState);
        EnginePanel engine = new EnginePanel(viewState, window.analysis());
        layout.outlinerSlot.getChildren().add(Fxml.load("outliner", outliner));
        layout.propertiesSlot
                .getChildren()
                .add(Fxml.load("properties", new PropertiesPanel(viewState, window::focusView)));
        layout.viewSlot.getChildren().add(Fxml.load("array", array));
        layout.statusSlot.getChildren().add(Fxml.load("status", new StatusBar(viewState, window.tasks())));
        layout.hitsTab.setContent(Fxml.load("hits", hits));
        layout.stepsTab.setContent(Fxml.load("steps", steps));
        layout.probesTab.setContent(Fxml.load("probes", probes));
        layout.engineTab.setContent(Fxml.load("engine", engine));
        engine.liveIn(layout.engineTab);
        steps.liveIn(layout.stepsTab);
        this.outlinerSide = new SidePanel("outliner", layout.outlinerSplit, layout.outlinerSlot, 220, preferences);
        this.propertiesSide =
                new SidePanel("properties", layout.propertiesSplit, layout.propertiesSlot, 260, preferences);
        this.inspectorSide = new SidePanel("inspector", layout.inspectorSplit, layout.inspector, 220, preferences);

        probes.failures.follow(
                count -> layout.probesTab.setText(count == 0 ? "Probes" : "Probes · " + count + " failing"));
        viewState.inspection.focus.listen(focus -> focus.ifPresent(on -> {
            // A pinned ray's answer is the hit table; any other's is its line among the probes.
            if (on.probeIn(viewState.state().scene())
                    .filter(probe -> probe.question() instanceof Question.AlongRay)
                    .isEmpty()) {
                show(layout.probesTab);
            } else if (layout.engineTab.isSelected()) {
                show(layout.hitsTab);
            }
        }));
        viewState.options.showOverlaps.listen(on -> {
            if (on) {
                show(layout.probesTab);
            }
        });
    }

    List<Action> actions() {
        return List.of(
                Action.toggle("Outliner", outlinerSide.shown).keys("F5").icon("dock-left"),
                Action.toggle("Inspector", inspectorSide.shown).keys("F6").icon("dock-bottom"),
                Action.toggle("Properties", propertiesSide.shown).keys("F7").icon("dock-right"),
                Action.of("Go to the Properties", this::focusProperties).keys("F4"),
                Action.of("Show Hits", () -> show(layout.hitsTab)).keys("Alt+1"),
                Action.of("Show Ray Steps", () -> show(layout.stepsTab)).keys("Alt+2"),
                Action.of("Show Probes", () -> show(layout.probesTab)).keys("Alt+3"));
    }

    void showEngineCheck() {
        show(layout.engineTab);
    }

    /** Unfolds the outliner, then does something in it. */
    Runnable inOutliner(Runnable action) {
        return () -> {
            outlinerSide.shown.set(true);
            action.run();
        };
    }

    private void show(Tab tab) {
        inspectorSide.shown.set(true);
        layout.inspector.getSelectionModel().select(tab);
    }

    private void focusProperties() {
        propertiesSide.shown.set(true);
        Optional.ofNullable(layout.propertiesSlot.lookup("#field-name")).ifPresent(Node::requestFocus);
    }
}
