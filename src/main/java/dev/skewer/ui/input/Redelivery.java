package dev.skewer.ui.input;

import java.util.List;
import java.util.Objects;
import javafx.event.Event;
import javafx.event.EventTarget;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.InputEvent;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Delivers a held event where it would go if it came now: a key to what has the keyboard, the pointer to what is under it. */
final class Redelivery {
    private final Window window;

    /** What took the last press, if that was delivered here. The rest of its gesture goes there too. */
    private @Nullable Node pressed;

    Redelivery(Window window) {
        this.window = window;
    }

    /**
     * Whether an event that need not wait must be delivered here all the same. JavaFX aims a press by the last frame's layout, in
     * which the fields that a command has just shown have no place yet.
     */
    boolean isMisaimed(InputEvent event) {
        if (!(event instanceof MouseEvent mouse) || !isPartOfPress(mouse)) {
            return false;
        }
        if (mouse.getEventType() != MouseEvent.MOUSE_PRESSED) {
            return pressed != null && !pressed.equals(event.getTarget());
        }
        pressed = null;
        Parent root = window.getScene().getRoot();
        Node before = controlAt(root, mouse.getSceneX(), mouse.getSceneY());
        root.layout();
        return !Objects.equals(before, controlAt(root, mouse.getSceneX(), mouse.getSceneY()));
    }

    void deliver(InputEvent event) {
        if (!window.isShowing()) {
            return;
        }
        javafx.scene.Scene scene = window.getScene();
        EventTarget target = event.getTarget();
        if (event instanceof KeyEvent || event instanceof InputMethodEvent) {
            Event.fireEvent(scene.getFocusOwner() == null ? scene : scene.getFocusOwner(), event);
        } else if (target instanceof Node node
                && node.isDisabled()
                && event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            // A dialog has opened over it. The user has not seen that, and must not press its buttons blindly.
            pressed = scene.getRoot();
        } else if (event instanceof MouseEvent mouse && isPartOfPress(mouse)) {
            if (mouse.getEventType() == MouseEvent.MOUSE_PRESSED) {
                pressed = controlUnder(mouse);
            }
            Event.fireEvent(pressed == null ? target : pressed, inSceneCoordinates(mouse));
        } else if (event instanceof MouseEvent mouse && mouse.getEventType() == MouseEvent.MOUSE_MOVED) {
            Node under = controlUnder(mouse);
            Event.fireEvent(under == null ? scene : under, inSceneCoordinates(mouse));
        } else {
            Event.fireEvent(target, event);
        }
    }

    private static boolean isPartOfPress(MouseEvent event) {
        EventType<? extends MouseEvent> type = event.getEventType();
        return type == MouseEvent.MOUSE_PRESSED
                || type == MouseEvent.MOUSE_DRAGGED
                || type == MouseEvent.MOUSE_RELEASED
                || (type == MouseEvent.MOUSE_CLICKED && event.isStillSincePress());
    }

    private @Nullable Node controlUnder(MouseEvent mouse) {
        Parent root = window.getScene().getRoot();
        root.applyCss();
        root.layout();
        return controlAt(root, mouse.getSceneX(), mouse.getSceneY());
    }

    /** The frontmost node at a point of the window. The 3D world is transparent to the mouse, and so never looked into. */
    private static @Nullable Node controlAt(Node node, double sceneX, double sceneY) {
        if (!node.isVisible() || node.isMouseTransparent() || node.isDisabled()) {
            return null;
        }
        Point2D local = node.sceneToLocal(sceneX, sceneY);
        if (local == null || !node.getBoundsInLocal().contains(local)) {
            return null;
        }
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        for (int index = children.size() - 1; index >= 0; index--) {
            Node found = controlAt(children.get(index), sceneX, sceneY);
            if (found != null) {
                return found;
            }
        }
        return node.contains(local) ? node : null;
    }

    /** An event keeps its place relative to the node that it first met, which may have moved since. */
    private static MouseEvent inSceneCoordinates(MouseEvent event) {
        return new MouseEvent(
                event.getEventType(),
                event.getSceneX(),
                event.getSceneY(),
                event.getScreenX(),
                event.getScreenY(),
                event.getButton(),
                event.getClickCount(),
                event.isShiftDown(),
                event.isControlDown(),
                event.isAltDown(),
                event.isMetaDown(),
                event.isPrimaryButtonDown(),
                event.isMiddleButtonDown(),
                event.isSecondaryButtonDown(),
                event.isSynthesized(),
                event.isPopupTrigger(),
                event.isStillSincePress(),
                null);
    }
}
