package dev.skewer.ui.viewport.paint;

import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Shows which way the axes point. A click on one looks along it. */
public final class AxisWidget extends Canvas {
    private static final double SIZE = 92;
    private static final double ARM = 32;
    private static final double KNOB = 9;

    private record End(Axis axis, int side, Pixel at, double depth) {}

    private final ViewState viewState;

    public AxisWidget(ViewState viewState) {
        super(SIZE, SIZE);
        this.viewState = viewState;
        setAccessibleText("Axes; click one to look along it");
        setCursor(Cursor.HAND);
        addEventHandler(MouseEvent.ANY, event -> {
            if (event.getEventType() == MouseEvent.MOUSE_CLICKED) {
                lookAlongEndAt(new Pixel(event.getX(), event.getY()));
            }
            event.consume();
        });
    }

    public void paint() {
        GraphicsContext canvas = getGraphicsContext2D();
        canvas.clearRect(0, 0, SIZE, SIZE);
        canvas.setFill(Inks.HALO.deriveColor(0, 1, 1, 0.62));
        canvas.fillOval(1, 1, SIZE - 2, SIZE - 2);
        canvas.setFont(Font.font(null, FontWeight.BOLD, 10.5));
        canvas.setTextAlign(TextAlignment.CENTER);
        canvas.setTextBaseline(VPos.CENTER);
        canvas.setLineWidth(2);
        for (End end : endsFarthestFirst()) {
            Color color = Inks.of(Cue.of(end.axis));
            double radius = end.side > 0 ? KNOB : KNOB * 0.6;
            canvas.setStroke(color);
            canvas.setFill(end.side > 0 ? color : color.deriveColor(0, 1, 1, 0.55));
            if (end.side > 0) {
                canvas.strokeLine(SIZE / 2, SIZE / 2, end.at.x(), end.at.y());
            }
            canvas.fillOval(end.at.x() - radius, end.at.y() - radius, 2 * radius, 2 * radius);
            canvas.setFill(Inks.HALO);
            canvas.fillText(end.side > 0 ? end.axis.name() : "", end.at.x(), end.at.y());
        }
    }

    private void lookAlongEndAt(Pixel pixel) {
        endsFarthestFirst().stream()
                .filter(end -> end.at.distanceTo(pixel) <= KNOB + 2)
                .reduce((farther, nearer) -> nearer)
                .ifPresent(
                        end -> new Navigator(viewState).viewFrom(end.axis.unit().times(end.side)));
    }

    private List<End> endsFarthestFirst() {
        Camera camera = viewState.camera.get();
        List<End> ends = new ArrayList<>();
        for (Axis axis : Axis.values()) {
            for (int side : new int[] {-1, 1}) {
                Pixel at = new Pixel(
                        SIZE / 2 + side * ARM * camera.right().get(axis),
                        SIZE / 2 - side * ARM * camera.screenUp().get(axis));
                ends.add(new End(axis, side, at, side * camera.forward().get(axis)));
            }
        }
        ends.sort(Comparator.comparingDouble(End::depth).reversed());
        return ends;
    }
}
