package dev.skewer.editing;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.WallShift;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a point of an object goes when the object's form changes, in its own space. */
final class Reshaping {
    private static final double SAME = 1e-5;

    private Reshaping() {}

    static Vec3 follow(Vec3 point, Form before, Form after) {
        if (before.equals(after)
                || (before.path().isPresent()
                        && before.path().equals(after.path())
                        && top(before) == top(after)
                        && half(before) == half(after)
                        && jambs(before).equals(jambs(after)))) {
            return point;
        }
        if (before.path().isPresent() && after.path().isPresent()) {
            double y = Math.abs(point.y() - top(before)) < SAME ? top(after) : point.y();
            return Rounding.tidy(onPlan(PlanPoint.of(point), before, after).at(y));
        }
        if (before.shape() instanceof Solid old && after.shape() instanceof Solid now) {
            return Rounding.tidy(point.times(now.size()).times(old.size().map(extent -> extent == 0 ? 0 : 1 / extent)));
        }
        return point;
    }

    private static double top(Form form) {
        return form.asWall()
                .map(WallSpec::height)
                .or(() -> form.asSlab().map(SlabSpec::height))
                .orElse(0.0);
    }

    /** A corner or a jamb stays one. Any other point keeps its place along and beside its segment. */
    private static PlanPoint onPlan(PlanPoint point, Form before, Form after) {
        PlanPath old = before.path().orElseThrow();
        PlanPath now = after.path().orElseThrow();
        if (old.corners().size() != now.corners().size()) {
            return point;
        }
        return counterpart(point, corners(before), corners(after))
                .or(() -> counterpart(point, jambs(before), jambs(after)))
                .orElseGet(() -> {
                    int number = old.segmentNearest(point);
                    PlanSegment from = old.segment(number);
                    PlanSegment to = now.segment(number);
                    return new WallShift("", from, to, half(before), half(before) == 0 ? 1 : half(after) / half(before))
                            .carried(point);
                });
    }

    private static Optional<PlanPoint> counterpart(PlanPoint point, List<PlanPoint> before, List<PlanPoint> after) {
        return IntStream.range(0, before.size() == after.size() ? before.size() : 0)
                .filter(index -> before.get(index).distanceTo(point) < SAME)
                .mapToObj(after::get)
                .findFirst();
    }

    private static List<PlanPoint> corners(Form form) {
        PlanPath path = form.path().orElseThrow();
        return Stream.of(half(form), -half(form), 0.0)
                .flatMap(side -> path.offset(side).corners().stream())
                .toList();
    }

    private static List<PlanPoint> jambs(Form form) {
        return form.asWall().map(WallSpec::jambs).orElse(List.of());
    }

    private static double half(Form form) {
        return form.asWall().map(WallSpec::thickness).orElse(0.0) / 2;
    }
}
