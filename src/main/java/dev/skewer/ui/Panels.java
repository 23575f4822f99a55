package dev.skewer.ui;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.catalogue.CataloguePanel;
import dev.skewer.ui.inspector.InspectorTabs;
import dev.skewer.ui.kit.Deferred;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.ui.outliner.OutlinerPanel;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;

/** The panels round the view: which of them show, and which has the keyboard. */
final class Panels {
    final OutlinerPanel outliner;
    final SidePanel propertiesSide;
    final SidePanel inspectorSide;

    private final Signal<Boolean> catalogueInFront = new Signal<>(false);

    private final Editor editor;
    private final MainLayout layout;
    private final Runnable focusView;
    private final SidePanel outlinerSide;

    Panels(Editor editor, MainLayout layout, OutlinerPanel outliner, Preferences preferences, Runnable focusView) {
        this.editor = editor;
        this.layout = layout;
        this.focusView = focusView;

        this.outliner = outliner;
        this.outlinerSide = new SidePanel("outliner", layout.outlinerSplit, layout.leftSide, 220, preferences);
        this.propertiesSide = new SidePanel("properties", layout.propertiesSplit, layout.rightSide, 260, preferences);

        this.inspectorSide = new SidePanel("inspector", layout.inspectorSplit, layout.inspector, 220, preferences);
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

    List<Action> actions(InspectorTabs tabs) {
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

    void shareLeftSideWith(CataloguePanel catalogue) {
        Node outlinerPage = Fxml.load("outliner", outliner);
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

    void showLeft(boolean catalogueWanted) {
        outlinerSide.shown.set(true);
        catalogueInFront.set(catalogueWanted);
    }

    void focusProperties() {
        propertiesSide.shown.set(true);
        Optional.ofNullable(layout.propertiesSlot.lookup(".property-sheet .text-field"))
                .ifPresent(Node::requestFocus);
    }
}
