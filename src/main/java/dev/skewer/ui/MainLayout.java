package dev.skewer.ui;

import dev.skewer.base.jobs.Signal;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The frame that {@code main.fxml} builds: places for the menus, the view and each panel. */
public final class MainLayout {
    @FXML
    HBox menuRow;

    @FXML
    MenuBar menuBar;

    @FXML
    ToolBar toolBar;

    @FXML
    SplitPane outlinerSplit;

    @FXML
    SplitPane propertiesSplit;

    @FXML
    SplitPane inspectorSplit;

    @FXML
    VBox leftSide;

    @FXML
    ToggleButton outlinerTab;

    @FXML
    ToggleButton catalogueTab;

    @FXML
    StackPane outlinerSlot;

    @FXML
    VBox rightSide;

    @FXML
    StackPane propertiesSlot;

    @FXML
    StackPane viewSlot;

    @FXML
    StackPane statusSlot;

    @FXML
    StackPane top;

    @FXML
    Label openingNotice;

    @FXML
    TabPane inspector;

    MainLayout() {}

    /** Dims a scene that is on its way out, since keys and clicks now wait for the next one. A quick opening shows nothing. */
    void dimWhile(Signal<Boolean> opening) {
        PauseTransition delay = new PauseTransition(Duration.millis(300));
        delay.setOnFinished(event -> openingNotice.setVisible(true));
        opening.listen(on -> {
            delay.stop();
            openingNotice.setVisible(false);
            if (on) {
                delay.play();
            }
        });
    }
}
