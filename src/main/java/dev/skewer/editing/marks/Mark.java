package dev.skewer.editing.marks;

import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import java.util.List;

/** Something drawn over the view. Places are in the world unless they are pixels; widths are always in pixels. */
public sealed interface Mark {
    Cue cue();

    enum Stroke {
        THIN,
        DASHED,
        MEDIUM,
        BOLD
    }

    /** Separate segments: each pair of points is one. */
    record Lines(List<Vec3> ends, Cue cue, Stroke stroke) implements Mark {}

    record Arrow(Vec3 from, Vec3 to, Cue cue, Stroke stroke) implements Mark {}

    /** A flat polygon, tinted and outlined. */
    record Face(List<Vec3> corners, Cue cue) implements Mark {}

    /** Flat convex polygons under one even tint, with no outline. */
    record Tint(List<List<Vec3>> polygons, Cue cue) implements Mark {}

    /** A flat polygon of any shape under a faint tint, with no outline. */
    record Fan(List<Vec3> corners, Cue cue) implements Mark {}

    /** Level polygons that do not overlap, in a map's own colour. */
    record Shade(List<List<PlanPoint>> polygons, double y, int rgb, Cue cue) implements Mark {}

    /** Many specks, each coloured by its distance from {@code origin}, as a share of {@code farthest}. */
    record Cloud(List<Vec3> points, Vec3 origin, double farthest, Cue cue) implements Mark {}

    enum Glyph {
        SPECK,
        DOT,
        RING,
        SQUARE
    }

    record Point(Vec3 at, Cue cue, Glyph glyph) implements Mark {}

    /** Text at a point. {@code along} is the line whose middle that is, or zero; the text keeps off it. */
    record Text(Vec3 at, String text, Cue cue, Vec3 along) implements Mark {
        public Text(Vec3 at, String text, Cue cue) {
            this(at, text, cue, Vec3.ZERO);
        }
    }

    /** Text on a line, and turned with it. It is left out where the line is too short on screen. */
    record Caption(Vec3 from, Vec3 to, String text, Cue cue) implements Mark {}

    /** Text beside the cursor. */
    record Readout(Pixel at, String text, Cue cue) implements Mark {}

    /** The marquee's rectangle. */
    record Band(Pixel from, Pixel to, Cue cue) implements Mark {}

    record Crosshair(Pixel at, Cue cue) implements Mark {}

    static Mark line(Vec3 from, Vec3 to, Cue cue, Stroke stroke) {
        return new Lines(List.of(from, to), cue, stroke);
    }

    static Mark dashed(Vec3 from, Vec3 to, Cue cue) {
        return line(from, to, cue, Stroke.DASHED);
    }

    /** A labelled line with a dot at each end. */
    static List<Mark> span(Vec3 from, Vec3 to, String label, Cue cue) {
        return List.of(
                line(from, to, cue, Stroke.MEDIUM),
                new Point(from, cue, Glyph.DOT),
                new Point(to, cue, Glyph.DOT),
                new Text(from.lerp(to, 0.5), label, cue, to.minus(from)));
    }
}
