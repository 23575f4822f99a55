package dev.skewer.output.sheet;

import dev.skewer.base.jobs.Job;
import java.awt.Color;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/** One page of a {@link PdfFile}, in millimetres from its lower left corner. */
public final class PdfPage {

    /** Viewers slow down on longer paths. */
    private static final int LINES_IN_A_PATH = 200;

    private static final int PLACES = 5;

    private final PDDocument document;
    private final PDPageContentStream content;
    private final PDFont font;
    private final Map<Double, PDExtendedGraphicsState> opacities = new HashMap<>();
    private final StringBuilder missing = new StringBuilder();

    PdfPage(PDDocument document, PDPage page, PDFont font) throws IOException {
        this.document = document;
        this.font = font;
        content = new PDPageContentStream(document, page);
        float scale = (float) PdfFile.POINTS_PER_MILLIMETRE;
        content.transform(Matrix.getScaleInstance(scale, scale));
        content.setMiterLimit(3);
    }

    public void draw(Figure... figures) throws IOException {
        draw(List.of(figures), Space.PAPER);
    }

    public void draw(List<? extends Figure> figures, Space space) throws IOException {
        new Painter(space).paint(figures);
    }

    /** Stretches a picture over a rectangle, given from its lower left corner. */
    public void picture(BufferedImage image, double x, double y, double width, double height) throws IOException {
        content.drawImage(
                LosslessFactory.createFromImage(document, image), (float) x, (float) y, (float) width, (float) height);
    }

    String missing() {
        return missing.toString();
    }

    void finish() throws IOException {
        content.close();
    }

    private void use(Ink ink) throws IOException {
        Color color = new Color(ink.rgb());
        content.setStrokingColor(color);
        content.setNonStrokingColor(color);
        if (ink.opacity() < 1) {
            content.setGraphicsStateParameters(opacities.computeIfAbsent(ink.opacity(), opacity -> {
                PDExtendedGraphicsState state = new PDExtendedGraphicsState();
                state.setStrokingAlphaConstant(opacity.floatValue());
                state.setNonStrokingAlphaConstant(opacity.floatValue());
                return state;
            }));
        }
    }

    private final class Painter implements Figure.Painter<IOException> {
        private final Space space;
        private final StringBuilder path = new StringBuilder();

        Painter(Space space) {
            this.space = space;
        }

        /** Each figure begins with the page's own transform, ink and dashes. */
        @Override
        public void paint(List<? extends Figure> figures) throws IOException {
            for (Figure figure : figures) {
                content.saveGraphicsState();
                figure.paintOn(this);
                content.restoreGraphicsState();
            }
        }

        @Override
        public void strokes(Figure.Strokes strokes) throws IOException {
            Pen pen = strokes.pen();
            use(pen.ink());
            content.setLineWidth((float) pen.width());
            content.setLineCapStyle(pen.dash() > 0 ? 0 : 1);
            if (pen.dash() > 0) {
                content.setLineDashPattern(new float[] {(float) pen.dash(), (float) pen.dash() / 2}, 0);
            }
            int count = 0;
            for (double[] line : strokes.lines()) {
                trace(line, strokes.closed());
                if (++count % LINES_IN_A_PATH == 0 || count == strokes.lines().size()) {
                    content.stroke();
                    Job.checkCancelled();
                }
            }
        }

        @Override
        public void fill(Figure.Fill fill) throws IOException {
            use(fill.ink());
            int count = 0;
            for (List<double[]> area : fill.areas()) {
                for (double[] ring : area) {
                    trace(ring, true);
                }
                if (++count % LINES_IN_A_PATH == 0 || count == fill.areas().size()) {
                    content.fillEvenOdd();
                    Job.checkCancelled();
                }
            }
        }

        @Override
        public void text(Figure.Text text) throws IOException {
            TextStyle style = text.style();
            use(style.ink());
            Matrix placed = Matrix.getRotateInstance(text.angle(), x(text.x()), y(text.y()));
            placed.translate((float) (-style.align().share() * Lettering.width(text.text(), style.size())), 0);
            content.transform(placed);
            content.setLineJoinStyle(1);
            content.setLineWidth((float) (TextStyle.BOLD * style.size()));
            if (Lettering.isPlain(text.text())) {
                show(text.text(), style.size(), style.bold() ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
            } else {
                outline(text.text(), style);
            }
        }

        private void show(String text, double size, RenderingMode mode) throws IOException {
            content.beginText();
            content.setFont(font, (float) size);
            content.setRenderingMode(mode);
            content.showText(text);
            content.endText();
        }

        /** The outlines, and over them an unseen letter that stands for the text when it is searched or copied. */
        private void outline(String text, TextStyle style) throws IOException {
            ShapedText shaped = ShapedText.of(text);
            missing.append(shaped.missing());
            float size = (float) style.size();
            float[] point = new float[6];
            PathIterator segments = shaped.outline().getPathIterator(null, 0.002);
            boolean inked = !segments.isDone();
            for (; !segments.isDone(); segments.next()) {
                switch (segments.currentSegment(point)) {
                    case PathIterator.SEG_MOVETO -> content.moveTo(point[0] * size, point[1] * size);
                    case PathIterator.SEG_CLOSE -> content.closePath();
                    default -> content.lineTo(point[0] * size, point[1] * size);
                }
            }
            if (inked && style.bold()) {
                content.fillAndStroke();
            } else if (inked) {
                content.fill();
            }
            beginSpan(text);
            content.setHorizontalScaling((float) (100 * Math.max(shaped.advance(), 0.1) / Lettering.width("?", 1)));
            show("?", size, RenderingMode.NEITHER);
            content.endMarkedContent();
        }

        /** Written in place: PDFBox would put it among the page's resources, where Poppler does not look for it. */
        @SuppressWarnings("deprecation")
        private void beginSpan(String text) throws IOException {
            content.appendRawCommands("/Span <</ActualText <"
                    + HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_16)) + ">>> BDC\n");
        }

        /** A plan has millions of points, and PDFBox's own methods write each in six pieces. */
        @SuppressWarnings("deprecation")
        private void trace(double[] points, boolean closed) throws IOException {
            path.setLength(0);
            for (int at = 0; at < points.length; at += 2) {
                append(x(points[at]));
                append(y(points[at + 1]));
                path.append(at == 0 ? "m\n" : "l\n");
            }
            content.appendRawCommands(path.append(closed ? "h\n" : "").toString());
        }

        private void append(float number) {
            Digits.append(number, PLACES, path).append(' ');
        }

        private float x(double x) {
            return (float) space.paperX(x);
        }

        private float y(double y) {
            return (float) space.paperY(y);
        }
    }
}
