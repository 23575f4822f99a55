package dev.skewer.output.sheet;

import dev.skewer.base.jobs.Job;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a sheet as DXF 2007, in the model's metres and at its coordinates. What belongs to the paper is enlarged to match. */
public final class DxfWriter implements Figure.Painter<IOException> {
    /** The only widths that DXF has, in hundredths of a millimetre. */
    private static final int[] WEIGHTS = {
        5, 9, 13, 15, 18, 20, 25, 30, 35, 40, 50, 53, 60, 70, 80, 90, 100, 106, 120, 140, 158, 200, 211
    };

    private final DxfTags tags;
    private final Space model;
    private final Space space;
    private final String layer;

    private DxfWriter(DxfTags tags, Space model, Sheet.Layer layer) {
        this.tags = tags;
        this.model = model;
        this.space = layer.space();
        this.layer = nameOf(layer);
    }

    public static void write(Sheet sheet, Writer out) throws IOException {
        DxfTags tags = new DxfTags(out);
        tags.begin(sheet, sheet.layers().stream().map(DxfWriter::nameOf).toList());
        for (Sheet.Layer layer : sheet.layers()) {
            DxfWriter writer = new DxfWriter(tags, sheet.model(), layer);
            for (Figure figure : layer.figures()) {
                figure.paintOn(writer);
            }
        }
        tags.end();
    }

    @Override
    public void strokes(Figure.Strokes strokes) throws IOException {
        Pen pen = strokes.pen();
        int weight = IntStream.of(WEIGHTS)
                .filter(known -> known >= 100 * pen.width() - 1)
                .findFirst()
                .orElse(WEIGHTS[WEIGHTS.length - 1]);
        for (double[] line : strokes.lines()) {
            begin("LWPOLYLINE", pen.ink());
            if (pen.dash() > 0) {
                tags.put(6, DxfTags.DASHED, 48, pen.dash() / model.millimetres());
            }
            tags.put(370, weight, 100, "AcDbPolyline", 90, line.length / 2, 70, strokes.closed() ? 1 : 0);
            points(line);
        }
    }

    @Override
    public void fill(Figure.Fill fill) throws IOException {
        // White only clears the paper behind text. On a CAD program's black screen it would hide the text.
        if (fill.ink().rgb() == Ink.WHITE.rgb()) {
            return;
        }
        for (List<double[]> area : fill.areas()) {
            begin("HATCH", fill.ink());
            tags.put(100, "AcDbHatch", 10, 0, 20, 0, 30, 0, 210, 0, 220, 0, 230, 1);
            tags.put(2, "SOLID", 70, 1, 71, 0, 91, area.size());
            for (int ring = 0; ring < area.size(); ring++) {
                tags.put(92, ring == 0 ? 3 : 2, 72, 0, 73, 1, 93, area.get(ring).length / 2);
                points(area.get(ring));
                tags.put(97, 0);
            }
            tags.put(75, 0, 76, 1, 98, 0);
        }
    }

    @Override
    public void text(Figure.Text text) throws IOException {
        TextStyle style = text.style();
        double x = x(text.x());
        double y = y(text.y());
        double before = style.align().share() * Lettering.width(text.text(), style.size()) / model.millimetres();
        begin("TEXT", style.ink());
        tags.put(100, "AcDbText");
        tags.put(10, x - before * Math.cos(text.angle()), 20, y - before * Math.sin(text.angle()), 30, 0);
        tags.put(40, style.size() * Lettering.CAPITALS / model.millimetres());
        tags.put(1, escaped(text.text()), 50, Math.toDegrees(text.angle()), 7, DxfTextStyle.of(text.text()).title);
        tags.put(72, (int) (2 * style.align().share()), 11, x, 21, y, 31, 0, 100, "AcDbText");
    }

    /** Black is left to the layer, whose colour is black on paper and white on a black screen. */
    private void begin(String kind, Ink ink) throws IOException {
        Job.checkCancelled();
        tags.entity(kind, layer);
        if (ink.rgb() != Ink.BLACK.rgb()) {
            tags.put(420, ink.rgb());
        }
        if (ink.opacity() < 1) {
            tags.put(440, 0x02000000 | (int) Math.round(255 * ink.opacity()));
        }
    }

    private void points(double[] line) throws IOException {
        for (int at = 0; at < line.length; at += 2) {
            tags.put(10, x(line[at]), 20, y(line[at + 1]));
        }
    }

    private double x(double x) {
        return model.xAt(space.paperX(x));
    }

    private double y(double y) {
        return model.yAt(space.paperY(y));
    }

    private static String nameOf(Sheet.Layer layer) {
        return layer.name().replaceAll("[<>/\\\\\":;?*|=`,\\p{Cc}]", "_");
    }

    /** So that nothing in a user's text is read as a code: {@code ^J}, {@code %%d} or {@code \\U+0041}. */
    private static String escaped(String text) {
        String plain = text.replace("^", "^ ").replaceAll("\\\\(?=[UuMm]\\+)", "\\\\U+005C");
        return plain.contains("%%") ? plain.replace("%", "%%%") : plain;
    }
}
