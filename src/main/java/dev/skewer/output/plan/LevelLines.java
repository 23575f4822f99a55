package dev.skewer.output.plan;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.probes.Dimension;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Lettering;
import dev.skewer.output.sheet.Pen;
import dev.skewer.output.sheet.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;

/** The heights on a section or an elevation with these bounds: the ground, each storey's level, and the dimensions between them. */
record LevelLines(Storeys storeys, Envelope drawn) {
    private static final TextStyle TEXT = TextStyle.of(2.6);
    private static final Pen GROUND = Pen.of(Ink.BLACK, 0.7);
    private static final Pen LEVEL = Pen.of(Ink.GREY, 0.13).dashed(3);

    /** In millimetres. */
    private static final double WIDEST_NAME = 34;

    /** From level to level, and on to the top. They stand on the drawing's right side, and are moved off it as it is laid out. */
    List<Dimension.Line> dimensions() {
        double[] heights = DoubleStream.concat(
                        shown().stream().mapToDouble(Storey::elevation), DoubleStream.of(drawn.getMaxY()))
                .toArray();
        return IntStream.range(1, heights.length)
                .mapToObj(upper -> {
                    Vec3 low = new Vec3(drawn.getMaxX(), 0, -heights[upper - 1]);
                    Vec3 high = new Vec3(drawn.getMaxX(), 0, -heights[upper]);
                    return new Dimension.Line(low, high, low, high, low.distanceTo(high));
                })
                .toList();
    }

    /** Their names stand on the left. A millimetre is {@code step} metres. */
    PlanLayer layer(LengthUnit unit, double step) {
        List<Figure> figures = new ArrayList<>();
        double room = shown().stream()
                .mapToDouble(storey -> Lettering.width(nameOf(storey), TEXT.size()))
                .max()
                .orElse(0);
        double left = drawn.getMinX() - (Math.max(room, 14) + 9) * step;
        double lastNamed = Double.NEGATIVE_INFINITY;
        for (Storey storey : shown()) {
            double y = storey.elevation();
            double tip = drawn.getMinX() - 4 * step;
            figures.add(Figure.line(LEVEL, left, y, drawn.getMaxX(), y));
            figures.add(Figure.Fill.of(
                    new double[] {tip, y, tip + 1.4 * step, y + 2.2 * step, tip - 1.4 * step, y + 2.2 * step},
                    Ink.BLACK));
            if (y - lastNamed >= 8 * step) {
                figures.add(new Figure.Text(nameOf(storey), left, y + 4.3 * step, TEXT.inBold()));
                figures.add(new Figure.Text(
                        (y > 0 ? "+" : y == 0 ? "±" : "") + PlanText.numberFor(y, unit), left, y + 1.1 * step, TEXT));
                lastNamed = y;
            }
        }
        if (!shown().isEmpty()) {
            // It stops at the building, so that it does not run through a basement.
            double ground = storeys.at(0).elevation();
            figures.add(Figure.line(GROUND, left, ground, drawn.getMinX(), ground));
            figures.add(Figure.line(GROUND, drawn.getMaxX(), ground, drawn.getMaxX() + 20 * step, ground));
            figures.add(Figure.line(Pen.of(Ink.BLACK, 0.18), drawn.getMinX(), ground, drawn.getMaxX(), ground));
        }
        return new PlanLayer("LEVELS", figures, true, List.of());
    }

    /** The floors that lie at the drawing's height; the one of a scene that has no storeys may be far below it. */
    private List<Storey> shown() {
        return storeys.all().stream()
                .filter(storey -> storey.elevation() < drawn.getMaxY()
                        && storey.elevation() >= drawn.getMinY() - Math.max(Storey.THICKEST_FLOOR, drawn.getHeight()))
                .toList();
    }

    private static String nameOf(Storey storey) {
        return Lettering.shortened(storey.id() == null ? "Floor" : storey.name(), TEXT.size(), WIDEST_NAME);
    }
}
