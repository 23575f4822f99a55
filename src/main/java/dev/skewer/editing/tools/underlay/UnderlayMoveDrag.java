package dev.skewer.editing.tools.underlay;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.edits.UnderlayEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.drag.EditingDrag;
import dev.skewer.editing.tools.snap.Guides;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.underlay.Underlay;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes a drawing by one point and puts that on another, such as a corner of the storey below. */
public final class UnderlayMoveDrag extends EditingDrag {
    private final Underlay underlay;
    private final Vec3 from;
    private final PointSnapper snapper;
    private Vec3 shift = Vec3.ZERO;

    private UnderlayMoveDrag(ToolContext context, Underlay underlay, Input input) {
        super(context, "Move Underlay");
        this.underlay = underlay;
        this.snapper = new PointSnapper(context);
        this.from =
                new PointSnapper(context, start, id -> false).at(input).point().with(Axis.Y, underlay.elevation());
    }

    public static Drag begin(ToolContext context, Input input) {
        return UnderlayScaleDrag.on(context, input, underlay -> new UnderlayMoveDrag(context, underlay, input));
    }

    @Override
    public Feedback follow(Input input, String typed) {
        SnapPoint to = snapper.at(input, Guides.level(from.y(), List.of()));
        Vec3 travel = to.rounded(context, input, from.y()).minus(from).with(Axis.Y, 0);
        shift = typed.isEmpty() ? travel : travel.normalized().times(typedLength(typed));
        return new Feedback(
                Stream.concat(
                                to.marks().stream(),
                                Stream.of(new Mark.Arrow(from, from.plus(shift), Cue.HOT, Mark.Stroke.MEDIUM)))
                        .toList(),
                format(shift.length()),
                "Click where that point is to go. Esc cancels.");
    }

    /** It is not previewed, or its own lines would attract the cursor from under it. */
    @Override
    public Optional<Drag> release() {
        Vec3 position = Rounding.tidy(underlay.placement().position().plus(shift));
        context.editor.edit(
                "Move Underlay",
                UnderlayEdits.change(
                        underlay.id(), old -> old.withPlacement(old.placement().withPosition(position))));
        return Optional.empty();
    }

    @Override
    public boolean followsCamera() {
        return true;
    }
}
