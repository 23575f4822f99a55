package dev.skewer.output.plan;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Unit;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Lettering;
import dev.skewer.output.sheet.Pen;
import dev.skewer.output.sheet.TextStyle;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;

/** The frame of a sheet and the strip along its foot: legend, scale bar and title block. In millimetres. */
final class TitleBlock {
    private static final double MARGIN = 10;
    private static final double HEIGHT = 24;
    private static final double FIELDS_HEIGHT = 9;

    /** The room for the north arrow, and the width of the box for the sheet's number. */
    private static final double COMPASS = 14;

    private static final double NUMBER_BOX = 24;
    private static final double KEY_ROW = 5.5;
    private static final Pen FRAME = Pen.of(Ink.BLACK, 0.5);
    private static final Pen RULE = Pen.of(Ink.BLACK, 0.18);
    private static final TextStyle CAPTION = TextStyle.of(1.9).in(Ink.GREY);
    private static final TextStyle NOTE = TextStyle.of(2.5);

    private final double width;
    private final double height;
    /** Where the title block starts. */
    private final double left;

    private final List<Figure> legend = new ArrayList<>();
    private final double legendTop;

    /** The text of one box, and its share of the row's width. */
    record Field(String caption, String text, double share) {}

    TitleBlock(double width, double height, List<PlanLayer.Key> keys) {
        this.width = width;
        this.height = height;
        left = width - MARGIN - Math.min(170, 0.64 * (width - 2 * MARGIN));
        // Two rows fit over the scale bar. More go above the strip, where they have the sheet's whole width.
        List<List<PlanLayer.Key>> rows = rowsOf(keys, left - MARGIN - 6 - COMPASS);
        boolean inStrip = rows.size() <= 2;
        rows = inStrip ? rows : rowsOf(keys, width - 2 * MARGIN - 6);
        legendTop = MARGIN + HEIGHT + (inStrip ? 0 : 1.5 + KEY_ROW * rows.size());
        double y = legendTop - 0.5;
        for (List<PlanLayer.Key> row : rows) {
            y -= inStrip ? KEY_ROW - 0.5 : KEY_ROW;
            double x = MARGIN + 4;
            for (PlanLayer.Key key : row) {
                addKey(key, x, y);
                x += widthOf(key);
            }
        }
    }

    /** What is left for the drawing. */
    Envelope drawingArea() {
        return new Envelope(MARGIN + 1, width - MARGIN - 1, legendTop + 1, height - MARGIN - 1);
    }

    List<Figure> figures(
            String title, String project, String number, List<Field> fields, PlanScale scale, LengthUnit unit) {
        double right = width - MARGIN;
        double middle = MARGIN + FIELDS_HEIGHT;
        double top = MARGIN + HEIGHT;
        List<Figure> figures = new ArrayList<>(legend);
        figures.add(new Figure.Strokes(
                List.of(Figure.rectangle(MARGIN, MARGIN, right - MARGIN, height - 2 * MARGIN)), true, FRAME));
        figures.add(Figure.line(FRAME, MARGIN, top, right, top));
        figures.add(Figure.line(FRAME, left, MARGIN, left, top));
        figures.add(Figure.line(RULE, left, middle, right, middle));
        double room = right - left - 6;
        if (!number.isEmpty()) {
            room -= NUMBER_BOX;
            figures.add(Figure.line(RULE, right - NUMBER_BOX, middle, right - NUMBER_BOX, top));
            figures.add(new Figure.Text("SHEET", right - NUMBER_BOX + 1.5, top - 2.6, CAPTION));
            figures.add(fitted(
                    number,
                    right - NUMBER_BOX + 2.5,
                    middle + 3,
                    TextStyle.of(7).inBold(),
                    NUMBER_BOX - 5));
        }
        if (!project.isBlank()) {
            figures.add(fitted(project, left + 3, top - 4.8, TextStyle.of(3.2), room));
        }
        figures.add(fitted(
                title,
                left + 3,
                middle + (project.isBlank() ? 5.5 : 3),
                TextStyle.of(5.5).inBold(),
                room));
        double shares = fields.stream().mapToDouble(Field::share).sum();
        double x = left;
        for (Field field : fields) {
            double box = (right - left) * field.share / shares;
            figures.add(Figure.line(RULE, x, MARGIN, x, middle));
            figures.add(new Figure.Text(field.caption, x + 1.5, middle - 2.6, CAPTION));
            if (!field.text.isBlank()) {
                figures.add(fitted(field.text, x + 1.5, MARGIN + 1.9, TextStyle.of(3.2), box - 3));
            }
            x += box;
        }
        addScaleBar(scale, unit, figures);
        return figures;
    }

