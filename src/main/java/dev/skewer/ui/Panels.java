package dev.skewer.ui;

import dev.skewer.concurrent.Signal;
import dev.skewer.editor.Editor;
import dev.skewer.editor.Thing;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Question;
import dev.skewer.tools.Inspection;
import dev.skewer.tools.Options;
import dev.skewer.tools.ToolKind;
import dev.skewer.tools.Views;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.catalogue.CataloguePanel;
import dev.skewer.ui.inspector.EnginePanel;
import dev.skewer.ui.inspector.HitsPanel;
import dev.skewer.ui.inspector.PartsPanel;
import dev.skewer.ui.inspector.ProbesPanel;
import dev.skewer.ui.inspector.ScanPanel;
import dev.skewer.ui.inspector.StepsPanel;
import dev.skewer.ui.kit.Deferred;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.ui.outliner.OutlinerPanel;
import dev.skewer.ui.properties.PropertiesPanel;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;

/** The panels round the view, each loaded into its place. */
final class Panels {
    final OutlinerPanel outliner;
    final CataloguePanel catalogue;
    final HitsPanel hits;
    final ProbesPanel probes;
    final PartsPanel parts;
    final Runnable openArray;
    final FillCard fill;
    final Runnable openSuggestions;

    /** The actions that fold and unfold the three sides. */
    final List<Action> toggles;

    private final Signal<Boolean> catalogueInFront = new Signal<>(false);

    private final Editor editor;
    private final MainLayout layout;
    private final Runnable focusView;
    private final SidePanel outlinerSide;
    private final SidePanel propertiesSide;
    private final SidePanel inspectorSide;

    Panels(
            MainWindow window,
            MainLayout layout,
            Preferences preferences,
            Function<Runnable, CataloguePanel> catalogueRevealedBy) {
        this.editor = window.editor();
        this.layout = layout;
        this.focusView = window::focusView;
        Options options = window.options();
        Inspection inspection = window.inspection();
        Views views = window.views();
        this.outliner = new OutlinerPanel(editor, inspection, window::contextMenu, window::focusView);
        this.catalogue = catalogueRevealedBy.apply(() -> showLeft(true));
        this.hits = new HitsPanel(editor, options, inspection, views, window.transfers());
        this.probes = new ProbesPanel(editor, options, views, window.analysis());
        this.parts = new PartsPanel(editor, options, window.transfers());
        ArrayCard array = new ArrayCard(editor, options, views, window::focusView);
        this.fill = new FillCard(editor, options, views, window::focusView);
        SuggestCard suggest = new SuggestCard(editor, options, window::focusView);
        StepsPanel steps = new StepsPanel(editor, inspection);
        EnginePanel engine = new EnginePanel(inspection, views, window.analysis());
        PropertiesPanel properties = new PropertiesPanel(editor, options, inspection, window::focusView);

        layout.propertiesSlot.getChildren().add(Fxml.load("properties", properties));
        layout.menuRow.getChildren().add(Fxml.load("tool-options", new ToolOptionsBar(options, window::focusView)));
        this.openArray = Deferred.in(layout.viewSlot, "array", array).before(array::open);
        this.openSuggestions = Deferred.in(layout.viewSlot, "suggest", suggest).before(suggest::open);
        Deferred.in(layout.viewSlot, "fill", fill).buildWhen(options.tool, tool -> tool == ToolKind.FILL);
        layout.hitsTab.setContent(Fxml.load("hits", hits));
        Deferred.in(layout.stepsTab, () -> Fxml.load("steps", steps));
        // Its tab counts the failures, so it is loaded at once; it needs no skins until it shows.
        Node probesPage = Fxml.load("probes", probes);
        Deferred.in(layout.probesTab, () -> probesPage);
        Deferred.in(layout.partsTab, () -> Fxml.load("parts", parts));
        Deferred.in(layout.engineTab, () -> Fxml.load("engine", engine));
        ScanPanel scan = new ScanPanel(editor, options, inspection, window.analysis().scans, window.transfers());
        Tab scanTab = new Tab("Scan");
        Deferred.in(scanTab, () -> Fxml.load("scan", scan));
        scan.liveIn(layout.inspector, scanTab);
        engine.liveIn(layout.engineTab);
        steps.liveIn(layout.stepsTab);

        this.outlinerSide = new SidePanel("outliner", layout.outlinerSplit, layout.leftSide, 220, preferences);
        this.propertiesSide =
                new SidePanel("properties", layout.propertiesSplit, layout.propertiesSlot, 260, preferences);
        this.inspectorSide = new SidePanel("inspector", layout.inspectorSplit, layout.inspector, 220, preferences);
        parts.liveIn(layout.partsTab, inspectorSide.shown);
        shareLeftSide(Fxml.load("outliner", outliner));
        this.toggles = List.of(
                Action.toggle("Outliner", outlinerSide.shown).keys("F5").icon("dock-left"),
                Action.toggle("Inspector", inspectorSide.shown).keys("F6").icon("dock-bottom"),
                Action.toggle("Properties", propertiesSide.shown).keys("F7").icon("dock-right"));

        probes.failures.follow(
                count -> layout.probesTab.setText(count == 0 ? "Probes" : "Probes · " + count + " failing"));
        Signal<List<Thing>> things = new Signal<>(List.of());
        editor.states()
                .listen(state -> things.set(state.selection().things().stream()
                        .filter(Thing::isProbe)
                        .toList()));
        things.listen(this::showAnswerTo);
        options.textRequests.listen(count -> focusProperties());
        options.showOverlaps.listen(on -> {
            if (on) {
                show(layout.probesTab);
            }
        });
    }

