package dev.skewer.editing.tools.drag;

import dev.skewer.base.units.Quantity;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.snap.Frame;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Turns the selection about one axis of a frame. */
public final class RotateDrag extends EditingDrag {
    /** A ring seen flatter than this is dragged along its tangent, as its plane gives wild angles. */
    private static final double EDGE_ON = 0.2;

    private final Axis axis;
    private final Vec3 pivot;
    private final Vec3 direction;
    private final Pixel grabbed;
    private final Vec3 spoke;
    private double dragged;

    public RotateDrag(ToolContext context, Pixel grabbed, Vec3 grabbedPoint, Frame frame, Axis axis) {
        super(context, "Rotate");
        this.axis = axis;
        this.pivot = frame.origin();
        this.direction = frame.axis(axis);
        this.grabbed = grabbed;
        Vec3 arm = (isEdgeOn()
                        ? grabbedPoint
                        : projection.onPlane(grabbed, pivot, direction).orElse(grabbedPoint))
                .minus(pivot);
        this.spoke = arm.minus(direction.times(arm.dot(direction)));
    }

    @Override
    public Feedback follow(Input input, String typed) {
        dragged = angleAt(input.pixel());
        double step = context.snapping.snaps(input) ? context.snapping.angleStep.get() : 0.1;
        double degrees = typed.isEmpty()
                ? Rounding.toStep(dragged, step)
                : Quantity.ANGLE.parse(typed).applyAsDouble(0);
        previewMotion(Transform.rotation(direction, degrees).about(pivot));
        List<Vec3> sector = new ArrayList<>(List.of(pivot));
        for (int chord = 0; chord <= 48; chord++) {
            sector.add(pivot.plus(
                    Transform.rotation(direction, degrees % 360 * chord / 48).direction(spoke)));
        }
        return new Feedback(
                List.of(new Mark.Face(sector, Cue.of(axis))), axis + " " + Quantity.ANGLE.format(degrees), AMOUNT_HINT);
    }

    private boolean isEdgeOn() {
        return Math.abs(direction.dot(projection.directionTo(pivot))) < EDGE_ON;
    }

    private double angleAt(Pixel pixel) {
        if (isEdgeOn()) {
            Vec3 tangent = projection.directionTo(pivot).cross(direction).normalized();
            return Math.toDegrees(
                    new DragConstraint(projection, grabbed, pivot).along(tangent, pixel) / spoke.length());
        }
        return projection
                .onPlane(pixel, pivot, direction)
                .map(point -> {
                    Vec3 arm = point.minus(pivot);
                    double angle = Math.toDegrees(Math.atan2(spoke.cross(arm).dot(direction), spoke.dot(arm)));
                    // Counting from the last angle lets the drag go past half a turn.
                    return dragged + Math.IEEEremainder(angle - dragged, 360);
                })
                .orElse(dragged);
    }
}
