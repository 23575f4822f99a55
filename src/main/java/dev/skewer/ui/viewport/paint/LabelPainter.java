package dev.skewer.ui.viewport.paint;

import dev.skewer.geometry.Pixel;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Draws text on dark plates. A label that finds no room is left out. */
final class LabelPainter {
    private static final Font FONT = Font.font(11.5);
    private static final double PADDING = 6;
    private static final double CAPTION_SCALE = 0.87;
    private static final Font CAPTION_FONT = Font.font(FONT.getSize() * CAPTION_SCALE);
    private static final double CAPTION_HEIGHT = 12;

    private final GraphicsContext canvas;
    private final LabelLayout layout;
    private final Text ruler = new Text();

    LabelPainter(GraphicsContext canvas, LabelLayout layout) {
        this.canvas = canvas;
        this.layout = layout;
        ruler.setFont(FONT);
    }

    void above(Pixel at, String text, Color color) {
        layout.above(at, widthOf(text)).ifPresent(plate -> paint(plate, text, color));
    }

    void beside(Pixel at, String text, Color color) {
        layout.beside(at, widthOf(text)).ifPresent(plate -> paint(plate, text, color));
    }

    /** Writes on the middle of a line, if that has room. Such text never moves aside, since it would then seem to belong to another. */
    void along(List<Pixel> ends, String text, Color color) {
        double width = (widthOf(text) - 2 * PADDING) * CAPTION_SCALE + 4;
        if (ends.isEmpty() || ends.get(0).distanceTo(ends.get(1)) < width) {
            return;
        }
        double dx = ends.get(1).x() - ends.get(0).x();
        double dy = ends.get(1).y() - ends.get(0).y();
        // It reads from the left, or from below.
        double angle = Math.abs(dx) < 0.5 ? -Math.PI / 2 : Math.atan(dy / dx);
        double x = Math.rint(ends.get(0).x() + dx / 2);
        double y = Math.rint(ends.get(0).y() + dy / 2);
        double across = width * Math.abs(Math.cos(angle)) + CAPTION_HEIGHT * Math.abs(Math.sin(angle));
        double down = width * Math.abs(Math.sin(angle)) + CAPTION_HEIGHT * Math.abs(Math.cos(angle));
        layout.take(new Rectangle2D(x - across / 2, y - down / 2, across, down));
        canvas.save();
        canvas.translate(x, y);
        canvas.rotate(Math.toDegrees(angle));
        canvas.setFill(Inks.HALO.deriveColor(0, 1, 1, 0.86));
        canvas.fillRoundRect(-width / 2, -CAPTION_HEIGHT / 2, width, CAPTION_HEIGHT, 4, 4);
        canvas.setFont(CAPTION_FONT);
        canvas.setTextBaseline(VPos.CENTER);
        canvas.setFill(color);
        canvas.fillText(text, 2 - width / 2, 0);
        canvas.restore();
    }

    void besideCursor(Pixel at, String text, Color color) {
        paint(layout.besideCursor(at, widthOf(text)), text, color);
    }

    private double widthOf(String text) {
        ruler.setText(oneLine(text));
        return Math.ceil(ruler.getLayoutBounds().getWidth()) + 2 * PADDING;
    }

    private void paint(Rectangle2D plate, String text, Color color) {
        canvas.setFill(Inks.HALO.deriveColor(0, 1, 1, 0.86));
        canvas.fillRoundRect(plate.getMinX(), plate.getMinY(), plate.getWidth(), plate.getHeight(), 8, 8);
        canvas.setFont(FONT);
        canvas.setTextBaseline(VPos.CENTER);
        canvas.setFill(color);
        canvas.fillText(oneLine(text), plate.getMinX() + PADDING, plate.getMinY() + plate.getHeight() / 2);
    }

    private static String oneLine(String text) {
        return text.replace('\n', ' ');
    }
}
