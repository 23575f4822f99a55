package dev.skewer.model;

import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.underlay.Dashes;
import dev.skewer.model.underlay.LineDrawing;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayPlacement;
import java.util.List;

/** Underlays for tests, with no file behind them. */
public final class Underlays {
    private Underlays() {}

    /** These world lines on one layer, on the ground. */
    public static Underlay ofLines(String id, List<PlanSegment> lines) {
        List<LineDrawing.Stroke> strokes = lines.stream()
                .map(line -> new LineDrawing.Stroke(0, LineDrawing.FOREGROUND, Dashes.SOLID, false, new double[] {
                    line.from().x(), -line.from().z(), line.to().x(), -line.to().z()
                }))
                .toList();
        LineDrawing drawing =
                new LineDrawing(List.of(new LineDrawing.Layer("0", LineDrawing.FOREGROUND, true)), strokes, List.of());
        return Underlay.of(id, new Underlay.Reference(id + ".dxf", 1, drawing), UnderlayPlacement.IDENTITY);
    }
}
