package dev.skewer.editing.tools.gizmo;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.TransformOptions;
import dev.skewer.editing.tools.drag.FaceDrag;
import dev.skewer.editing.tools.drag.MoveDrag;
import dev.skewer.editing.tools.drag.RotateDrag;
import dev.skewer.editing.tools.drag.ScaleDrag;
import dev.skewer.editing.tools.snap.Frame;
import dev.skewer.editing.tools.snap.OrientedBox;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.query.contours.ScreenProjection;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lays out the handles of the move, rotate and resize gizmos, at a constant size on screen. Lengths are in pixels. */
public final class GizmoLayout {
    private static final double ARM = 88;
    private static final double GRIP = 14;
    private static final double RING = 76;
    private static final int RING_SEGMENTS = 48;
    private static final double PLANE_FROM = 26;
    private static final double PLANE_TO = 44;
    private static final double STALK = 16;
    private static final double CLOSEST_FACE_HANDLE = 30;

    /** A handle foreshortened to less than this share of its size would turn a short drag into a long move, so it is left out. */
    private static final double MIN_SHARE_SEEN = 0.3;

    /** The sine of the angle within which a view counts as looking straight along an axis, as Top does. */
    private static final double AXIS_VIEW = 0.09;

    private final ToolContext context;
    private final EditorState state;
    private final ScreenProjection projection;
    private final TransformOptions transforming;

    private GizmoLayout(ToolContext context, TransformOptions transforming) {
        this.context = context;
        this.transforming = transforming;
        this.state = context.state();
        this.projection = context.projection();
    }

    public static List<Handle> handles(ToolContext context, ToolKind tool, TransformOptions transforming) {
        List<Handle> onBuilding = BuildingHandles.of(context, tool);
        if (!onBuilding.isEmpty() || !tool.selects()) {
            return onBuilding;
        }
        GizmoLayout layout = new GizmoLayout(context, transforming);
        Placed active = layout.state.active().orElse(null);
        if (active == null || !layout.state.selected().isMovable()) {
            return List.of();
        }
        Frame frame = layout.frameFor(active);
        if (!layout.projection.isInFront(frame.origin())) {
            return List.of();
        }
        return switch (tool) {
            case MOVE -> layout.moveHandles(frame);
            case ROTATE ->
                Stream.of(Axis.values()).map(axis -> layout.ring(frame, axis)).toList();
            case RESIZE -> layout.resizeHandles(active);
            default -> List.of();
        };
    }

    private Frame frameFor(Placed active) {
        Bounds bounds = state.selected().bounds();
        Vec3 own = active.worldFromLocal().origin();
        // A model's origin may lie far from its triangles, where the gizmo would be out of sight.
        boolean atOwnOrigin = state.selection().size() == 1 && bounds.clamp(own).distanceTo(own) < 1e-6;
        Vec3 origin = atOwnOrigin ? own : bounds.center();
        return transforming.localAxes.get() ? Frame.of(active).at(origin) : Frame.world(origin);
    }

    private List<Handle> moveHandles(Frame frame) {
        List<Handle> handles = new ArrayList<>();
        for (Axis axis : Axis.values()) {
            if (canDragAlong(frame.axis(axis), frame.origin())) {
                handles.add(arrow(frame, axis));
            }
            if (canDragOver(frame, axis)) {
                handles.add(plane(frame, axis));
            }
        }
        return handles;
    }

    /** In perspective, the axis that a view looks along shows a little of its length off the middle. It gets no handle there either. */
    private boolean canDragAlong(Vec3 direction, Vec3 at) {
        return shareSeen(direction, at) >= MIN_SHARE_SEEN
                && direction.cross(projection.camera().forward()).length() > AXIS_VIEW;
    }

    private boolean canDragOver(Frame frame, Axis normal) {
        return Math.abs(frame.axis(normal).dot(projection.directionTo(frame.origin()))) >= MIN_SHARE_SEEN
                && canDragAlong(frame.axis(normal.next()), frame.origin())
                && canDragAlong(frame.axis(normal.next().next()), frame.origin());
    }

    /** How much of its length a line in the unit {@code direction} shows to the eye. */
    private double shareSeen(Vec3 direction, Vec3 at) {
        return direction.cross(projection.directionTo(at)).length();
    }

    private Handle arrow(Frame frame, Axis axis) {
        double pixel = projection.metresPerPixel(frame.origin());
        // However foreshortened, the arrow starts clear of the centre, where a drag takes the object itself.
        double gap = GRIP / shareSeen(frame.axis(axis), frame.origin());
        Vec3 from = frame.origin().plus(frame.axis(axis).times(gap * pixel));
        Vec3 to = frame.origin().plus(frame.axis(axis).times(ARM * pixel));
        return new Handle(
                Cue.of(axis),
                List.of(Handle.rod(from, to, GRIP * pixel)),
                cue -> List.of(new Mark.Arrow(from, to, cue, Mark.Stroke.BOLD)),
                (at, point) -> new MoveDrag(context, at, frame, List.of(axis)));
    }

