package dev.skewer.ui;

import dev.skewer.base.jobs.Signal;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;

/** A panel at one end of a split pane. It can be folded away, and it remembers that and its size. */
final class SidePanel {
    private static final double DIVIDER = 4;

    final Signal<Boolean> shown = new Signal<>(true);
    private final Signal<Double> size;
    private final SplitPane split;
    private final javafx.scene.layout.Region panel;
    private final boolean atStart;

    SidePanel(
            String key, SplitPane split, javafx.scene.layout.Region panel, double usualSize, Preferences preferences) {
        this.split = split;
        this.panel = panel;
        this.atStart = split.getItems().indexOf(panel) == 0;
        this.size = new Signal<>(usualSize);
        preferences.flag(key + ".shown", shown);
        preferences.number(key + ".size", size, 60, 2000);
        SplitPane.setResizableWithParent(panel, false);
        // Only a drag of a divider sets the size; a window that is squeezed for a moment must not.
        split.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            if (shown.get() && Math.abs(extent(panel) - size.get()) > DIVIDER && !event.isStillSincePress()) {
                size.set(extent(panel));
            }
        });
        split.layoutBoundsProperty().addListener(changed -> Platform.runLater(this::place));
        shown.follow(this::fold);
    }

    private void fold(boolean show) {
        split.getItems().remove(panel);
        if (show) {
            split.getItems().add(atStart ? 0 : split.getItems().size(), panel);
            // Its fields can then take the very next key.
            split.applyCss();
        }
        place();
    }

    void place() {
        if (extent(split) > 0 && shown.get()) {
            double share = Math.min(0.6, size.get() / extent(split));
            split.setDividerPosition(0, atStart ? share : 1 - share);
        }
    }

    private double extent(javafx.scene.layout.Region region) {
        return split.getOrientation() == Orientation.HORIZONTAL ? region.getWidth() : region.getHeight();
    }
}
