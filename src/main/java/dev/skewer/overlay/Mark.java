package dev.skewer.overlay;

import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import java.util.List;

/** Something drawn over the view. Places are in the world unless they are pixels; widths are always in pixels. */
public sealed interface Mark {
    Ink ink();

    enum Stroke {
        THIN,
        DASHED,
        MEDIUM,
        BOLD
    }

    /** Separate segments: each pair of points is one. */
    record Lines(List<Vec3> ends, Ink ink, Stroke stroke) implements Mark {}

    record Arrow(Vec3 from, Vec3 to, Ink ink, Stroke stroke) implements Mark {}

    /** A flat polygon, tinted and outlined. */
    record Face(List<Vec3> corners, Ink ink) implements Mark {}

    /** Flat convex polygons under one even tint, with no outline. */
    record Tint(List<List<Vec3>> polygons, Ink ink) implements Mark {}

    /** A flat polygon of any shape under a faint tint, with no outline. */
    record Fan(List<Vec3> corners, Ink ink) implements Mark {}

    /** Many specks, each coloured by its distance from {@code origin}, as a share of {@code farthest}. */
    record Cloud(List<Vec3> points, Vec3 origin, double farthest, Ink ink) implements Mark {}

    enum Glyph {
        SPECK,
        DOT,
        RING,
        SQUARE
    }

    record Point(Vec3 at, Ink ink, Glyph glyph) implements Mark {}

    record Text(Vec3 at, String text, Ink ink) implements Mark {}

    /** Text on a line, and turned with it. It is left out where the line is too short on screen. */
    record Caption(Vec3 from, Vec3 to, String text, Ink ink) implements Mark {}

    /** Text beside the cursor. */
    record Readout(Pixel at, String text, Ink ink) implements Mark {}

    /** The marquee's rectangle. */
    record Band(Pixel from, Pixel to, Ink ink) implements Mark {}

    record Crosshair(Pixel at, Ink ink) implements Mark {}

    static Mark line(Vec3 from, Vec3 to, Ink ink, Stroke stroke) {
        return new Lines(List.of(from, to), ink, stroke);
    }

    static Mark dashed(Vec3 from, Vec3 to, Ink ink) {
        return line(from, to, ink, Stroke.DASHED);
    }

    /** A labelled line with a dot at each end. */
    static List<Mark> span(Vec3 from, Vec3 to, String label, Ink ink) {
        return List.of(
                line(from, to, ink, Stroke.MEDIUM),
                new Point(from, ink, Glyph.DOT),
                new Point(to, ink, Glyph.DOT),
                new Text(from.lerp(to, 0.5), label, ink));
    }
}
