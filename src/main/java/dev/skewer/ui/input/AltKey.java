package dev.skewer.ui.input;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

/** A tap of Alt sends the keyboard to the menu bar. This keeps the Alt of an Alt+drag or Alt+click from counting as one. */
public final class AltKey {
    private boolean usedWithPointer;

    private AltKey() {}

    /** The menu bar filters the scene's events, so only the window can get in ahead of it. */
    public static void guard(Window window) {
        AltKey alt = new AltKey();
        window.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> alt.usedWithPointer = event.isAltDown());
        window.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.ALT && alt.usedWithPointer) {
                alt.usedWithPointer = false;
                event.consume();
            }
        });
    }
}
