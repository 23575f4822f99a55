package dev.skewer.ui.viewport.input;

import dev.skewer.base.OperatingSystem;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.geometry.Pixel;
import javafx.scene.Node;
import javafx.scene.input.ScrollEvent;

/** Moves the camera by the wheel and by two fingers. Only macOS tells these apart; elsewhere fingers arrive as a wheel. */
public final class Scrolling {
    /** What JavaFX reports for a notch of the wheel, and what a notch pans by on every system. */
    private static final double NOTCH_PIXELS = 40;

    private static final double MACOS_NOTCH_PIXELS = 10;

    private final Pointer pointer;
    private final Navigator navigator;
    private boolean onTouchpad;

    Scrolling(Pointer pointer, Navigator navigator) {
        this.pointer = pointer;
        this.navigator = navigator;
    }

    void install(Node view) {
        view.setOnScrollStarted(event -> onTouchpad = true);
        view.setOnScrollFinished(event -> onTouchpad = false);
        view.setOnScroll(this::scroll);
    }

    /** How far one notch scrolls. JavaFX divides that by the display's scale, except on macOS, which counts in points. */
    public static double notchOf(ScrollEvent event) {
        return OperatingSystem.current() == OperatingSystem.MACOS
                ? MACOS_NOTCH_PIXELS
                : NOTCH_PIXELS
                        / ((Node) event.getSource()).getScene().getWindow().getOutputScaleY();
    }

    private void scroll(ScrollEvent event) {
        if (!pointer.letsCameraMove()) {
            return;
        }
        boolean fingers = onTouchpad || event.isInertia() || event.getTouchCount() > 1;
        double scale = fingers ? 1 : NOTCH_PIXELS / notchOf(event);
        // Every system reports Shift and the wheel as a sideways scroll.
        boolean swapped = !fingers && event.isShiftDown();
        double right = scale * (swapped ? event.getDeltaY() : event.getDeltaX());
        double down = scale * (swapped ? event.getDeltaX() : event.getDeltaY());
        if (!event.isShortcutDown() && (fingers || event.isShiftDown() || right != 0)) {
            navigator.pan(right, down);
        } else {
            navigator.zoom(new Pixel(event.getX(), event.getY()), down / NOTCH_PIXELS);
        }
    }
}
