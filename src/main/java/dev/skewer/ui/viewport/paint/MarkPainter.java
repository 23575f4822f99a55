package dev.skewer.ui.viewport.paint;

import dev.skewer.editing.marks.Mark;
import dev.skewer.geometry.Pixel;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.query.contours.Projector;
import dev.skewer.query.contours.ScreenProjection;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;

/** Draws marks on the canvas over the scene. Hovering redraws only this, never the scene. */
public final class MarkPainter {
    private static final double DASH = 6;
    private static final int DENSE_CLOUD = 2000;

    private final GraphicsContext canvas;
    private final Projector projector;

    private final LabelPainter labels;

    /** @param controls what floats over the canvas, and would hide text */
    public MarkPainter(GraphicsContext canvas, ScreenProjection projection, List<Rectangle2D> controls) {
        this.canvas = canvas;
        this.projector = new Projector(projection);

        this.labels = new LabelPainter(canvas, new LabelLayout(projection.viewport(), controls));
    }

    /** Draws the marks in order, but maps first, and text last so that no line crosses it. Labels make way for the readout. */
    public void paint(List<Mark> marks) {
        canvas.setLineCap(StrokeLineCap.SQUARE);
        for (Mark mark : marks) {
            if (mark instanceof Mark.Shade shade) {
                shade(shade);
            }
        }
        marks.forEach(this::paintShape);
        for (Mark mark : marks) {
            if (mark instanceof Mark.Readout readout) {
                labels.besideCursor(readout.at(), readout.text(), Inks.of(mark.cue()));
            }
        }
        for (Mark mark : marks) {
            if (mark instanceof Mark.Caption caption) {
                labels.along(projector.segment(caption.from(), caption.to()), caption.text(), Inks.of(mark.cue()));
            }
        }
        for (Mark mark : marks) {
            if (mark instanceof Mark.Text text) {
                projector.point(text.at()).ifPresent(at -> label(text, at));
            }
        }
    }

    private void label(Mark.Text text, Pixel at) {
        Pixel ahead = projector.point(text.at().plus(text.along().times(1e-3))).orElse(at);
        if (Math.abs(ahead.y() - at.y()) > Math.abs(ahead.x() - at.x())) {
            labels.beside(at, text.text(), Inks.of(text.cue()));
        } else {
            labels.above(at, text.text(), Inks.of(text.cue()));
        }
    }

    private void paintShape(Mark mark) {
        Color color = Inks.of(mark.cue());
        if (mark instanceof Mark.Lines lines) {
            List<Pixel> ends = new ArrayList<>();
            for (int end = 0; end + 1 < lines.ends().size(); end += 2) {
                ends.addAll(
                        projector.segment(lines.ends().get(end), lines.ends().get(end + 1)));
            }
            stroke(ends, color, lines.stroke());
        } else if (mark instanceof Mark.Arrow arrow) {
            List<Pixel> ends = projector.segment(arrow.from(), arrow.to());
            stroke(ends, color, arrow.stroke());
            if (!ends.isEmpty() && projector.point(arrow.to()).isPresent()) {
                arrowhead(ends.get(0), ends.get(1), color, 4 * width(arrow.stroke()) + 3);
            }
        } else if (mark instanceof Mark.Face face) {
            outlined(projector.polygon(face.corners()), color, 0.3);
        } else if (mark instanceof Mark.Tint tint) {
            tint.polygons().forEach(polygon -> fill(projector.polygon(polygon), color.deriveColor(0, 1, 1, 0.4)));
        } else if (mark instanceof Mark.Fan fan) {
            fill(projector.polygon(fan.corners()), color.deriveColor(0, 1, 1, 0.2));
        } else if (mark instanceof Mark.Cloud cloud) {
            double size = cloud.points().size() > DENSE_CLOUD ? 2 : 4;
            cloud.points().forEach(point -> projector.point(point).ifPresent(at -> {
                canvas.setFill(Inks.ofRange(point.distanceTo(cloud.origin()) / cloud.farthest()));
                canvas.fillRect(at.x() - size / 2, at.y() - size / 2, size, size);
            }));
        } else if (mark instanceof Mark.Point point) {
            projector.point(point.at()).ifPresent(at -> glyph(at, point.glyph(), color));
        } else if (mark instanceof Mark.Band band) {
            Pixel from = band.from();
            Pixel to = band.to();
            outlined(List.of(from, new Pixel(to.x(), from.y()), to, new Pixel(from.x(), to.y())), color, 0.12);
        } else if (mark instanceof Mark.Crosshair crosshair) {
            crosshair(crosshair.at(), color);
        }
    }

    /** As one path, so that no seam shows between neighbours. */
    private void shade(Mark.Shade shade) {
        canvas.setFill(Color.rgb(shade.rgb() >> 16, shade.rgb() >> 8 & 0xff, shade.rgb() & 0xff, 0.55));
        canvas.beginPath();
        for (List<PlanPoint> polygon : shade.polygons()) {
            List<Pixel> corners = projector.polygon(
                    polygon.stream().map(corner -> corner.at(shade.y())).toList());
            if (!corners.isEmpty()) {
                canvas.moveTo(corners.get(0).x(), corners.get(0).y());
                corners.stream().skip(1).forEach(corner -> canvas.lineTo(corner.x(), corner.y()));
                canvas.closePath();
            }
        }
        canvas.fill();
    }