    private Handle plane(Frame frame, Axis normal) {
        double pixel = projection.metresPerPixel(frame.origin());
        Vec3 low = Vec3.ONE.times(PLANE_FROM * pixel).with(normal, 0);
        Vec3 high = Vec3.ONE.times(PLANE_TO * pixel).with(normal, 0);
        OrientedBox square = new OrientedBox(frame.worldFromFrame(), new Bounds(low, high));
        Transform volume = frame.worldFromFrame()
                .times(Transform.scaling(high.minus(low).with(normal, pixel)).withOrigin(low.lerp(high, 0.5)));
        List<Axis> axes =
                Stream.of(Axis.values()).filter(axis -> axis != normal).toList();
        return new Handle(
                Cue.of(normal),
                List.of(volume),
                cue -> List.of(new Mark.Face(square.face(normal, 0), cue)),
                (at, point) -> new MoveDrag(context, at, frame, axes));
    }

    /** The half of the ring that is nearer the eye; all of it when seen face on. */
    private Handle ring(Frame frame, Axis axis) {
        double pixel = projection.metresPerPixel(frame.origin());
        Vec3 spoke = frame.axis(axis.next()).times(RING * pixel);
        Vec3 view = projection.directionTo(frame.origin());
        List<Vec3> near = new ArrayList<>();
        List<Vec3> far = new ArrayList<>();
        List<Transform> volumes = new ArrayList<>();
        Vec3 from = spoke;
        for (int segment = 1; segment <= RING_SEGMENTS; segment++) {
            Vec3 to = Transform.rotation(frame.axis(axis), 360.0 * segment / RING_SEGMENTS)
                    .direction(spoke);
            List<Vec3> ends = List.of(frame.origin().plus(from), frame.origin().plus(to));
            if (from.plus(to).normalized().dot(view) < 0.25) {
                near.addAll(ends);
                volumes.add(Handle.rod(ends.get(0), ends.get(1), GRIP * pixel));
            } else {
                far.addAll(ends);
            }
            from = to;
        }
        return new Handle(
                Cue.of(axis),
                volumes,
                cue -> List.of(new Mark.Lines(far, cue, Mark.Stroke.THIN), new Mark.Lines(near, cue, Mark.Stroke.BOLD)),
                (at, point) -> new RotateDrag(context, at, point, frame, axis));
    }

    private List<Handle> resizeHandles(Placed active) {
        OrientedBox box = OrientedBox.of(active)
                .filter(own -> state.selection().size() == 1)
                .orElse(new OrientedBox(Transform.IDENTITY, state.selected().bounds()));
        Vec3 center = box.center();
        List<Handle> handles = new ArrayList<>();
        handles.add(new Handle(
                Cue.PLAIN,
                List.of(Handle.cube(center, GRIP * projection.metresPerPixel(center))),
                cue -> List.of(new Mark.Point(center, cue, Mark.Glyph.RING)),
                (at, point) -> new ScaleDrag(context, transforming, at, box)));
        for (Axis axis : Axis.values()) {
            for (int side : new int[] {-1, 1}) {
                Vec3 face = box.faceCenter(axis, side);
                if (projection.isInFront(face) && canDragAlong(box.direction(axis), face)) {
                    handles.add(faceHandle(box, axis, side));
                }
            }
        }
        return handles;
    }

    private Handle faceHandle(OrientedBox box, Axis axis, int side) {
        Vec3 face = box.faceCenter(axis, side);
        double pixel = projection.metresPerPixel(face);
        double stalk = Math.max(STALK * pixel, CLOSEST_FACE_HANDLE * pixel - box.extent(axis) / 2);
        Vec3 knob = face.plus(box.direction(axis).times(side * stalk));
        return new Handle(
                Cue.of(axis),
                List.of(Handle.cube(knob, GRIP * pixel)),
                cue -> {
                    List<Mark> marks = new ArrayList<>();
                    if (cue == Cue.HOT) {
                        marks.add(new Mark.Face(box.face(axis, side), Cue.of(axis)));
                    }
                    marks.add(Mark.line(face, knob, cue, Mark.Stroke.MEDIUM));
                    marks.add(new Mark.Point(knob, cue, Mark.Glyph.SQUARE));
                    return marks;
                },
                (at, point) -> new FaceDrag(context, at, box, axis, side));
    }
}
