package dev.skewer.ui.kit;

import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;
import javafx.util.Duration;

/** Shows the whole of any shortened text in a window, while the pointer rests on it. */
public final class FullTextTip {
    private static final double WIDEST = 600;

    private FullTextTip() {}

    public static void offerIn(Scene scene) {
        scene.addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, event -> {
            if (event.getTarget() instanceof Labeled label && label.getTooltip() == null && isShortened(label)) {
                lend(label);
            }
        });
    }

    private static boolean isShortened(Labeled label) {
        return label.getText() != null
                && !label.isMnemonicParsing()
                && label.getChildrenUnmodifiable().stream()
                        .anyMatch(child -> child instanceof Text drawn
                                && drawn.getStyleClass().contains("text")
                                && !drawn.getText().equals(label.getText()));
    }

    /** Only until the pointer leaves, since a cell gets other texts. */
    private static void lend(Labeled label) {
        Tooltip tip = new Tooltip(label.getText());
        tip.setWrapText(true);
        tip.setMaxWidth(WIDEST);
        tip.setShowDelay(Duration.millis(400));
        label.setTooltip(tip);
        label.addEventHandler(MouseEvent.MOUSE_EXITED, new EventHandler<>() {
            @Override
            public void handle(MouseEvent event) {
                label.removeEventHandler(MouseEvent.MOUSE_EXITED, this);
                tip.hide();
                label.setTooltip(null);
            }
        });
    }
}
