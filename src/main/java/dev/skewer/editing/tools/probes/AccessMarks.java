package dev.skewer.editing.tools.probes;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.query.probes.AccessResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws where a truck starts, the bays that it cannot get to, and what stops it. */
final class AccessMarks {
    private static final int MAX_CAPTIONS = 12;
    private static final int SIDES = 32;

    private AccessMarks() {}

    static Mark truck(Vec3 at, double width, Cue cue) {
        PlanPoint radius = new PlanPoint(width / 2, 0);
        return new Mark.Face(
                IntStream.range(0, SIDES)
                        .mapToObj(side -> at.plus(
                                radius.turned(2 * Math.PI * side / SIDES).at(0)))
                        .toList(),
                cue);
    }

    static List<Mark> of(AccessResult result, double y, String caption, boolean detail, Cue cue, LengthUnit unit) {
        PlanPoint start = result.question().from();
        List<Mark> marks =
                new ArrayList<>(List.of(truck(start.at(y), result.question().width(), cue)));
        marks.add(new Mark.Text(start.at(y), caption + result.caption(), cue));
        result.unreached()
                .forEach(one -> marks.add(new Mark.Face(
                        one.bay().corners().stream().map(corner -> corner.at(y)).toList(), cue)));
        result.causes().stream()
                .map(AccessResult.Cause::first)
                .filter(stop -> !stop.across().isEmpty())
                .limit(detail ? MAX_CAPTIONS : 1)
                .forEach(stop -> marks.addAll(Mark.span(
                        stop.across().get(0).at(y),
                        stop.across().get(1).at(y),
                        AccessResult.captionOf(stop, unit::format),
                        cue)));
        return marks;
    }
}
