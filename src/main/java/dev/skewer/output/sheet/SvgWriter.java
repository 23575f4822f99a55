package dev.skewer.output.sheet;

import dev.skewer.base.jobs.Job;
import java.io.IOException;
import java.io.Writer;
import java.text.Bidi;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Writes a sheet as SVG in millimetres, with a group for each layer. Text stays text. */
public final class SvgWriter implements Figure.Painter<IOException> {
    /** XML parsers refuse very long attributes. */
    private static final int POINTS_IN_A_PATH = 20_000;

    private final Writer out;
    private final double height;
    private Space space = Space.PAPER;

    private SvgWriter(Writer out, double height) {
        this.out = out;
        this.height = height;
    }

    public static void write(Sheet sheet, Writer out) throws IOException {
        String width = number(sheet.width());
        String height = number(sheet.height());
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\""
                + width + "mm\" height=\"" + height
                + "mm\" viewBox=\"0 0 " + width + " " + height
                + "\" font-family=\"'Liberation Sans', Arial, Helvetica, sans-serif\""
                + " fill-rule=\"evenodd\" stroke-miterlimit=\"3\">\n<title>"
                + escaped(Lettering.printable(sheet.title())) + "</title>\n"
                + "<rect width=\"" + width + "\" height=\"" + height + "\" fill=\"#ffffff\"/>\n");
        SvgWriter writer = new SvgWriter(out, sheet.height());
        Map<String, Integer> uses = new HashMap<>();
        for (Sheet.Layer layer : sheet.layers()) {
            int use = uses.merge(layer.name(), 1, Integer::sum);
            out.write("<g id=\"" + escaped(layer.name()) + (use > 1 ? "-" + use : "") + "\">\n");
            writer.space = layer.space();
            for (Figure figure : layer.figures()) {
                figure.paintOn(writer);
            }
            out.write("</g>\n");
        }
        out.write("</svg>\n");
    }

    @Override
    public void strokes(Figure.Strokes strokes) throws IOException {
        Pen pen = strokes.pen();
        paths(
                "fill=\"none\" " + paint("stroke", pen.ink()) + " stroke-width=\"" + number(pen.width()) + "\" "
                        + (pen.dash() > 0
                                ? "stroke-dasharray=\"" + number(pen.dash()) + " " + number(pen.dash() / 2) + "\""
                                : "stroke-linecap=\"round\""),
                strokes.lines().stream().map(List::of).iterator(),
                strokes.closed());
    }

    @Override
    public void fill(Figure.Fill fill) throws IOException {
        paths(paint("fill", fill.ink()), fill.areas().iterator(), true);
    }

    @Override
    public void text(Figure.Text text) throws IOException {
        TextStyle style = text.style();
        String at = point(text.x(), text.y());
        // A right-to-left name is ordered as such, and still starts or ends where its alignment says.
        boolean backwards = !new Bidi(text.text(), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
        String anchor =
                switch (style.align()) {
                    case LEFT -> backwards ? "end" : "start";
                    case CENTRE -> "middle";
                    case RIGHT -> backwards ? "start" : "end";
                };
        out.write("<text transform=\"translate(" + at + ")"
                + (text.angle() == 0 ? "" : " rotate(" + number(-Math.toDegrees(text.angle())) + ")")
                + "\" font-size=\"" + number(style.size()) + "\" text-anchor=\"" + anchor + "\" "
                + paint("fill", style.ink())
                + (style.bold()
                        ? " " + paint("stroke", style.ink()) + " stroke-width=\""
                                + number(TextStyle.BOLD * style.size()) + "\""
                        : "")
                + (backwards ? " direction=\"rtl\"" : "") + ">"
                + escaped(text.text()) + "</text>\n");
    }

    /** The lines of one group stay in one path, so that holes stay holes. */
    private void paths(String attributes, Iterator<List<double[]>> groups, boolean closed) throws IOException {
        while (groups.hasNext()) {
            Job.checkCancelled();
            out.write("<path " + attributes + " d=\"");
            for (int points = 0; points < POINTS_IN_A_PATH && groups.hasNext(); ) {
                for (double[] line : groups.next()) {
                    for (int at = 0; at < line.length; at += 2) {
                        out.append(at == 0 ? 'M' : 'L').write(point(line[at], line[at + 1]));
                    }
                    out.write(closed ? "Z" : "");
                    points += line.length / 2;
                }
            }
            out.write("\"/>\n");
        }
    }

    private String point(double x, double y) {
        return number(space.paperX(x)) + " " + number(height - space.paperY(y));
    }

    private static String paint(String kind, Ink ink) {
        return String.format("%s=\"#%06x\"", kind, ink.rgb())
                + (ink.opacity() < 1 ? " " + kind + "-opacity=\"" + number(ink.opacity()) + "\"" : "");
    }

    private static String number(double value) {
        return Digits.of(value, 3);
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
