package dev.skewer.ui.viewport.underlay;

import dev.skewer.model.underlay.Dashes;
import dev.skewer.model.underlay.LineDrawing;
import dev.skewer.model.underlay.Underlay;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import org.locationtech.jts.geom.Envelope;

/** Paints a drawing's lines and text as one view sees them, into premultiplied pixels. It runs off the JavaFX thread. */
final class LinePainter {
    private static final double LINE_PIXELS = 1.25;

    private static final int ANNOTATION_STRENGTH = 150;

    private final PlaneProjection projection;
    private final boolean lightTheme;
    private final BufferedImage image;
    private final int[] pixels;
    private final double halfWidth;
    private int ink;
    private int strength;
    private double enter;
    private double leave;
    private Dashes dashes = Dashes.SOLID;

    /** For each end of the piece in hand: how far along its stroke it is, and its w. */
    private double startDistance;

    private double endDistance;
    private double startW;
    private double endW;

    private LinePainter(PlaneProjection projection, boolean lightTheme) {
        this.projection = projection;
        this.lightTheme = lightTheme;
        this.image = new BufferedImage(projection.width, projection.height, BufferedImage.TYPE_INT_ARGB);
        this.pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        this.halfWidth = LINE_PIXELS * projection.density / 2;
    }

    static int[] paint(
            Underlay underlay,
            LineDrawing drawing,
            Envelope window,
            PlaneProjection projection,
            boolean lightTheme,
            TextPainter lettering) {
        LinePainter painter = new LinePainter(projection, lightTheme);
        boolean[] on = new boolean[drawing.layers().size()];
        for (int layer = 0; layer < on.length; layer++) {
            on[layer] = underlay.isOn(drawing.layers().get(layer));
        }
        drawing.strokesIn(window, stroke -> {
            if (on[stroke.layer()]) {
                painter.stroke(stroke);
            }
        });
        lettering.paint(
                drawing.texts().stream()
                        .filter(text -> on[text.layer()] && text.extents().intersects(window)),
                projection,
                painter::readable,
                painter.image);
        return painter.finished();
    }

