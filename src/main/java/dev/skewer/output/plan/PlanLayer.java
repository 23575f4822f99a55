package dev.skewer.output.plan;

import dev.skewer.model.planar.PlanPoint;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Pen;
import dev.skewer.query.cut.Polylines;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * More to draw on a plan, such as a coverage map or a route. It is handed to {@link Plan#with}, and every format gets
 * it. The plan's scale makes room for it.
 *
 * @param name of its layer in SVG and DXF
 * @param figures in metres, where the world's (x, z) is (x, −z); pens and text are in millimetres on paper
 * @param underneath whether the plan's own lines are drawn over it
 */
public record PlanLayer(
        String name, List<Figure> figures, boolean underneath, List<Key> legend, List<Caption> captions) {
    /** Text that is set in the clearest place near a point. */
    public record Caption(String text, PlanPoint at, Ink ink) {}

    public PlanLayer(String name, List<Figure> figures, boolean underneath, List<Key> legend) {
        this(name, figures, underneath, legend, List.of());
    }

    /** An entry in the legend: a box if it has a fill, and otherwise a line. */
    public record Key(
            String text, @Nullable Ink fill, @Nullable Pen pen) {}

    Envelope bounds() {
        Envelope bounds = new Envelope();
        forEachLine(line -> bounds.expandToInclude(Polylines.boundsOf(line)));
        return bounds;
    }

    /** Its strokes and the rims of its fills. A text counts as the point where it stands. */
    void forEachLine(Consumer<double[]> add) {
        Figure.Painter<RuntimeException> measurer = new Figure.Painter<>() {
            @Override
            public void strokes(Figure.Strokes strokes) {
                strokes.lines().forEach(add);
            }

            @Override
            public void fill(Figure.Fill fill) {
                fill.areas().forEach(area -> area.forEach(add));
            }

            @Override
            public void text(Figure.Text text) {
                add.accept(new double[] {text.x(), text.y()});
            }
        };
        figures.forEach(figure -> figure.paintOn(measurer));
    }
}
