package dev.skewer.ui.viewport.input;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Viewport;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A cursor on the arrow keys. It drives the same pointer as the mouse, so it picks and drags exactly as that does. */
public final class KeyboardCrosshair {
    private static final double STEP = 10;
    private static final double FINE_STEP = 1;
    private static final Map<KeyCode, Pixel> ARROWS = Map.of(
            KeyCode.LEFT,
            new Pixel(-1, 0),
            KeyCode.RIGHT,
            new Pixel(1, 0),
            KeyCode.UP,
            new Pixel(0, -1),
            KeyCode.DOWN,
            new Pixel(0, 1));

    public final Signal<Boolean> on = new Signal<>(false);
    public final Signal<Optional<Pixel>> position = new Signal<>(Optional.empty());
    private final ViewState viewState;
    private final Pointer pointer;
    private boolean holding;

    public KeyboardCrosshair(Editor editor, ViewState viewState, Pointer pointer) {
        this.viewState = viewState;
        this.pointer = pointer;
        on.listen(shown -> {
            if (shown) {
                Pixel start = viewState.pickAtCursor().pixel();
                moveTo(start.x(), start.y(), false);
                editor.say(
                        "Arrows move the crosshair (Shift: by a pixel). Enter picks. Space holds the button, to drag.");
            } else {
                position.set(Optional.empty());
                pointer.leave();
            }
        });
    }

    /** Acts on a key press, and returns whether it was the crosshair's. */
    boolean key(KeyEvent event) {
        Pixel at = position.get().orElse(null);
        if (at == null) {
            return false;
        }
        Input input = new Input(at.x(), at.y(), event.isShiftDown(), event.isShortcutDown(), event.isAltDown());
        Pixel arrow = ARROWS.get(event.getCode());
        holding &= pointer.isBusy();
        if (arrow != null) {
            double step = event.isShiftDown() ? FINE_STEP : STEP;
            moveTo(at.x() + step * arrow.x(), at.y() + step * arrow.y(), event.isShortcutDown());
        } else if (event.getCode() == KeyCode.ENTER && !pointer.isBusy()) {
            pointer.press(Pointer.Button.LEFT, input);
            pointer.release(Pointer.Button.LEFT, input);
        } else if (event.getCode() == KeyCode.SPACE) {
            holding = !holding;
            if (holding) {
                pointer.press(Pointer.Button.LEFT, input);
            } else {
                pointer.release(Pointer.Button.LEFT, input);
            }
        } else {
            return false;
        }
        return true;
    }

    private void moveTo(double x, double y, boolean ctrl) {
        Viewport viewport = viewState.viewport.get();
        Pixel at = new Pixel(Math.max(0, Math.min(viewport.width(), x)), Math.max(0, Math.min(viewport.height(), y)));
        position.set(Optional.of(at));
        pointer.move(new Input(at.x(), at.y(), false, ctrl, false));
    }
}
