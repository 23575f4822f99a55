package dev.skewer.editing.tools.probes;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.query.probes.EscapeResult;
import dev.skewer.query.routes.DistanceMap;
import dev.skewer.query.routes.LongestWalk;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the longest walk and the exits, and in detail the map of walking distance. */
final class EscapeMarks {
    private EscapeMarks() {}

    static List<Mark> of(EscapeResult result, String caption, boolean detail, Cue cue, LengthUnit unit) {
        LongestWalk walk = result.walk();
        List<Mark> marks = new ArrayList<>();
        for (DistanceMap map : detail ? walk.maps() : List.<DistanceMap>of()) {
            map.bands().forEach(band -> marks.add(new Mark.Shade(band.areas(), map.y(), band.rgb(), cue)));
        }
        List<Vec3> way = walk.way();
        marks.add(new Mark.Lines(
                IntStream.range(0, 2 * (way.size() - 1))
                        .mapToObj(end -> way.get((end + 1) / 2))
                        .toList(),
                cue,
                detail ? Mark.Stroke.BOLD : Mark.Stroke.THIN));
        marks.add(new Mark.Point(walk.farthest(), cue, Mark.Glyph.RING));
        marks.add(new Mark.Text(walk.farthest(), caption + result.caption(unit), cue));
        walk.exits().forEach(exit -> addExit(exit, "Exit", Cue.PASS, marks));
        walk.closedExits().forEach(exit -> addExit(exit, "Exit, not usable", Cue.FAIL, marks));
        if (detail) {
            addKey(walk.maps().get(0), unit, marks);
        }
        return marks;
    }

    private static void addExit(Vec3 at, String text, Cue cue, List<Mark> marks) {
        marks.add(new Mark.Point(at, cue, Mark.Glyph.SQUARE));
        marks.add(new Mark.Text(at, text, cue));
    }

    /** Each band is named on its largest rectangle. */
    private static void addKey(DistanceMap map, LengthUnit unit, List<Mark> marks) {
        for (DistanceMap.Band band : map.bands()) {
            List<PlanPoint> largest = Collections.max(
                    band.areas(),
                    Comparator.comparingDouble(area ->
                            area.get(0).distanceTo(area.get(1)) * area.get(1).distanceTo(area.get(2))));
            marks.add(new Mark.Text(
                    largest.get(0).plus(largest.get(2)).times(0.5).at(map.y()), captionOf(band, unit), Cue.PLAIN));
        }
    }

    /** Short, so that it fits on its band. */
    private static String captionOf(DistanceMap.Band band, LengthUnit unit) {
        return Double.isInfinite(band.to()) ? band.title(unit) : "≤ " + unit.formatShort(band.to());
    }
}