    /** Gives the panels their sizes now. Each split lies in the one before, so otherwise each would take a frame. */
    void layOut() {
        layout.top.applyCss();
        for (SidePanel side : List.of(outlinerSide, propertiesSide, inspectorSide)) {
            layout.top.layout();
            side.place();
        }
        layout.top.layout();
    }

    List<Action> actions() {
        return Stream.concat(
                        toggles.stream(),
                        Stream.of(
                                Action.of("Go to the Properties", this::focusProperties)
                                        .keys("F4"),
                                Action.of("Show Hits", () -> show(layout.hitsTab))
                                        .keys("Alt+1"),
                                Action.of("Show Ray Steps", () -> show(layout.stepsTab))
                                        .keys("Alt+2"),
                                Action.of("Show Probes", () -> show(layout.probesTab))
                                        .keys("Alt+3"),
                                Action.of("Show Parts", () -> show(layout.partsTab))
                                        .keys("Alt+4")))
                .toList();
    }

    /** The panel comes to the front, as the preview of what is written. */
    void exportParts(String extension) {
        show(layout.partsTab);
        parts.export(extension);
    }

    void showEngineCheck() {
        show(layout.engineTab);
    }

    void find() {
        showLeft(false);
        outliner.find();
    }

    /** An object is renamed in the outliner, and a probe or camera in the properties. */
    void rename() {
        if (editor.state().selection().hasObjects()) {
            showLeft(false);
            outliner.renameActive();
        } else {
            focusProperties();
        }
    }

    /** A pinned ray's answer is the hit table, and a dimension's is in the view; any other's is its line among the probes. */
    private void showAnswerTo(List<Thing> selected) {
        boolean onlyRays = selected.stream()
                .allMatch(thing -> thing.probeIn(editor.state().scene())
                        .filter(probe -> probe.question() instanceof Question.AlongRay)
                        .isPresent());
        boolean onlyDimensions = selected.stream()
                .allMatch(thing -> thing.probeIn(editor.state().scene())
                        .flatMap(Probe::dimension)
                        .isPresent());
        if (onlyDimensions) {
            return;
        }
        if (!onlyRays) {
            // Unfolding the inspector would resize the view under the pointer.
            layout.inspector.getSelectionModel().select(layout.probesTab);
        } else if (!selected.isEmpty() && layout.engineTab.isSelected()) {
            show(layout.hitsTab);
        }
    }

    private void shareLeftSide(Node outlinerPage) {
        StackPane cataloguePage = new StackPane();
        layout.outlinerSlot.getChildren().addAll(outlinerPage, cataloguePage);
        Deferred.in(cataloguePage, "catalogue", catalogue).buildWhen(catalogueInFront, front -> front);
        Runnable update = () -> {
            boolean front = catalogueInFront.get();
            outlinerPage.setVisible(!front);
            cataloguePage.setVisible(front);
            layout.outlinerTab.setSelected(!front);
            layout.catalogueTab.setSelected(front);
            catalogue.shown.set(front && outlinerSide.shown.get());
        };
        Signal.onAny(update, catalogueInFront, outlinerSide.shown);
        update.run();
        for (ToggleButton tab : List.of(layout.outlinerTab, layout.catalogueTab)) {
            tab.setOnAction(event -> {
                showLeft(tab.equals(layout.catalogueTab));
                tab.setSelected(true);
                focusView.run();
            });
        }
    }

    private void showLeft(boolean catalogueWanted) {
        outlinerSide.shown.set(true);
        catalogueInFront.set(catalogueWanted);
    }

    private void show(Tab tab) {
        inspectorSide.shown.set(true);
        layout.inspector.getSelectionModel().select(tab);
    }

    private void focusProperties() {
        propertiesSide.shown.set(true);
        Optional.ofNullable(layout.propertiesSlot.lookup(".property-sheet .text-field"))
                .ifPresent(Node::requestFocus);
    }
}
