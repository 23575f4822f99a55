package dev.skewer.output.plan;

import dev.skewer.model.document.NumberedSheet;
import dev.skewer.model.document.SectionLine;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Pen;
import dev.skewer.output.sheet.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** Marks on a plan where its sections are cut and its elevations seen from, each with the number of its sheet. */
final class SectionMarks {
    /** Of a mark's circle, and the room for a dimension's number between that and the drawing; in millimetres. */
    private static final double RADIUS = 4;

    private static final double CLEAR = 5;

    private static final Pen LINE = Pen.of(Ink.BLACK, 0.18);
    private static final TextStyle TEXT = TextStyle.of(2.3).aligned(TextStyle.Align.CENTRE);

    private final List<Figure> figures = new ArrayList<>();
    private final double step;

    private SectionMarks(double step) {
        this.step = step;
    }

    /** Round a drawing with these bounds, on which a millimetre is {@code step} metres. */
    static PlanLayer of(List<NumberedSheet> sheets, Envelope drawn, double step) {
        SectionMarks marks = new SectionMarks(step);
        for (NumberedSheet sheet : sheets) {
            SectionLine line = sheet.line();
            if (line != null && sheet.drawing().printed() && !drawn.isNull()) {
                marks.add(sheet, line, drawn);
            }
        }
        return new PlanLayer(Plan.SECTION_MARKS, marks.figures, false, List.of());
    }

    private void add(NumberedSheet sheet, SectionLine line, Envelope drawn) {
        PlanPoint centre = new PlanPoint(drawn.centre().x, -drawn.centre().y);
        if (sheet.letter().isEmpty()) {
            // Off the middle, where a section and the overall dimension's number are likely to be.
            PlanPoint aside = line.along().times(-0.6 * reach(drawn, line.along()));
            PlanPoint back = line.ahead().times(-reach(drawn, line.ahead()) - (CLEAR + 1.4 * RADIUS) * step);
            addHead(centre.plus(aside).plus(back), line, sheet);
            return;
        }
        // The cut runs right through, however short the line was drawn.
        PlanPoint middle =
                line.from().plus(line.along().times(centre.minus(line.from()).dot(line.along())));
        double half = reach(drawn, line.along()) + CLEAR * step;
        figures.add(Figure.line(
                LINE.dashed(4),
                flat(
                        middle.minus(line.along().times(half)),
                        middle.plus(line.along().times(half)))));
        for (int side : new int[] {-1, 1}) {
            addHead(middle.plus(line.along().times(side * (half + RADIUS * step))), line, sheet);
        }
    }

    private static double reach(Envelope drawn, PlanPoint direction) {
        return (Math.abs(direction.x()) * drawn.getWidth() + Math.abs(direction.z()) * drawn.getHeight()) / 2;
    }

    /** A circle on a black arrowhead that points the way of the view. */
    private void addHead(PlanPoint at, SectionLine line, NumberedSheet sheet) {
        double radius = RADIUS * step;
        PlanPoint wing = line.along().times(Math.sqrt(2) * radius);
        double[] circle = flat(IntStream.range(0, 32)
                .mapToObj(corner -> at.plus(new PlanPoint(radius, 0).turned(corner * Math.PI / 16)))
                .toArray(PlanPoint[]::new));
        figures.add(Figure.Fill.of(flat(at.minus(wing), at.plus(wing), at.plus(wing.left())), Ink.BLACK));
        figures.add(Figure.Fill.of(circle, Ink.WHITE));
        figures.add(new Figure.Strokes(List.of(circle), true, LINE));
        if (sheet.letter().isEmpty()) {
            figures.add(new Figure.Text(sheet.number(), at.x(), -at.z() - 0.8 * step, TEXT));
        } else {
            figures.add(new Figure.Text(
                    sheet.letter(),
                    at.x(),
                    -at.z() + 0.4 * step,
                    TEXT.sized(3.2).inBold()));
            figures.add(new Figure.Text(sheet.number(), at.x(), -at.z() - 2.3 * step, TEXT));
        }
    }

    /** Plan points as a drawing has them. */
    static double[] flat(PlanPoint... points) {
        return Stream.of(points)
                .flatMapToDouble(point -> DoubleStream.of(point.x(), -point.z()))
                .toArray();
    }
}