    /** Colours chosen for a CAD program's black or white ground are shifted until they show on ours. */
    private int readable(int rgb) {
        if (rgb == LineDrawing.FOREGROUND) {
            return lightTheme ? 0x20242b : 0xe6e9ee;
        }
        double luma = (0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 255) + 0.11 * (rgb & 255)) / 255;
        double kept = Math.min(1, lightTheme ? 0.38 / luma : 0.45 / (1 - luma));
        int added = lightTheme ? 0 : (int) (255 * (1 - kept));
        return ((int) ((rgb >> 16) * kept) << 16 | (int) ((rgb >> 8 & 255) * kept) << 8 | (int) ((rgb & 255) * kept))
                + 0x010101 * added;
    }

    private void stroke(LineDrawing.Stroke stroke) {
        ink = readable(stroke.rgb());
        strength = stroke.annotation() ? ANNOTATION_STRENGTH : 255;
        dashes = stroke.dashes();
        double distance0 = 0;
        double distance1 = 0;
        double x0 = 0;
        double y0 = 0;
        double w0 = 0;
        for (int point = 0; point < stroke.points(); point++) {
            double x1 = projection.x(stroke.x(point), stroke.y(point));
            double y1 = projection.y(stroke.x(point), stroke.y(point));
            double w1 = projection.w(stroke.x(point), stroke.y(point));
            if (point > 0) {
                if (!dashes.isSolid()) {
                    distance1 +=
                            Math.hypot(stroke.x(point) - stroke.x(point - 1), stroke.y(point) - stroke.y(point - 1));
                }
                boolean withinPixel = Math.abs(x1 * w0 - x0 * w1) + Math.abs(y1 * w0 - y0 * w1) < w0 * w1;
                if (withinPixel && point < stroke.points() - 1) {
                    continue;
                }
                clipAndDraw(x0, y0, w0, distance0, x1, y1, w1, distance1);
            }
            distance0 = distance1;
            x0 = x1;
            y0 = y1;
            w0 = w1;
        }
    }

    private void clipAndDraw(
            double x0, double y0, double w0, double distance0, double x1, double y1, double w1, double distance1) {
        enter = 0;
        leave = 1;
        clip(w0 - projection.nearest(), w1 - projection.nearest());
        clip(x0, x1);
        clip(y0, y1);
        clip(projection.width * w0 - x0, projection.width * w1 - x1);
        clip(projection.height * w0 - y0, projection.height * w1 - y1);
        if (enter <= leave) {
            startDistance = distance0 + (distance1 - distance0) * enter;
            endDistance = distance0 + (distance1 - distance0) * leave;
            startW = w0 + (w1 - w0) * enter;
            endW = w0 + (w1 - w0) * leave;
            double fromX = (x0 + (x1 - x0) * enter) / startW;
            double fromY = (y0 + (y1 - y0) * enter) / startW;
            double toX = (x0 + (x1 - x0) * leave) / endW;
            double toY = (y0 + (y1 - y0) * leave) / endW;
            if (Math.abs(toX - fromX) >= Math.abs(toY - fromY)) {
                line(fromX, fromY, toX, toY, false);
            } else {
                line(fromY, fromX, toY, toX, true);
            }
        }
    }

    private void clip(double from, double to) {
        if (from < 0 && to < 0) {
            leave = -1;
        } else if (from < 0) {
            enter = Math.max(enter, from / (from - to));
        } else if (to < 0) {
            leave = Math.min(leave, from / (from - to));
        }
    }

    /** Steps along the longer axis, u, and covers the line's width along the other. Java 2D's lines cost far more to set up. */
    private void line(double u0, double v0, double u1, double v1, boolean steep) {
        double slope = u1 == u0 ? 0 : (v1 - v0) / (u1 - u0);
        double reach = halfWidth * Math.sqrt(1 + slope * slope);
        int lastU = Math.min((steep ? projection.height : projection.width) - 1, (int) Math.max(u0, u1));
        int lastV = (steep ? projection.width : projection.height) - 1;
        for (int u = Math.max(0, (int) Math.min(u0, u1)); u <= lastU; u++) {
            if (!dashes.isSolid()
                    && !dashes.hasInk(distanceAt((u - u0) / (u1 - u0)), distanceAt((u + 1 - u0) / (u1 - u0)))) {
                continue;
            }
            double middle = v0 + slope * (u + 0.5 - u0);
            for (int v = Math.max(0, (int) (middle - reach)); v <= lastV && v < middle + reach; v++) {
                int alpha = (int) (strength * (Math.min(v + 1, middle + reach) - Math.max(v, middle - reach)));
                int at = steep ? u * projection.width + v : v * projection.width + u;
                if (alpha > pixels[at] >>> 24) {
                    pixels[at] = alpha << 24 | ink;
                }
            }
        }
    }

    /** How far along the stroke a share of the piece's way across the picture is, in perspective. */
    private double distanceAt(double share) {
        return startDistance + (endDistance - startDistance) * share * startW / (share * startW + (1 - share) * endW);
    }

    /** In the dark theme, pale lines get a dark rim, without which they would vanish on a pale floor. */
    private int[] finished() {
        int width = projection.width;
        int[] out = new int[pixels.length];
        for (int at = 0; at < pixels.length; at++) {
            int alpha = pixels[at] >>> 24;
            int rim = lightTheme || at < width || at >= pixels.length - width
                    ? 0
                    : Math.max(
                            Math.max(pixels[at - 1] >>> 24, pixels[at + 1] >>> 24),
                            Math.max(pixels[at - width] >>> 24, pixels[at + width] >>> 24));
            if (alpha + rim > 0) {
                int rgb = ((((pixels[at] & 0xff00ff) * alpha) >>> 8) & 0xff00ff)
                        | ((((pixels[at] & 0xff00) * alpha) >>> 8) & 0xff00);
                out[at] = (alpha + (255 - alpha) * rim / 400) << 24 | rgb;
            }
        }
        return out;
    }
}
