package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.Wholes;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Dimension;
import dev.skewer.model.probes.Probe;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Edits that change the scene to match a dimension. */
public final class DimensionEdits {
    private static final double SAME = 1e-5;

    /** One of a dimension's two points. */
    public enum End {
        FIRST("First end"),
        SECOND("Second end");

        private final String title;

        End(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    private DimensionEdits() {}

    /** Moves what one end is on, along the dimension. If both ends are on one object, that is stretched. */
    public static Edit setLength(Element element, End end, DoubleUnaryOperator change) {
        return before -> {
            Probe probe = element.probeIn(before.scene()).orElseThrow();
            Dimension dimension = probe.dimension().orElseThrow();
            Hierarchy objects = before.objects();
            Dimension.Line line = dimension.lineIn(objects);
            double length = change.applyAsDouble(line.length());
            if (!(length >= 0) || line.length() == 0) {
                throw new UserError(
                        length >= 0
                                ? "Its ends are in one place, so it has no direction"
                                : "A length cannot be negative");
            }
            Vec3 shift = line.end()
                    .minus(line.start())
                    .normalized()
                    .times((length - line.length()) * (end == End.SECOND ? 1 : -1));
            Attachment moved = end == End.SECOND ? dimension.to() : dimension.from();
            Attachment fixed = end == End.SECOND ? dimension.from() : dimension.to();
            String id = moved.object();
            if (id == null) {
                Attachment free = Attachment.free(Rounding.tidy(moved.point().plus(shift)));
                return ProbeEdits.replace(probe.withQuestion(
                                end == End.SECOND ? dimension.between(fixed, free) : dimension.between(free, fixed)))
                        .apply(before);
            }
            Snapshot after = id.equals(fixed.object())
                    ? stretch(objects.get(id), moved.point(), fixed.point(), shift)
                            .apply(before.with(Selection.of(id)))
                    : Moves.by(shift).apply(before.with(Selection.of(carrier(before, id, fixed.object()))));
            return after.with(before.selection());
        };
    }

    /** The whole that an end is on; or, if the other end is on that too, the largest thing in it that has only this one. */
    private static String carrier(Snapshot snapshot, String id, @Nullable String other) {
        Hierarchy objects = snapshot.objects();
        List<String> shared = other == null
                ? List.of()
                : objects.pathTo(other).stream().map(Placed::id).toList();
        String whole = Wholes.taken(objects, snapshot.inside(), id);
        while (shared.contains(whole) && !whole.equals(id)) {
            whole = Wholes.taken(objects, whole, id);
        }
        if (shared.contains(whole)) {
            throw new UserError(
                    "Moving “" + objects.get(id).name() + "” would move the other end too; choose that end");
        }
        return whole;
    }

    private static Edit stretch(Placed placed, Vec3 moved, Vec3 fixed, Vec3 worldShift) {
        Vec3 shift = placed.worldFromLocal().inverse().direction(worldShift);
        Axis axis = shift.dominantAxis();
        Form form = placed.form();
        if (shift.length() == 0) {
            return before -> before;
        }
        if (form.path().isPresent() && Math.abs(shift.y()) < SAME) {
            return form.asWall()
                    .flatMap(wall ->
                            moveJamb(placed.id(), wall, PlanPoint.of(moved), PlanPoint.of(fixed), PlanPoint.of(shift)))
                    .orElseGet(() -> PathEdits.change(
                            placed.id(),
                            path -> moveSide(
                                    path, form, PlanPoint.of(moved), PlanPoint.of(fixed), PlanPoint.of(shift))));
        }
        if (form.shape() instanceof Solid solid
                && shift.with(axis, 0).length() < SAME
                && Math.abs(Math.abs(moved.minus(fixed).get(axis))
                                - solid.size().get(axis))
                        < SAME) {
            int side = (int) Math.signum(moved.get(axis));
            return Sizing.resize(axis, -side, extent -> extent + side * shift.get(axis));
        }
        throw new UserError("Both ends are on “" + placed.name() + "”; change its size in its own fields");
    }

    /** The whole opening moves; but if the other end is its other jamb, it gets wider. */
    private static Optional<Edit> moveJamb(
            String id, WallSpec wall, PlanPoint moved, PlanPoint fixed, PlanPoint shift) {
        return IntStream.range(0, wall.openings().size())
                .filter(number -> isJamb(wall, wall.openings().get(number), moved))
                .mapToObj(number -> {
                    Opening opening = wall.openings().get(number);
                    PlanSegment segment = wall.path().segment(opening.segment());
                    double along = shift.dot(segment.direction());
                    if (Math.abs(Math.abs(along) - shift.length()) > SAME) {
                        throw new UserError("An opening moves only along its wall");
                    }
                    boolean resized = isJamb(wall, opening, fixed);
                    double width =
                            opening.width() + (resized ? along * Math.signum(segment.along(moved) - opening.at()) : 0);
                    return OpeningEdits.replace(
                            new Element(Element.Kind.OPENING, id, number), UserError.unlessValid(() -> opening.placed(
                                            opening.segment(),
                                            Rounding.tidy(opening.at() + (resized ? along / 2 : along)))
                                    .sized(Rounding.tidy(width), opening.height(), opening.sill())));
                })
                .findFirst();
    }

    private static boolean isJamb(WallSpec wall, Opening opening, PlanPoint point) {
        return wall.jambs(opening).stream().anyMatch(jamb -> jamb.distanceTo(point) < SAME);
    }

    /** Moves the corner or segment at an end, with the segments from there that run across the dimension, so that a square room stays square. */
    private static PathChange moveSide(PlanPath path, Form form, PlanPoint moved, PlanPoint fixed, PlanPoint shift) {
        PlanPoint along = shift.normalized();
        int segment = path.segmentNearest(moved);
        int first = path.corner(segment).distanceTo(moved)
                        <= path.corner(segment + 1).distanceTo(moved)
                ? segment
                : segment + 1;
        double reach = form.asWall().map(WallSpec::thickness).orElse(0.0) * 2 + SAME;
        if (Math.abs(path.corner(first).minus(moved).dot(along)) > reach
                || Math.abs(moved.minus(fixed).dot(along)) < reach / 2 + SAME) {
            throw new UserError("That end is on no corner or side that could move");
        }
        PlanPath result = path.withCorner(first, path.corner(first).plus(shift));
        for (int step : new int[] {-1, 1}) {
            for (int next = first + step;
                    Math.abs(next - first) < path.corners().size()
                            && (path.closed()
                                    || (next >= 0 && next < path.corners().size()))
                            && Math.abs(path.corner(next)
                                            .minus(path.corner(first))
                                            .dot(along))
                                    < SAME;
                    next += step) {
                result = result.withCorner(next, path.corner(next).plus(shift));
            }
        }
        return PathChange.keepingNumbers(result);
    }
}
