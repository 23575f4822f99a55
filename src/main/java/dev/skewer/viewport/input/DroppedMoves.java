package dev.skewer.viewport.input;

import dev.skewer.system.OperatingSystem;
import javafx.animation.PauseTransition;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.robot.Robot;
import javafx.util.Duration;

/**
 * GTK drops the pointer's moves while an earlier one waits to be handled, the last one too. So when the moves stop, this asks
 * where the pointer is: a typed length must run towards that place, not towards one that it passed.
 */
final class DroppedMoves {
    private static final double NOISE_PIXELS = 1.5;

    private final Node view;
    private final Robot robot = new Robot();
    private final PauseTransition rest = new PauseTransition(Duration.millis(20));

    private DroppedMoves(Node view) {
        this.view = view;
    }

    static void makeUpFor(Node view) {
        if (OperatingSystem.current() == OperatingSystem.LINUX) {
            view.addEventFilter(MouseEvent.ANY, new DroppedMoves(view)::saw);
        }
    }

    private void saw(MouseEvent event) {
        // The moves that follow a click are dropped too, if the move before it was still waiting.
        boolean free =
                event.getEventType() == MouseEvent.MOUSE_MOVED || event.getEventType() == MouseEvent.MOUSE_RELEASED;
        if (free && !event.isSynthesized()) {
            rest.setOnFinished(finished -> catchUpFrom(event));
            rest.playFromStart();
        } else if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            rest.stop();
        }
    }

    private void catchUpFrom(MouseEvent last) {
        Point2D onScreen = robot.getMousePosition();
        Point2D local = view.screenToLocal(onScreen);
        if (!view.isHover()
                || local == null
                || !view.contains(local)
                || onScreen.distance(last.getScreenX(), last.getScreenY()) < NOISE_PIXELS) {
            return;
        }
        Point2D inScene = view.localToScene(local);
        Event.fireEvent(
                view,
                new MouseEvent(
                        MouseEvent.MOUSE_MOVED,
                        inScene.getX(),
                        inScene.getY(),
                        onScreen.getX(),
                        onScreen.getY(),
                        MouseButton.NONE,
                        0,
                        last.isShiftDown(),
                        last.isControlDown(),
                        last.isAltDown(),
                        last.isMetaDown(),
                        /* primaryButtonDown= */ false,
                        /* middleButtonDown= */ false,
                        /* secondaryButtonDown= */ false,
                        /* synthesized= */ true,
                        /* popupTrigger= */ false,
                        /* stillSincePress= */ false,
                        null));
    }
}
