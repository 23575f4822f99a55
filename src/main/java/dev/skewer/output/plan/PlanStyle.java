package dev.skewer.output.plan;

import dev.skewer.model.material.Rgb;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Pen;
import dev.skewer.output.sheet.Sheet;
import dev.skewer.output.sheet.Space;
import dev.skewer.query.cut.PlanLines;
import dev.skewer.query.cut.Polylines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The pens and fills of a plan's lines, layer by layer from the bottom up. */
final class PlanStyle {
    private static final Ink CUT = Ink.of(0xb8b8b8);
    private static final Ink WALL = Ink.of(0x454545);
    private static final Ink GLASS = Ink.of(0xbfe3f5);
    private static final Ink ZONE = Ink.of(0xb8621b);
    private static final Ink BELOW = Ink.of(0x3c3c3c);
    private static final double TINT = 0.08;
    /** Between the lines of a hatch, in millimetres. */
    private static final double HATCH = 2;

    private final PlanLines lines;
    private final boolean section;
    private final Space model;
    private final Pen heavy;
    private final Pen medium;
    private final Pen thin;

    PlanStyle(PlanLines lines, boolean section, Space model) {
        this.section = section;
        this.lines = lines;
        this.model = model;
        // At a small scale a heavy pen would be wider than the walls.
        double scale = model.millimetres();
        heavy = Pen.of(Ink.BLACK, scale > 15 ? 0.5 : scale > 7 ? 0.35 : scale > 1.5 ? 0.25 : 0.18);
        medium = Pen.of(Ink.BLACK, scale > 7 ? 0.18 : 0.13);
        thin = Pen.of(BELOW, scale > 7 ? 0.13 : 0.09);
    }

    /** A zone's own colour, dark enough to read on white. */
    static Ink zoneInk(PlanLines.Zone zone) {
        Rgb color = zone.color();
        if (color == null) {
            return ZONE;
        }
        double dimmed = Math.min(1, 115 / (1 + 0.3 * color.red() + 0.59 * color.green() + 0.11 * color.blue()));
        return Ink.of(
                Rgb.of((int) (color.red() * dimmed), (int) (color.green() * dimmed), (int) (color.blue() * dimmed))
                        .packed());
    }

    List<Sheet.Layer> layers() {
        boolean mixed = lines.furnished() || !lines.glass().isEmpty();
        return List.of(
                new Sheet.Layer(
                        "ZONES",
                        model,
                        lines.zones().stream().flatMap(this::figuresOf).toList()),
                strokes(
                        section ? "BEYOND" : "BELOW",
                        lines.below(),
                        false,
                        section && lines.cut().isEmpty() ? medium : thin),
                new Sheet.Layer(
                        "CUT-FILL",
                        model,
                        List.of(
                                new Figure.Fill(lines.glass(), GLASS),
                                new Figure.Fill(lines.structure(), CUT),
                                new Figure.Fill(lines.walls(), WALL))),
                strokes("OPENINGS", lines.symbols(), false, medium),
                strokes("CUT-OPEN", lines.openCut(), false, heavy),
                // A heavy line would make a window look like a wall, and a fridge like a column.
                strokes("CUT-OPAQUE", mixed ? ringsOf(lines.structure()) : List.of(), true, heavy),
                strokes("CUT", ringsOf(lines.cut()), true, mixed ? medium : heavy));
    }

    List<PlanLayer.Key> legend() {
        List<PlanLayer.Key> keys = new ArrayList<>();
        if (!lines.walls().isEmpty()) {
            keys.add(new PlanLayer.Key(section ? "Walls, floors and roof" : "Wall", WALL, heavy));
        }
        if (!Arrays.deepEquals(
                ringsOf(lines.structure()).toArray(), ringsOf(lines.walls()).toArray())) {
            keys.add(new PlanLayer.Key("Cut", CUT, heavy));
        }
        if (!lines.glass().isEmpty()) {
            keys.add(new PlanLayer.Key("Glass", GLASS, medium));
        }
        if (!lines.below().isEmpty() && !(section && lines.cut().isEmpty())) {
            keys.add(new PlanLayer.Key(section ? "Beyond the cut" : "Below the cut", null, thin));
        }
        lines.zones().stream()
                .limit(1)
                .map(PlanStyle::zoneInk)
                .forEach(ink -> keys.add(new PlanLayer.Key("Zone", ink.withOpacity(2 * TINT), outline(ink))));
        return keys;
    }

    private Sheet.Layer strokes(String name, List<double[]> drawn, boolean closed, Pen pen) {
        return new Sheet.Layer(name, model, List.of(new Figure.Strokes(drawn, closed, pen)));
    }

    private Stream<Figure> figuresOf(PlanLines.Zone zone) {
        Ink ink = zoneInk(zone);
        List<double[]> rings = ringsOf(zone.areas());
        return Stream.of(
                new Figure.Fill(zone.areas(), ink.withOpacity(TINT)),
                new Figure.Strokes(
                        Polylines.hatch(rings, HATCH * Math.sqrt(2) / model.millimetres()), false, Pen.of(ink, 0.09)),
                new Figure.Strokes(rings, true, outline(ink)));
    }

    private static Pen outline(Ink ink) {
        return Pen.of(ink, 0.25).dashed(1.6);
    }

    private static List<double[]> ringsOf(List<List<double[]>> areas) {
        return areas.stream().flatMap(List::stream).toList();
    }
}
