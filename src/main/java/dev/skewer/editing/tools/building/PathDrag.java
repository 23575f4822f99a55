package dev.skewer.editing.tools.building;

import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.PathEdits;
import dev.skewer.editing.edits.SegmentMoves;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.EditingDrag;
import dev.skewer.editing.tools.snap.Guides;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Drags a corner of a wall, slab or roof over its level, or a segment square to itself. */
public final class PathDrag extends EditingDrag {
    private final Element element;
    private final PlanPath path;
    private final Transform world;
    private final double y;
    private final Vec3 grabbed;
    private final PointSnapper snapper;

    /** {@code y} is the height, in the object's space, of the handle that was taken. */
    public PathDrag(ToolContext context, Pixel pixel, Element element, double y) {
        super(context, element.kind() == Element.Kind.CORNER ? "Move Corner" : "Move Segment");
        this.element = element;
        this.path = element.pathIn(start.scene()).orElseThrow();
        this.world = start.objects().get(element.id()).worldFromLocal();
        this.y = y;
        this.grabbed = projection.onPlane(pixel, inWorld(0), Vec3.Y).orElse(inWorld(0));

        this.snapper = new PointSnapper(context, start, id -> start.objects().pathTo(id).stream()
                .noneMatch(step -> step.id().equals(element.id())));
    }

    @Override
    public Feedback follow(Input input, String typed) {
        return element.kind() == Element.Kind.CORNER ? followCorner(input, typed) : followSegment(input, typed);
    }

    private Feedback followCorner(Input input, String typed) {
        List<Integer> neighbours = Stream.of(-1, 1)
                .filter(step -> path.closed()
                        || (element.number() + step >= 0
                                && element.number() + step < path.corners().size()))
                .toList();
        // With its place before the drag in the chain, the corner can keep a neighbour's direction.
        List<Vec3> chain =
                new ArrayList<>(neighbours.stream().skip(1).map(this::inWorld).toList());
        chain.addAll(List.of(inWorld(0), inWorld(neighbours.get(0))));
        SnapPoint snap = snapper.at(input, Guides.level(inWorld(0).y(), chain));
        Vec3 travel = snap.point().minus(snap.isSnapped() ? inWorld(0) : grabbed);
        Vec3 target = inWorld(0)
                .plus(
                        !typed.isEmpty()
                                ? travel.normalized().times(typedLength(typed))
                                : snap.isSnapped()
                                        ? travel
                                        : travel.map(length -> context.rounded(length, grabbed, input)));
        PlanPoint local = PlanPoint.of(world.inverse().point(target));
        preview(PathEdits.change(element.id(), old -> PathChange.moveCorner(old, element.number(), local))
                .then(after -> after.with(Selection.of(element))));
        List<Mark> marks = new ArrayList<>(snap.isSnapped() ? snap.marks() : List.of());
        neighbours.forEach(step -> marks.addAll(
                Mark.span(inWorld(step), target, format(inWorld(step).distanceTo(target)), Cue.GUIDE)));
        return new Feedback(marks, "", AMOUNT_HINT);
    }

    private Feedback followSegment(Input input, String typed) {
        PlanSegment segment = path.segment(element.number());
        Vec3 left = world.direction(segment.direction().left().at(0));
        SnapPoint snap = snapper.at(input, Guides.level(inWorld(0).y(), List.of()));
        double travel = snap.point()
                        .minus(snap.isSnapped() ? world.point(segment.middle().at(y)) : grabbed)
                        .dot(left)
                / left.dot(left);
        double distance = !typed.isEmpty()
                ? Math.copySign(1, travel) * typedLength(typed)
                : snap.isSnapped() ? travel : context.rounded(travel, grabbed, input);
        preview(SegmentMoves.move(element.id(), element.number(), distance, start.picker()));
        Vec3 middle = world.point(segment.middle().at(y));
        List<Mark> marks = new ArrayList<>(snap.isSnapped() ? snap.marks() : List.of());
        marks.add(new Mark.Arrow(middle, middle.plus(left.times(distance)), Cue.HOT, Mark.Stroke.MEDIUM));
        return new Feedback(marks, format(Math.abs(distance)), AMOUNT_HINT);
    }

    /** The corner so many steps on from this part's. */
    private Vec3 inWorld(int steps) {
        return world.point(path.corner(element.number() + steps).at(y));
    }
}
