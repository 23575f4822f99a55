package dev.skewer.editing.tools.annotate;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.Extents;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.edits.RoomEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.rooms.CutWalls;
import java.util.List;
import java.util.Optional;

/** Puts a label where the user clicks: on a floor between walls it names the room, and on a thing it bears that one's name. */
public final class LabelPlacer implements Drag.OneClick {
    private final ToolContext context;
    private final AnnotationOptions annotating;
    private SurfacePoint at;
    private boolean onGrid;

    public LabelPlacer(ToolContext context, AnnotationOptions annotating, Input input) {
        this.context = context;
        this.annotating = annotating;
        this.at = new PointSnapper(context).freeOrOnGridAt(input);
    }

    @Override
    public Feedback follow(Input input, String typed) {
        onGrid = context.snapping.snaps(input);
        at = new PointSnapper(context).freeOrOnGridAt(input);
        return new Feedback(List.of(new Mark.Point(at.point(), Cue.GUIDE, Mark.Glyph.DOT)), "", ToolKind.LABEL.hint());
    }

    @Override
    public Optional<Drag> release() {
        EditorState state = context.state();
        SurfacePoint chosen = at;
        Vec3 point = onGrid
                ? chosen.point()
                : chosen.point()
                        .map(value -> context.projection().toPixelPrecision(value, chosen.point()))
                        .with(Axis.Y, chosen.point().y());
        Optional<Placed> object = Optional.ofNullable(chosen.object())
                .map(id -> state.objects().get(state.wholeOf(id)))
                .filter(placed -> placed.object().form().asSlab().isEmpty() && !isFloor(placed, state));
        context.editor.edit(
                "Add Label",
                before -> {
                    if (object.isPresent()) {
                        return ProbeEdits.addLabel(object.get().name(), Attachment.on(object.get(), point), false)
                                .apply(before);
                    }
                    Storey storey = before.scene().storeys().at(point.y());
                    boolean room = CutWalls.of(state.picker(), storey)
                            .spaceAround(PlanPoint.of(point))
                            .isPresent();
                    return ProbeEdits.addLabel(
                                    room ? "Room" : "Label", RoomEdits.attached(point, storey, before.objects()), room)
                            .apply(before);
                },
                () -> annotating.textRequests.update(count -> count + 1));
        return Optional.empty();
    }

    /** A floor may be a box too. */
    private static boolean isFloor(Placed placed, EditorState state) {
        return Extents.of(state.objects(), placed).max().y() <= state.storey().elevation() + 1e-6;
    }
}
