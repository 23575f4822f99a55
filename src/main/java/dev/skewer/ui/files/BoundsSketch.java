package dev.skewer.ui.files;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;

/** Some boxes as seen from the front and from above, side by side and to one scale. */
public final class BoundsSketch extends Pane {
    static final int MAX_COUNT = 400;

    private static final double CAPTION = 18;
    private static final double MARGIN = 6;

    void show(List<Bounds> boxes) {
        getChildren().clear();
        Bounds boxed = boxes.stream().reduce(Bounds.EMPTY, Bounds::union);
        if (boxed.isEmpty()) {
            return;
        }
        Bounds all = boxed.including(boxed.center().with(Axis.Y, 0));
        double width = getPrefWidth() / 2 - 2 * MARGIN;
        double height = getPrefHeight() - CAPTION - MARGIN;
        double scale = Math.min(
                width / all.size().x(),
                height / Math.max(all.size().y(), all.size().z()));
        double ground = CAPTION + scale * all.max().y();
        for (Bounds box : boxes) {
            double left = MARGIN + scale * (box.min().x() - all.min().x());
            Vec3 size = box.size().times(scale);
            add(new Rectangle(left, ground - scale * box.max().y(), size.x(), size.y()), "sketch-box");
            add(
                    new Rectangle(
                            left + getPrefWidth() / 2,
                            CAPTION + scale * (box.min().z() - all.min().z()),
                            size.x(),
                            size.z()),
                    "sketch-box");
        }
        add(new Line(0, ground, width + MARGIN, ground), "sketch-ground");
        add(new Label("Front"), "muted").relocate(MARGIN, 0);
        add(new Label("Top"), "muted").relocate(MARGIN + getPrefWidth() / 2, 0);
    }

    private Node add(Node node, String styleClass) {
        node.getStyleClass().add(styleClass);
        getChildren().add(node);
        return node;
    }
}
