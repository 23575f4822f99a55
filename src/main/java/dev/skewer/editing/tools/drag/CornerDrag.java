package dev.skewer.editing.tools.drag;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.snap.Guides;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Carries the selection by one of its corners, and puts that on the point under the cursor. */
public final class CornerDrag extends EditingDrag {
    private final Vec3 corner;
    private final PointSnapper snapper = snapperAroundSelection();

    public CornerDrag(ToolContext context, Vec3 corner) {
        super(context, "Move");
        this.corner = corner;
    }

    /** The corner of the selection that is under the cursor, if one is. */
    public static Optional<SnapPoint> gripAt(ToolContext context, Input input) {
        EditorState state = context.state();
        return !state.selected().isMovable()
                ? Optional.empty()
                : Optional.of(new PointSnapper(context, state, state.selected()::moves).at(input))
                        .filter(snap -> snap.kind() == SnapPoint.Kind.CORNER);
    }

    @Override
    public Feedback follow(Input input, String typed) {
        SnapPoint target = snapper.at(input);
        if (!target.isSnapped()) {
            // With nothing to put it on, it stays at its height, and so the selection goes on standing where it stood.
            target = snapper.at(input, Guides.level(corner.y(), List.of(corner)));
        }
        Vec3 offset = target.point().minus(corner);
        if (!typed.isEmpty()) {
            offset = offset.normalized().times(typedLength(typed));
        } else if (!target.isSnapped()) {
            offset = offset.map(length -> context.rounded(length, corner, input));
        }
        previewMotion(Transform.translation(offset));
        List<Mark> marks = new ArrayList<>(List.of(Mark.dashed(corner, corner.plus(offset), Cue.PLAIN)));
        marks.addAll(target.marks());
        return new Feedback(
                marks,
                "X " + format(offset.x()) + "   Y " + format(offset.y()) + "   Z " + format(offset.z()),
                AMOUNT_HINT);
    }
}