    private static double width(Mark.Stroke stroke) {
        return switch (stroke) {
            case THIN -> 1;
            case DASHED -> 1.5;
            case MEDIUM -> 2;
            case BOLD -> 3;
        };
    }

    private void stroke(List<Pixel> ends, Color color, Mark.Stroke stroke) {
        strokeAll(ends, Inks.HALO.deriveColor(0, 1, 1, stroke == Mark.Stroke.THIN ? 0.25 : 0.6), width(stroke) + 1.5);
        strokeAll(stroke == Mark.Stroke.DASHED ? dashes(ends) : ends, color, width(stroke));
    }

    /** Cuts segments into dashes. JavaFX draws a plain line on the graphics card, but rasterises a dashed one itself. */
    private static List<Pixel> dashes(List<Pixel> ends) {
        List<Pixel> dashes = new ArrayList<>();
        double phase = 0;
        for (int end = 0; end < ends.size(); end += 2) {
            Pixel from = ends.get(end);
            Pixel to = ends.get(end + 1);
            double length = from.distanceTo(to);
            for (double start = -phase; start < length && length > 0; start += 2 * DASH) {
                if (start + DASH > 0) {
                    dashes.add(between(from, to, Math.max(0, start) / length));
                    dashes.add(between(from, to, Math.min(length, start + DASH) / length));
                }
            }
            phase = (phase + length) % (2 * DASH);
        }
        return dashes;
    }

    private static Pixel between(Pixel from, Pixel to, double share) {
        return new Pixel(from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()));
    }

    private void strokeAll(List<Pixel> ends, Color color, double width) {
        canvas.setStroke(color);
        canvas.setLineWidth(width);
        for (int end = 0; end < ends.size(); end += 2) {
            canvas.strokeLine(
                    ends.get(end).x(),
                    ends.get(end).y(),
                    ends.get(end + 1).x(),
                    ends.get(end + 1).y());
        }
    }

    private void outlined(List<Pixel> corners, Color color, double opacity) {
        fill(corners, color.deriveColor(0, 1, 1, opacity));
        List<Pixel> ends = new ArrayList<>();
        for (int corner = 0; corner < corners.size(); corner++) {
            ends.add(corners.get(corner));
            ends.add(corners.get((corner + 1) % corners.size()));
        }
        stroke(ends, color, Mark.Stroke.THIN);
    }

    private void fill(List<Pixel> corners, Color color) {
        if (corners.size() >= 3) {
            canvas.setFill(color);
            canvas.fillPolygon(
                    corners.stream().mapToDouble(Pixel::x).toArray(),
                    corners.stream().mapToDouble(Pixel::y).toArray(),
                    corners.size());
        }
    }

    private void arrowhead(Pixel from, Pixel to, Color color, double size) {
        double length = from.distanceTo(to);
        if (length > size / 2) {
            double x = (to.x() - from.x()) / length * size / 2;
            double y = (to.y() - from.y()) / length * size / 2;
            outlined(
                    List.of(
                            new Pixel(to.x() + x / 2, to.y() + y / 2),
                            new Pixel(to.x() - 1.5 * x - 0.7 * y, to.y() - 1.5 * y + 0.7 * x),
                            new Pixel(to.x() - 1.5 * x + 0.7 * y, to.y() - 1.5 * y - 0.7 * x)),
                    color,
                    1);
        }
    }

    private void glyph(Pixel at, Mark.Glyph glyph, Color color) {
        switch (glyph) {
            case SPECK -> {
                canvas.setFill(color.deriveColor(0, 1, 1, 0.85));
                canvas.fillRect(at.x() - 1.5, at.y() - 1.5, 3, 3);
            }
            case DOT -> {
                blob(at, 5, 10, Inks.HALO);
                blob(at, 3.5, 7, color);
            }
            case RING -> {
                blob(at, 7, 14, Inks.HALO);
                blob(at, 5.5, 11, color);
                blob(at, 3.5, 7, Inks.HALO);
            }
            case SQUARE -> {
                blob(at, 6.5, 3, Inks.HALO);
                blob(at, 5, 2, color);
            }
        }
    }

    private void blob(Pixel at, double radius, double rounding, Color color) {
        canvas.setFill(color);
        canvas.fillRoundRect(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius, rounding, rounding);
    }

    private void crosshair(Pixel at, Color color) {
        List<Pixel> ends = new ArrayList<>();
        for (double reach : new double[] {-1, 1}) {
            ends.addAll(List.of(new Pixel(at.x() + 5 * reach, at.y()), new Pixel(at.x() + 26 * reach, at.y())));
            ends.addAll(List.of(new Pixel(at.x(), at.y() + 5 * reach), new Pixel(at.x(), at.y() + 26 * reach)));
        }
        stroke(ends, color, Mark.Stroke.BOLD);
    }
}