    /** {@code north} is turned clockwise from the top of the sheet, in degrees. */
    List<Figure> northArrow(double north) {
        PlanPoint centre = new PlanPoint(left - COMPASS / 2 - 1, -(MARGIN + HEIGHT / 2));
        PlanPoint up = new PlanPoint(0, -1).turned(-Math.toRadians(north));
        PlanPoint tip = centre.plus(up.times(3.2));
        PlanPoint notch = centre.minus(up.times(3));
        PlanPoint foot = centre.minus(up.times(4.8));
        PlanPoint wing = up.left().times(2.4);
        PlanPoint letter = centre.plus(up.times(5.4));
        return List.of(
                Figure.Fill.of(SectionMarks.flat(tip, foot.plus(wing), notch), Ink.BLACK),
                new Figure.Strokes(
                        List.of(SectionMarks.flat(tip, foot.plus(wing), notch, foot.minus(wing))), true, RULE),
                new Figure.Text(
                        "N",
                        letter.x(),
                        -letter.z() - 1.1,
                        TextStyle.of(3.2).inBold().aligned(TextStyle.Align.CENTRE)));
    }

    /** Smaller if it is too long, and shortened if that is not enough. */
    private static Figure fitted(String text, double x, double y, TextStyle style, double room) {
        double size = Math.max(
                0.6 * style.size(), style.size() * Math.min(1, 0.99 * room / Lettering.width(text, style.size())));
        return new Figure.Text(Lettering.shortened(text, size, room), x, y, style.sized(size));
    }

    /** Five round steps, black and white by turns. */
    private void addScaleBar(PlanScale scale, LengthUnit unit, List<Figure> figures) {
        double longest = Math.min(110, left - MARGIN - 18 - COMPASS) / 5 / scale.millimetres();
        Unit marked = unit == LengthUnit.FEET
                ? (longest < Unit.FOOT.factor() ? Unit.INCH : Unit.FOOT)
                : longest < 0.1 ? Unit.MILLIMETRE : longest < 1000 ? Unit.METRE : Unit.KILOMETRE;
        double most = longest / marked.factor();
        double decade = Math.pow(10, Math.floor(Math.log10(most)));
        double step = decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
        double length = step * marked.factor() * scale.millimetres();
        double x = MARGIN + 4;
        double y = MARGIN + 6;
        for (int mark = 0; mark <= 5; mark++) {
            if (mark % 2 == 0) {
                figures.add(Figure.Fill.of(Figure.rectangle(x + mark * length, y, length, 1.6), Ink.BLACK));
            }
            String number = Decimals.upTo(mark * step, 6);
            if (mark % 5 == 0 || Lettering.width(number, NOTE.size()) < length - 1.5) {
                figures.add(new Figure.Text(number, x + mark * length, y - 3.2, NOTE.aligned(TextStyle.Align.CENTRE)));
            }
        }
        figures.add(new Figure.Strokes(List.of(Figure.rectangle(x, y, 5 * length, 1.6)), true, RULE));
        figures.add(new Figure.Text(marked.symbol(), x + 5 * length + 2, y, NOTE));
    }

    private void addKey(PlanLayer.Key key, double x, double y) {
        double[] box = Figure.rectangle(x, y, 6, 2.8);
        Ink fill = key.fill();
        Pen pen = key.pen();
        if (fill != null) {
            legend.add(Figure.Fill.of(box, fill));
        }
        if (pen != null) {
            legend.add(
                    fill == null
                            ? Figure.line(pen, x, y + 1.4, x + 6, y + 1.4)
                            : new Figure.Strokes(List.of(box), true, pen));
        }
        legend.add(new Figure.Text(textOf(key), x + 7.5, y + 0.5, NOTE));
    }

    private static List<List<PlanLayer.Key>> rowsOf(List<PlanLayer.Key> keys, double room) {
        List<List<PlanLayer.Key>> rows = new ArrayList<>();
        double used = room;
        for (PlanLayer.Key key : keys) {
            if (used + widthOf(key) > room) {
                rows.add(new ArrayList<>());
                used = 0;
            }
            rows.get(rows.size() - 1).add(key);
            used += widthOf(key);
        }
        return rows;
    }

    private static String textOf(PlanLayer.Key key) {
        return Lettering.shortened(key.text(), NOTE.size(), 48);
    }

    private static double widthOf(PlanLayer.Key key) {
        return 11.5 + Lettering.width(textOf(key), NOTE.size());
    }
}
