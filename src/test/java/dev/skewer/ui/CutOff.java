package dev.skewer.ui;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.text.Text;

/** Finds text that the window does not show in full. */
final class CutOff {
    private static final double SLACK = 1.5;

    private CutOff() {}

    /** The labels in {@code root} that are shortened, or that reach out of what holds them where no scroll bar leads. */
    static List<String> in(Node root) {
        return Driver.get(() -> shown(root)
                .filter(Labeled.class::isInstance)
                .map(Labeled.class::cast)
                .filter(label -> label.getText() != null && !label.getText().isBlank())
                .filter(label -> !drawnText(label).equals(label.getText()) || reachesOut(label))
                .map(label -> "“" + label.getText() + "” as “" + drawnText(label) + "”")
                .toList());
    }

    /** Lists, tables, menu buttons and the sample of a box list, are left out: they shorten users' names on purpose. */
    private static Stream<Node> shown(Node node) {
        if (!node.isVisible()
                || node instanceof ListView
                || node instanceof MenuButton
                || node instanceof TableView
                || node.getStyleClass().contains("list-sample")) {
            return Stream.empty();
        }
        return node instanceof Parent parent
                ? Stream.concat(
                        Stream.of(node),
                        parent.getChildrenUnmodifiable().stream().flatMap(CutOff::shown))
                : Stream.of(node);
    }

    static String drawnText(Labeled label) {
        return label.getChildrenUnmodifiable().stream()
                .filter(child -> child instanceof Text && child.getStyleClass().contains("text"))
                .map(child -> ((Text) child).getText())
                .findFirst()
                .orElse("");
    }

    private static boolean reachesOut(Labeled label) {
        Bounds own = label.localToScene(label.getLayoutBounds());
        for (Node holder = label.getParent(); holder != null; holder = holder.getParent()) {
            if (holder instanceof ScrollPane scroll && scrolls(scroll)) {
                return false;
            }
            Bounds room = holder.localToScene(holder.getLayoutBounds());
            boolean limits = holder.getClip() != null
                    || holder.getParent() == null
                    || holder.getStyleClass().contains("card");
            if (limits
                    && (own.getMinX() < room.getMinX() - SLACK
                            || own.getMaxX() > room.getMaxX() + SLACK
                            || own.getMinY() < room.getMinY() - SLACK
                            || own.getMaxY() > room.getMaxY() + SLACK)
                    && !isInScrollingPane(holder)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isInScrollingPane(Node viewport) {
        return viewport.getParent() instanceof ScrollPane scroll && scrolls(scroll);
    }

    /** Only a card that has used up the window's height may leave the rest to its scroll bar. */
    private static boolean scrolls(ScrollPane scroll) {
        return scroll.getHeight() > scroll.getScene().getHeight() / 2
                && scroll.getChildrenUnmodifiable().stream()
                        .anyMatch(child -> child instanceof ScrollBar && child.isVisible());
    }
}
