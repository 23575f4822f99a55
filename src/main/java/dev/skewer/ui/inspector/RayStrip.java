package dev.skewer.ui.inspector;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.Pick;
import dev.skewer.model.SceneObject;
import dev.skewer.picking.Hit;
import dev.skewer.ui.viewport.paint.Fx;
import dev.skewer.ui.viewport.paint.Inks;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** The ray to scale: solid where it runs inside an object, in that object's colour, and a thin line through the air. */
public final class RayStrip extends Pane {
    private static final double SIDE = 10;
    private static final double BAR_TOP = 3;
    private static final double BAR_HEIGHT = 13;
    private static final double PIXELS_PER_TICK = 110;

    private final Canvas canvas = new Canvas();
    private Runnable repaint = () -> {};
    private List<HitRow> rows = List.of();
    private double start;
    private double length = 1;

    public RayStrip() {
        canvas.setManaged(false);
        getChildren().add(canvas);
        setAccessibleText("Solid and empty stretches along the ray, to scale");
        layoutBoundsProperty().addListener((property, old, bounds) -> {
            canvas.setWidth(bounds.getWidth());
            canvas.setHeight(bounds.getHeight());
            repaint.run();
        });
    }

    /** Reports the object whose stretch the pointer is on. */
    void pointAt(Consumer<Optional<String>> spotlight) {
        setOnMouseMoved(event -> spotlight.accept(rows.stream()
                .filter(row -> event.getX() >= xOf(row.hit().distance()) - 2
                        && event.getX() <= xOf(row.hit().exit()) + 2)
                .map(row -> row.placed().id())
                .reduce((earlier, later) -> later)));
        setOnMouseExited(event -> spotlight.accept(Optional.empty()));
    }

    void show(Optional<Pick> pick, List<HitRow> hits, DistanceMode mode, LengthUnit unit, boolean lightTheme) {
        rows = hits;
        start = Math.min(
                0, hits.stream().mapToDouble(row -> row.hit().distance()).min().orElse(0));
        length =
                1.04 * (hits.stream().mapToDouble(row -> row.hit().exit()).max().orElse(0) - start);
        repaint = () -> {
            GraphicsContext paint = canvas.getGraphicsContext2D();
            paint.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
            if (pick.isPresent() && length > 0) {
                Color ink = Inks.plain(lightTheme);
                paintScale(paint, pick.get(), mode, unit, ink);
                rows.forEach(row -> paintHit(paint, row, ink));
            }
        };
        repaint.run();
    }

    private double xOf(double distance) {
        return SIDE + (distance - start) / length * (getWidth() - 2 * SIDE);
    }

    private void paintHit(GraphicsContext paint, HitRow row, Color ink) {
        SceneObject object = row.placed().object();
        paint.setFill(Fx.color(object.colorOrNeutral())
                .deriveColor(0, 1, 1, object.role().isObstacle() ? 1 : 0.3));
        for (Hit.Stretch stretch : row.hit().inside()) {
            paint.fillRect(xOf(stretch.from()), BAR_TOP, xOf(stretch.to()) - xOf(stretch.from()), BAR_HEIGHT);
        }
        paint.setFill(ink);
        row.hit()
                .crossings()
                .forEach(distance -> paint.fillRect(Math.floor(xOf(distance)), BAR_TOP - 1, 1, BAR_HEIGHT + 2));
    }

    private void paintScale(GraphicsContext paint, Pick pick, DistanceMode mode, LengthUnit unit, Color ink) {

        double first = pick.distance(start, mode);
        double span = pick.distance(start + length, mode) - first;
        double rough = span / unit.metres() * PIXELS_PER_TICK / Math.max(PIXELS_PER_TICK, getWidth());
        double decade = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = unit.metres() * decade * (rough / decade < 1.5 ? 1 : rough / decade < 3.5 ? 2 : 5);
        paint.setFill(ink.deriveColor(0, 1, 1, 0.8));
        paint.fillRect(SIDE, BAR_TOP + Math.floor(BAR_HEIGHT / 2), getWidth() - 2 * SIDE, 1);
        paint.setFont(Font.font(10));
        for (double tick = Math.ceil(first / step); tick * step <= first + span; tick++) {
            double x = Math.floor(xOf(start + (tick * step - first) / span * length));
            paint.fillRect(x, BAR_TOP + BAR_HEIGHT + 2, 1, 10);
            if (x < getWidth() - 45) {
                paint.fillText(unit.formatShort(tick * step), x + 4, BAR_TOP + BAR_HEIGHT + 12);
            }
        }
    }
}
