package dev.skewer.ui;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Options;
import dev.skewer.editing.tools.Views;
import dev.skewer.formats.Settings;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.cards.Cards;
import dev.skewer.ui.catalogue.CataloguePanel;
import dev.skewer.ui.inspector.InspectorTabs;
import dev.skewer.ui.kit.Deferred;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.ui.outliner.OutlinerPanel;
import dev.skewer.ui.properties.PropertiesPanel;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;

/** The panels round the view, each loaded into its place. */
final class Panels {
    final OutlinerPanel outliner;
    final CataloguePanel catalogue;
    final InspectorTabs tabs;
    final Cards cards;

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
            Settings settings,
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
        this.cards = new Cards(views, focusView);

        PropertiesPanel properties = new PropertiesPanel(editor, options, inspection, window::focusView);

        layout.propertiesSlot.getChildren().add(Fxml.load("properties", properties));
        StartPanel.offerIn(layout.propertiesSlot, editor, window.documents(), settings, focusView);
        layout.menuRow.getChildren().add(Fxml.load("tool-options", new ToolOptionsBar(options, window::focusView)));

        this.outlinerSide = new SidePanel("outliner", layout.outlinerSplit, layout.leftSide, 220, preferences);
        this.propertiesSide = new SidePanel("properties", layout.propertiesSplit, layout.rightSide, 260, preferences);
        cards.placeIn(layout.rightSide, layout.propertiesSlot, propertiesSide.shown, layout.viewSlot);
        this.inspectorSide = new SidePanel("inspector", layout.inspectorSplit, layout.inspector, 220, preferences);
        this.tabs = new InspectorTabs(
                layout.inspector, inspectorSide.shown, views, window.analysis(), window.exports(), focusView);
        shareLeftSide(Fxml.load("outliner", outliner));

        options.textRequests.listen(count -> focusProperties());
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
        return List.of(
                Action.toggle("Outliner", outlinerSide.shown).keys("F5"),
                Action.toggle("Inspector", inspectorSide.shown).keys("F6"),
                Action.toggle("Properties", propertiesSide.shown).keys("F7"),
                Action.of("Go to the Properties", this::focusProperties).keys("F4"),
                Action.of("Show Hits", tabs::showHits).keys("Alt+1"),
                Action.of("Show Probes", tabs::showProbes).keys("Alt+3"));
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

    private void focusProperties() {
        propertiesSide.shown.set(true);
        Optional.ofNullable(layout.propertiesSlot.lookup(".property-sheet .text-field"))
                .ifPresent(Node::requestFocus);
    }
}
