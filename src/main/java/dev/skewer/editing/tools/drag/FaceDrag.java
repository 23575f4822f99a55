package dev.skewer.editing.tools.drag;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.snap.OrientedBox;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.editing.tools.snap.Snapper;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Pushes or pulls one face of the selection's box. The opposite face stays put. */
public final class FaceDrag extends EditingDrag {

    private final OrientedBox box;
    private final Axis axis;
    private final int side;
    private final DragConstraint constraint;
    private final Snapper snapper;
    private final PointSnapper points = snapperAroundSelection();

    public FaceDrag(ToolContext context, Pixel grabbed, OrientedBox box, Axis axis, int side) {
        super(context, "Resize");
        this.box = box;
        this.axis = axis;
        this.side = side;
        this.constraint = new DragConstraint(projection, grabbed, box.faceCenter(axis, side));
        this.snapper = new Snapper(start, projection, context.snapping);
    }

    @Override
    public Feedback follow(Input input, String typed) {
        Vec3 outward = box.direction(axis).times(side);
        Vec3 face = constraint.origin();
        double old = box.extent(axis);
        double pull = projection.toPixelPrecision(constraint.along(outward, input.pixel()), face);
        double thinnest = Math.min(old > 0 ? old : 1, projection.metresPerPixel(face));
        List<Mark> marks = new ArrayList<>();
        SnapPoint target = points.at(input);
        if (!typed.isEmpty()) {
            pull = typedLength(typed);
            if (old + pull <= 0) {
                throw new UserError("That leaves no " + name().toLowerCase(Locale.ROOT));
            }
        } else if (target.kind().isPoint()) {
            pull = Rounding.tidy(target.point().minus(face).dot(outward));
            marks.addAll(target.marks());
        } else if (context.snapping.snaps(input)) {
            double onGrid = Math.max(context.snapping.gridStep.get(), context.snapping.onGrid(old + pull)) - old;
            Snapper.Snap snap =
                    snapper.snap(input, outward, pull, List.of(face.dot(outward)), outward.times(pull), onGrid);
            pull = snap.distance();
            marks.addAll(snap.guide());
        }
        double extent = old + pull > 0 ? old + pull : thinnest;
        preview(resizeTo(extent));
        Vec3 shift = outward.times(extent - old);
        marks.add(new Mark.Face(box.face(axis, side).stream().map(shift::plus).toList(), Cue.of(axis)));
        String change = (extent >= old ? "+" : "") + format(extent - old);
        return new Feedback(marks, name() + " " + format(extent) + "   (" + change + ")", AMOUNT_HINT);
    }

    private String name() {
        return Sizing.extentName(axis);
    }

    private Edit resizeTo(double extent) {
        Transform worldFromBlock = box.worldFromLocal();
        boolean oneSolid = start.selection().size() == 1
                && start.active()
                        .filter(active ->
                                active.surface() != null && active.object().form() instanceof Form.Primitive)
                        .isPresent();
        if (oneSolid) {
            double size = extent / worldFromBlock.column(axis).length();
            return Sizing.resize(axis, -side, old -> size);
        }
        double factor = box.extent(axis) > 0 ? extent / box.extent(axis) : 1;
        Transform axes = worldFromBlock.withOrigin(Vec3.ZERO);
        return Sizing.stretch(axes.times(Transform.scaling(Vec3.ONE.with(axis, factor)))
                .times(axes.inverse())
                .about(box.faceCenter(axis, -side)));
    }
}
