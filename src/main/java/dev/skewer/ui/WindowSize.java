package dev.skewer.ui;

import dev.skewer.base.jobs.Signal;
import javafx.animation.PauseTransition;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Opens a window at the size it had last, as far as the screen allows. */
final class WindowSize {
    private static final double MIN_WIDTH = 900;
    private static final double MIN_HEIGHT = 560;
    private static final double BORDERS = 4;
    private static final double TITLE_BAR = 30;

    private final Stage stage;
    private final Signal<Double> width = new Signal<>(1440.0);
    private final Signal<Double> height = new Signal<>(900.0);
    private final Rectangle2D screen = Screen.getPrimary().getVisualBounds();

    private @Nullable Dimension2D opened;

    WindowSize(Stage stage, Preferences preferences) {
        this.stage = stage;
        preferences.number("window.width", width, MIN_WIDTH, 20_000);
        preferences.number("window.height", height, MIN_HEIGHT, 20_000);
    }

    javafx.scene.Scene sceneAround(Parent root) {
        return new javafx.scene.Scene(
                root,
                Math.min(width.get(), screen.getWidth() - BORDERS),
                Math.min(height.get(), screen.getHeight() - TITLE_BAR));
    }

    void show() {
        // Some window managers open a window at its minimum size, so for a moment that is the size we want.
        stage.setMinWidth(stage.getScene().getWidth());
        stage.setMinHeight(stage.getScene().getHeight());
        if (Double.isNaN(stage.getX())) {
            stage.setX(screen.getMinX() + (screen.getWidth() - BORDERS - stage.getMinWidth()) / 2);
            stage.setY(screen.getMinY() + (screen.getHeight() - TITLE_BAR - stage.getMinHeight()) / 3);
        }
        stage.show();
        PauseTransition opening = new PauseTransition(Duration.seconds(1));
        opening.setOnFinished(event -> {
            opened = currentSize();
            stage.setMinWidth(MIN_WIDTH);
            stage.setMinHeight(MIN_HEIGHT);
        });
        opening.play();
    }

    /** Stores only a size that the user chose. The one that a window opens at may be off by its frame, and would drift. */
    void remember() {
        if (opened != null && !opened.equals(currentSize())) {
            width.set(currentSize().getWidth());
            height.set(currentSize().getHeight());
        }
    }

    private Dimension2D currentSize() {
        return new Dimension2D(stage.getScene().getWidth(), stage.getScene().getHeight());
    }
}
