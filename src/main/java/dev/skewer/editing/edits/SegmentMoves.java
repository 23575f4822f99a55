package dev.skewer.editing.edits;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.Validity;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.probes.Dimension;
import dev.skewer.query.ScenePicker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Moves a segment of a wall, slab or roof square to itself. Beside a neighbour in line with it, that makes a step. */
public final class SegmentMoves {
    /** How far past the wall's thickness the step's corner is first put. The walls above take no corner that is nearer. */
    private static final double CLEAR = 0.01;

    private SegmentMoves() {}

    /** Moves it to its left, and selects it. */
    public static Edit move(String id, int segment, double distance, ScenePicker known) {
        return before -> {
            Form form = WallEdits.unlocked(before, id).form();
            PlanPath path = form.path().orElseThrow();
            double thickness = form.asWall().map(WallSpec::thickness).orElse(0.0);
            double aside = thickness + CLEAR;
            boolean steps = Math.abs(distance) > thickness;
            boolean atStart = steps && isInLine(path, segment, -1, aside);
            boolean atEnd = steps && isInLine(path, segment, 1, aside);

            // What follows a wall is matched corner for corner, so each step is a slant that is then made square.
            Stream.Builder<Edit> edits = Stream.builder();
            if (atStart) {
                int previous = Math.floorMod(segment - 1, path.segmentCount());
                edits.add(
                        PathEdits.addCorner(id, previous, path.segment(previous).length() - aside));
            }
            if (atEnd) {
                edits.add(now -> PathEdits.addCorner(
                                id, (numberOf(path.segment(segment), now, id) + 1) % countOf(now, id), aside)
                        .apply(now));
            }
            edits.add(now -> {
                int moved = atStart || atEnd ? numberOf(path.segment(segment), now, id) : segment;
                return PathEdits.change(id, old -> PathChange.moveSegment(old, moved, distance))
                        .apply(now)
                        .with(Selection.of(new Element(Element.Kind.SEGMENT, id, moved)));
            });
            if (atStart) {
                edits.add(squared(id, -1, path.corner(segment)));
            }
            if (atEnd) {
                edits.add(squared(id, 2, path.corner(segment + 1)));
            }
            List<Edit> all = edits.build().toList();
            return all.size() == 1
                    ? all.get(0).apply(before)
                    : withDimensionsSquare(
                            before.scene(), Validity.inSteps(all, known).apply(before));
        };
    }

    /** A dimension that spans the step goes on measuring along the wall, from outside both its ends. */
    private static Snapshot withDimensionsSquare(Scene earlier, Snapshot after) {
        Map<String, Dimension.Line> lines = new HashMap<>();
        earlier.probes().forEach(probe -> probe.dimension()
                .filter(dimension -> dimension.axis() == null && dimension.isShown(earlier.objects()))
                .ifPresent(dimension -> lines.put(probe.id(), dimension.lineIn(earlier.objects()))));
        return after.with(after.scene()
                .withProbes(after.scene().probes().stream()
                        .map(probe -> probe.dimension()
                                .flatMap(dimension -> Optional.ofNullable(lines.get(probe.id()))
                                        .flatMap(old -> square(dimension, old, after.objects())))
                                .map(probe::withQuestion)
                                .orElse(probe))
                        .toList()));
    }

    private static Optional<Dimension> square(Dimension dimension, Dimension.Line old, Hierarchy objects) {
        Dimension.Line now = dimension.lineIn(objects);
        Vec3 offset = old.start().minus(old.from());
        Vec3 outer = now.to().minus(now.from()).dot(offset) > 0 ? now.to() : now.from();
        return Stream.of(Axis.X, Axis.Z)
                .filter(axis -> runsAlong(old, axis) && !runsAlong(now, axis))
                .findFirst()
                .map(axis -> new Dimension(dimension.from(), dimension.to(), axis, Vec3.ZERO)
                        .through(outer.plus(offset), objects));
    }

    private static boolean runsAlong(Dimension.Line line, Axis axis) {
        return Math.abs(line.to().minus(line.from()).get(axis)) > line.length() - 1e-9;
    }

    private static boolean isInLine(PlanPath path, int segment, int step, double aside) {
        PlanSegment own = path.segment(segment);
        PlanSegment next = path.segment(segment + step);
        return (path.closed() || (segment + step >= 0 && segment + step < path.segmentCount()))
                && !own.isArc()
                && !next.isArc()
                && next.length() > 2 * aside
                && own.direction().dot(next.direction()) > 1 - 1e-9;
    }

    /** Puts the corner so many on from the selected segment's first at {@code to}. */
    private static Edit squared(String id, int offset, PlanPoint to) {
        return now -> {
            int segment = now.selection().soleElement().orElseThrow().number();
            return PathEdits.change(
                            id,
                            old -> PathChange.moveCorner(
                                    old,
                                    Math.floorMod(
                                            segment + offset, old.corners().size()),
                                    to))
                    .apply(now);
        };
    }

    private static int numberOf(PlanSegment segment, Snapshot snapshot, String id) {
        return snapshot.objects().get(id).form().path().orElseThrow().segmentNearest(segment.middle());
    }

    private static int countOf(Snapshot snapshot, String id) {
        return snapshot.objects().get(id).form().path().orElseThrow().segmentCount();
    }
}
