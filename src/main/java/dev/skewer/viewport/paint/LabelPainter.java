package dev.skewer.viewport.paint;

import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
    private static final double GAP = 8;
    private static final int TRIES = 5;
    private static final double CAPTION_SCALE = 0.87;
    private static final Font CAPTION_FONT = Font.font(FONT.getSize() * CAPTION_SCALE);
    private static final double CAPTION_HEIGHT = 12;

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
        paintFirstFree(placesAbove(at, widthOf(text)), text, color);
    }

    /** As {@link #above}, for a point on a line that runs up the screen: to its right or left first. */
    void beside(Pixel at, String text, Color color) {
        double width = widthOf(text);
        Stream<Rectangle2D> sides =
                Stream.of(at.x() + GAP, at.x() - GAP - width).map(x -> inView(x, at.y() - HEIGHT / 2, width));
        paintFirstFree(Stream.concat(sides, placesAbove(at, width)), text, color);
    }

    /** Above, below, and then a row farther off each time. */
    private Stream<Rectangle2D> placesAbove(Pixel at, double width) {
        return IntStream.range(0, TRIES).mapToObj(attempt -> {
            int rows = attempt % 2 == 0 ? -attempt / 2 : attempt / 2 + 1;
            return inView(at.x() - width / 2, at.y() + (rows > 0 ? GAP : -GAP) + (rows - 1) * (HEIGHT + 1), width);
        });
    }

    private void paintFirstFree(Stream<Rectangle2D> places, String text, Color color) {
        places.filter(plate -> taken.stream().noneMatch(plate::intersects))
                .findFirst()
                .ifPresent(plate -> paint(plate, text, color));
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
        taken.add(new Rectangle2D(x - across / 2, y - down / 2, across, down));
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
