package dev.skewer.viewport.paint;

import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Viewport;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Draws text on dark plates, kept inside the view and clear of each other. */
final class LabelPainter {
    private static final Font FONT = Font.font(11.5);
    private static final double HEIGHT = 19;
    private static final double PADDING = 6;
    private static final int TRIES = 5;

    private final GraphicsContext canvas;
    private final Viewport viewport;
    private final Text ruler = new Text();
    private final List<Rectangle2D> taken = new ArrayList<>();

    LabelPainter(GraphicsContext canvas, Viewport viewport) {
        this.canvas = canvas;
        this.viewport = viewport;
        ruler.setFont(FONT);
    }

    /** Puts the label just above {@code at}, or as near as there is room. With no room it is left out. */
    void above(Pixel at, String text, Color color) {
        double width = widthOf(text);
        for (int attempt = 0; attempt < TRIES; attempt++) {
            int rows = attempt % 2 == 0 ? -attempt / 2 : attempt / 2 + 1;
            double gap = rows > 0 ? 8 : -8;
            Rectangle2D plate = inView(at.x() - width / 2, at.y() + gap + (rows - 1) * (HEIGHT + 1), width);
            if (taken.stream().noneMatch(plate::intersects)) {
                paint(plate, text, color);
                return;
            }
        }
    }

    void besideCursor(Pixel at, String text, Color color) {
        paint(inView(at.x() + 18, at.y() + 18, widthOf(text)), text, color);
    }

    private double widthOf(String text) {
        ruler.setText(oneLine(text));
        return Math.ceil(ruler.getLayoutBounds().getWidth()) + 2 * PADDING;
    }

    private Rectangle2D inView(double x, double y, double width) {
        return new Rectangle2D(
                Math.rint(Math.max(2, Math.min(viewport.width() - width - 2, x))),
                Math.rint(Math.max(2, Math.min(viewport.height() - HEIGHT - 2, y))),
                width,
                HEIGHT);
    }

    private void paint(Rectangle2D plate, String text, Color color) {
        taken.add(plate);
        canvas.setFill(Inks.HALO.deriveColor(0, 1, 1, 0.86));
        canvas.fillRoundRect(plate.getMinX(), plate.getMinY(), plate.getWidth(), HEIGHT, 8, 8);
        canvas.setFont(FONT);
        canvas.setTextBaseline(VPos.CENTER);
        canvas.setFill(color);
        canvas.fillText(oneLine(text), plate.getMinX() + PADDING, plate.getMinY() + HEIGHT / 2);
    }

    private static String oneLine(String text) {
        return text.replace('\n', ' ');
    }
}
