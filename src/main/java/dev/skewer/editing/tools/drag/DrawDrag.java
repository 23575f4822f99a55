package dev.skewer.editing.tools.drag;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.snap.Frame;
import dev.skewer.editing.tools.snap.Guides;
import dev.skewer.editing.tools.snap.OrientedBox;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placement;
import dev.skewer.model.SolidKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws a box on a surface in two stages: its footprint, then its height. */
public final class DrawDrag extends EditingDrag {
    private final Frame frame;

    /** The frame's axis that stands on the surface, and which way along it is out. */
    private final Axis rise;

    private final double outward;
    private final Vec3 corner;
    private final PointSnapper snapper;
    private List<Mark> snapMarks = List.of();
    private DragConstraint constraint;
    private boolean settingHeight;

    /** From the first corner to the opposite one, along the frame's axes. */
    private Vec3 diagonal = Vec3.ZERO;

    private Pixel last;

    public DrawDrag(ToolContext context, Input input) {
        super(context, "Draw Box");
        this.snapper = new PointSnapper(context);
        SnapPoint first = snapper.at(input);
        SurfacePoint surfacePoint = first.surface();
        Frame axes = axesOn(surfacePoint, start.objects());
        Vec3 normal = axes.worldFromFrame().inverse().direction(surfacePoint.normal());
        this.rise = normal.dominantAxis();
        this.outward = Math.signum(normal.get(rise));
        Vec3 local = axes.worldFromFrame().inverse().point(surfacePoint.point());
        this.frame = axes;
        this.corner = first.isSnapped()
                ? Rounding.tidy(local)
                : local.map(value -> context.rounded(value, surfacePoint.point(), input))
                        .with(rise, local.get(rise));
        this.constraint = new DragConstraint(projection, input.pixel(), surfacePoint.point());
        this.last = input.pixel();
    }

    /** The world's axes on a surface that is square to them; otherwise the object's, or ones that lean with the surface. */
    private static Frame axesOn(SurfacePoint surfacePoint, Hierarchy objects) {
        Vec3 normal = surfacePoint.normal();
        Frame own =
                surfacePoint.object() == null ? Frame.world(Vec3.ZERO) : Frame.of(objects.get(surfacePoint.object()));
        for (Frame candidate : List.of(Frame.world(Vec3.ZERO), own)) {
            if (Stream.of(Axis.values())
                    .anyMatch(axis -> Math.abs(candidate.axis(axis).dot(normal)) > 1 - 1e-9)) {
                return candidate;
            }
        }
        Vec3 level = Vec3.Y.cross(normal).normalized();
        return new Frame(Transform.ofColumns(level, normal, level.cross(normal), surfacePoint.point()));
    }

    @Override
    public Feedback follow(Input input, String typed) {
        last = input.pixel();
        snapMarks = List.of();
        diagonal = settingHeight ? diagonal.with(rise, outward * height(input, typed)) : footprint(input, typed);
        Vec3 size = Rounding.tidy(diagonal.map(Math::abs));
        Vec3 center = frame.worldFromFrame().point(corner.plus(diagonal.times(0.5)));
        String readout = format(size.get(across(0))) + " × " + format(size.get(across(1)));
        if (!settingHeight) {
            OrientedBox base = new OrientedBox(frame.at(center).worldFromFrame(), Bounds.around(Vec3.ZERO, size));
            return new Feedback(
                    Stream.concat(Stream.of(new Mark.Face(base.face(rise, 0), Cue.GUIDE)), snapMarks.stream())
                            .toList(),
                    readout,
                    "Drag the footprint, or type it as 2 x 1.5 and press Enter. Ctrl snaps. Esc cancels.");
        }
        preview(Creation.add(SolidKind.BOX, size, Placement.of(frame.at(center).worldFromFrame())));
        return new Feedback(
                snapMarks,
                readout + " × " + format(size.get(rise)),
                "Click to set the height, or type it and press Enter. Ctrl snaps. Esc cancels.");
    }

    @Override
    public Optional<Drag> release() {
        if (settingHeight) {
            return super.release();
        }

        settingHeight = true;
        constraint = new DragConstraint(projection, last, frame.worldFromFrame().point(corner.plus(diagonal)));
        return Optional.of(this);
    }

    private Axis across(int which) {
        return Stream.of(Axis.values()).filter(axis -> axis != rise).toList().get(which);
    }

    private Vec3 footprint(Input input, String typed) {
        SnapPoint far = snapper.at(
                input,
                new Guides(
                        Optional.of(new SurfacePoint(
                                constraint.origin(), frame.axis(rise).times(outward), null)),
                        List.of()));
        Vec3 local = frame.worldFromFrame().inverse().point(far.point());
        snapMarks = far.isSnapped() ? far.marks() : List.of();
        Vec3 dragged = projection
                        .onPlane(input.pixel(), constraint.origin(), frame.axis(rise))
                        .isEmpty()
                ? diagonal
                : Rounding.tidy((far.isSnapped()
                                ? local
                                : local.map(value -> context.rounded(value, constraint.origin(), input)))
                        .minus(corner)
                        .with(rise, 0));
        for (int which = 0; which < 2; which++) {
            // A straight drag, as along a floor's edge, makes a wall one grid step thick.
            dragged = dragged.get(across(which)) == 0
                    ? dragged.with(across(which), context.snapping.gridStep.get())
                    : dragged;
        }
        if (typed.isEmpty()) {
            return dragged;
        }
        for (int which = 0; which < 2; which++) {
            double length = Typed.side(context, typed, which);
            dragged = dragged.with(across(which), Math.copySign(length, dragged.get(across(which))));
        }
        return dragged;
    }

    private double height(Input input, String typed) {
        if (!typed.isEmpty()) {
            return Typed.size(context, typed);
        }
        SnapPoint level = snapper.at(input);
        double toLevel = Rounding.tidy(level.point().minus(constraint.origin()).dot(frame.axis(rise)) * outward);
        if (level.kind().isPoint() && toLevel != 0) {
            snapMarks = level.marks();
            return toLevel;
        }
        double height = context.rounded(
                constraint.along(frame.axis(rise).times(outward), input.pixel()), constraint.origin(), input);
        // A click without moving still makes a box, one grid step high.
        return height == 0 ? context.snapping.gridStep.get() : height;
    }
}
