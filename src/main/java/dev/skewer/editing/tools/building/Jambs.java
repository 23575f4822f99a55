package dev.skewer.editing.tools.building;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Transform;
import dev.skewer.model.building.Opening;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.underlay.Underlay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** What an opening's sides can be lined up with along one segment of a wall: an underlay's line ends, and other openings. */
final class Jambs {
    private static final double NARROWEST_DOORWAY = 0.4;
    private static final double WIDEST_DOORWAY = 12;
    private static final double LEAF_TOLERANCE = 0.06;

    /** From one distance along the segment to another. */
    record Stretch(double from, double to) {}

    /** A line that stands out from the wall, as an open door is drawn. */
    private record Leaf(double hinge, double width, boolean left) {
        boolean closes(Stretch doorway) {
            return Math.abs(doorway.to - doorway.from - width) < LEAF_TOLERANCE
                    && Math.min(Math.abs(hinge - doorway.from), Math.abs(hinge - doorway.to)) < LEAF_TOLERANCE;
        }
    }

    private final List<Double> ends = new ArrayList<>();
    private final List<Stretch> faces = new ArrayList<>();

    /** Lines between the faces, as a window's glass is drawn. */
    private final List<Stretch> panes = new ArrayList<>();

    /** Where a line runs across the wall, from face to face. */
    private final List<Double> crossLines = new ArrayList<>();

    private final List<Leaf> leaves = new ArrayList<>();

    private final double length;

    /** {@code ignored} is the opening that is being moved, if one is. */
    Jambs(WallPoint on, List<Underlay> underlays, @Nullable Opening ignored) {
        PlanSegment segment = on.line();
        this.length = segment.length();
        Transform wallFromWorld = on.wall().worldFromLocal().inverse();
        double near = 0.75 * on.plan().thickness();
        Envelope window = new Envelope(
                PlanShapes.coordinate(PlanPoint.of(on.inWorld(Math.max(0, on.along() - WIDEST_DOORWAY), 0))),
                PlanShapes.coordinate(
                        PlanPoint.of(on.inWorld(Math.min(segment.length(), on.along() + WIDEST_DOORWAY), 0))));
        segment.points().stream()
                .filter(point -> segment.isArc())
                .forEach(point -> window.expandToInclude(
                        PlanShapes.coordinate(point.moved(on.wall().worldFromLocal()))));
        window.expandBy(near);
        underlays.stream()
                .filter(Underlay::visible)
                .flatMap(underlay -> underlay.linesIn(window).stream())
                .forEach(line -> {
                    List<PlanPoint> local = Stream.of(line.from(), line.to())
                            .map(end -> PlanPoint.of(wallFromWorld.point(end.at(0))))
                            .toList();
                    ToDoubleFunction<PlanPoint> offCentre = end -> Math.abs(segment.beside(end));
                    List<Double> inWall = local.stream()
                            .filter(end -> offCentre.applyAsDouble(end) <= near)
                            .map(end -> Rounding.toStep(segment.along(end), 1e-6))
                            .sorted()
                            .toList();
                    ends.addAll(inWall);
                    double lineLength = local.get(1).minus(local.get(0)).length();
                    // The first piece of a door's swing lies in the wall too, but runs across it.
                    if (inWall.size() == 2 && inWall.get(1) - inWall.get(0) > 0.8 * lineLength) {
                        boolean onAFace = offCentre.applyAsDouble(local.get(0))
                                > 0.35 * on.plan().thickness();
                        (onAFace ? faces : panes).add(new Stretch(inWall.get(0), inWall.get(1)));
                    } else if (inWall.size() == 2
                            && lineLength > 0.6 * on.plan().thickness()) {
                        crossLines.add(inWall.get(0));
                    } else if (inWall.size() == 1) {
                        leaves.add(new Leaf(
                                inWall.get(0),
                                lineLength,
                                local.stream().mapToDouble(segment::beside).sum() > 0));
                    }
                });
        for (Opening other : on.plan().openings()) {
            if (other.segment() == on.segment() && !other.equals(ignored)) {
                ends.addAll(List.of(other.at() - other.width() / 2, other.at() + other.width() / 2));
            }
        }
    }

    /** The opening that the drawing has at {@code along}: a break in the wall's faces, or else a window's glass or a door's leaf. */
    Optional<Stretch> drawnAt(double along, Opening.Kind kind) {
        double from = faces.stream()
                .filter(face -> face.from < along)
                .mapToDouble(Stretch::to)
                .max()
                .orElse(Double.POSITIVE_INFINITY);
        double to = faces.stream()
                .filter(face -> face.to > along)
                .mapToDouble(Stretch::from)
                .min()
                .orElse(Double.NEGATIVE_INFINITY);
        Stream<Stretch> symbols = kind == Opening.Kind.WINDOW
                ? panes.stream().filter(pane -> pane.from > 0 && pane.to < length)
                : closedByALeaf(along);
        return Stream.concat(Stream.of(new Stretch(from, to)), symbols)
                .filter(gap -> gap.from <= along
                        && gap.to >= along
                        && gap.to - gap.from >= NARROWEST_DOORWAY
                        && gap.to - gap.from <= WIDEST_DOORWAY)
                .findFirst();
    }

    /** A door hung as the drawing has it, if that shows a leaf, or one of a pair, at a jamb. */
    Opening hungAsDrawn(Opening door) {
        return leaves.stream()
                .filter(leaf -> leaf.width > 0.4 * door.width() && leaf.width < 1.1 * door.width())
                .filter(leaf -> Math.abs(Math.abs(leaf.hinge - door.at()) - door.width() / 2) < LEAF_TOLERANCE)
                .min(Comparator.comparingDouble(leaf -> Math.abs(leaf.width - door.width())))
                .map(leaf -> door.hung(
                        leaf.hinge < door.at() ? Opening.Hinge.START : Opening.Hinge.END,
                        leaf.left ? Opening.Swing.LEFT : Opening.Swing.RIGHT))
                .orElse(door);
    }

    /** Lines across the wall bound a pier as well as a doorway; only a leaf of its width tells which. */
    private Stream<Stretch> closedByALeaf(double along) {
        Stretch between = new Stretch(
                crossLines.stream()
                        .filter(at -> at < along)
                        .max(Double::compare)
                        .orElse(Double.NEGATIVE_INFINITY),
                crossLines.stream()
                        .filter(at -> at >= along)
                        .min(Double::compare)
                        .orElse(Double.POSITIVE_INFINITY));
        return Stream.of(between).filter(doorway -> leaves.stream().anyMatch(leaf -> leaf.closes(doorway)));
    }

    /** The least shift, within {@code reach}, that puts one of {@code sides} on a line's end. */
    Optional<Double> shiftFor(List<Double> sides, double reach) {
        return sides.stream()
                .flatMap(side -> ends.stream().map(end -> end - side))
                .filter(shift -> Math.abs(shift) <= reach)
                .min(Comparator.comparingDouble(Math::abs));
    }
}
