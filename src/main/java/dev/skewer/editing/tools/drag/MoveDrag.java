package dev.skewer.editing.tools.drag;

import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.snap.Frame;
import dev.skewer.editing.tools.snap.OrientedBox;
import dev.skewer.editing.tools.snap.Snapper;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Moves the selection along one axis of a frame, or over the plane of two. */
public final class MoveDrag extends EditingDrag {
    private static final double GUIDE_PIXELS = 2000;

    private final Frame frame;
    private final List<Axis> axes;
    private final DragConstraint constraint;
    private final Snapper snapper;
    private final List<OrientedBox> moving;
    private Vec3 travel = Vec3.ZERO;

    public MoveDrag(ToolContext context, Pixel grabbed, Frame frame, List<Axis> axes) {
        super(context, "Move");
        this.frame = frame;
        this.axes = axes;
        this.constraint = new DragConstraint(projection, grabbed, frame.origin());
        this.snapper = new Snapper(start, projection, context.snapping);
        this.moving = OrientedBox.ofMoving(start);
    }

    @Override
    public Feedback follow(Input input, String typed) {
        Vec3 first = frame.axis(axes.get(0));
        travel = axes.size() == 1
                ? first.times(constraint.along(first, input.pixel()))
                : constraint
                        .over(first.cross(frame.axis(axes.get(1))), input.pixel())
                        .orElse(travel);
        List<Mark> marks = new ArrayList<>();
        List<String> amounts = new ArrayList<>();
        Vec3 offset = Vec3.ZERO;
        for (Axis axis : axes) {
            Vec3 direction = frame.axis(axis);
            double distance = projection.toPixelPrecision(travel.dot(direction), frame.origin());
            if (!typed.isEmpty()) {
                distance = typedLength(typed)
                        * (axes.size() == 1 ? 1 : travel.normalized().dot(direction));
            } else if (context.snapping.snaps(input)) {
                Snapper.Snap snap =
                        snapper.snapMove(input, moving, direction, travel, context.snapping.onGrid(distance));
                distance = snap.distance();
                marks.addAll(snap.guide());
            }
            offset = offset.plus(direction.times(distance));
            amounts.add(axis + " " + format(distance));
            Vec3 far = direction.times(GUIDE_PIXELS * projection.metresPerPixel(frame.origin()));
            marks.add(Mark.line(frame.origin().minus(far), frame.origin().plus(far), Cue.of(axis), Mark.Stroke.THIN));
        }
        previewMotion(Transform.translation(offset));
        marks.add(new Mark.Point(frame.origin(), Cue.PLAIN, Mark.Glyph.RING));
        marks.add(new Mark.Arrow(frame.origin(), frame.origin().plus(offset), Cue.HOT, Mark.Stroke.MEDIUM));
        return new Feedback(marks, String.join("   ", amounts), AMOUNT_HINT);
    }
}
