package dev.skewer.ui.viewport.underlay;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.underlay.LineDrawing;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Paints a drawing's text as outlines, which lie on its plane as its lines do. It keeps the outlines for the next picture. */
final class TextPainter {
    private static final double SMALLEST_PIXELS = 2.5;

    /** Of more lines than this in one view, only the largest are painted. */
    private static final int MAX_LINES = 1500;

    private static final int MAX_LINE_LENGTH = 500;

    /** Fonts are loaded only for a drawing that has text. */
    private static final class Glyphs {
        static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 100);
        static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);
        static final double CAPITALS =
                FONT.createGlyphVector(CONTEXT, "H").getVisualBounds().getHeight();
    }

    /** With y up, and capitals 1 high. */
    private record Outline(Path2D.Float path, double advance) {}

    private final Map<String, Outline> outlines = new HashMap<>();

    void paint(Stream<LineDrawing.Text> texts, PlaneProjection projection, IntUnaryOperator inks, BufferedImage image) {
        ToDoubleFunction<LineDrawing.Text> pixels =
                text -> text.height() * projection.scaleAt(new Vec3(text.x(), text.y(), 0));
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        if (outlines.size() > 2 * MAX_LINES) {
            outlines.clear();
        }
        texts.filter(text -> pixels.applyAsDouble(text) >= SMALLEST_PIXELS)
                .sorted(Comparator.comparingDouble(pixels).reversed())
                .limit(MAX_LINES)
                .forEach(text -> {
                    graphics.setColor(new Color(inks.applyAsInt(text.rgb())));
                    projected(text, projection).ifPresent(graphics::fill);
                });
        graphics.dispose();
    }

    /** Empty if part of it is behind the eye. */
    private Optional<Path2D> projected(LineDrawing.Text text, PlaneProjection projection) {
        Outline outline = outlines.computeIfAbsent(text.text(), TextPainter::outlineOf);
        AffineTransform placed = AffineTransform.getTranslateInstance(text.x(), text.y());
        placed.rotate(text.angle());
        placed.scale(
                text.height() * text.stretch() / (text.fitted() && outline.advance > 0 ? outline.advance : 1),
                text.height());
        placed.translate(-text.across() * outline.advance, -text.up());
        Path2D path = new Path2D.Double();
        double[] point = new double[6];
        for (PathIterator segments = outline.path.getPathIterator(placed); !segments.isDone(); segments.next()) {
            int kind = segments.currentSegment(point);
            if (kind == PathIterator.SEG_CLOSE) {
                continue;
            }
            double w = projection.w(point[0], point[1]);
            if (w <= projection.nearest()) {
                return Optional.empty();
            }
            double x = projection.x(point[0], point[1]) / w;
            double y = projection.y(point[0], point[1]) / w;
            if (kind == PathIterator.SEG_MOVETO) {
                path.moveTo(x, y);
            } else {
                path.lineTo(x, y);
            }
        }
        return Optional.of(path);
    }

    private static Outline outlineOf(String text) {
        TextLayout layout = new TextLayout(
                text.substring(0, Math.min(text.length(), MAX_LINE_LENGTH)), Glyphs.FONT, Glyphs.CONTEXT);
        Path2D.Float path = new Path2D.Float();
        path.append(
                layout.getOutline(AffineTransform.getScaleInstance(1 / Glyphs.CAPITALS, -1 / Glyphs.CAPITALS))
                        .getPathIterator(null, 0.006),
                false);
        return new Outline(path, layout.getAdvance() / Glyphs.CAPITALS);
    }
}
