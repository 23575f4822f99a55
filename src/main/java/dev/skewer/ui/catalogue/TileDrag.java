package dev.skewer.ui.catalogue;

import java.util.List;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A drag from a tile. JavaFX sends all of it to the list, so the view under the pointer is told of moves, and of a click at the end. */
final class TileDrag {
    private final List<Node> views;
    private @Nullable Node over;

    TileDrag(List<Node> views) {
        this.views = views;
    }

    void follow(MouseEvent event) {
        Node under = views.stream()
                .filter(view -> view.getScene() != null
                        && view.getLayoutBounds().contains(view.sceneToLocal(event.getSceneX(), event.getSceneY())))
                .findFirst()
                .orElse(null);
        if (over != null && !over.equals(under)) {
            send(over, MouseEvent.MOUSE_EXITED, event);
        }
        over = under;
        if (under != null) {
            send(under, MouseEvent.MOUSE_MOVED, event);
        }
    }

    void drop(MouseEvent event) {
        follow(event);
        if (over != null) {
            send(over, MouseEvent.MOUSE_PRESSED, event);
            send(over, MouseEvent.MOUSE_RELEASED, event);
        }
        over = null;
    }

    private static void send(Node view, EventType<MouseEvent> type, MouseEvent like) {
        boolean down = type == MouseEvent.MOUSE_PRESSED;
        MouseButton button = down || type == MouseEvent.MOUSE_RELEASED ? MouseButton.PRIMARY : MouseButton.NONE;
        Event.fireEvent(
                view,
                new MouseEvent(
                        type,
                        like.getSceneX(),
                        like.getSceneY(),
                        like.getScreenX(),
                        like.getScreenY(),
                        button,
                        1,
                        like.isShiftDown(),
                        like.isControlDown(),
                        false,
                        like.isMetaDown(),
                        down,
                        false,
                        false,
                        true,
                        false,
                        true,
                        null));
    }
}
