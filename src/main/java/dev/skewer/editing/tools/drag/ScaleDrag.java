package dev.skewer.editing.tools.drag;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Quantity;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.TransformOptions;
import dev.skewer.editing.tools.snap.OrientedBox;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.List;

/** Grows or shrinks the selection evenly, keeping its base where it is. Right and up grow it. */
public final class ScaleDrag extends EditingDrag {
    private static final double PIXELS_TO_DOUBLE = 150;
    private static final double SNAP_STEP = 0.25;

    private final Pixel grabbed;
    private final Vec3 pivot;

    public ScaleDrag(ToolContext context, TransformOptions transforming, Pixel grabbed, OrientedBox box) {
        super(context, "Resize");
        this.grabbed = grabbed;
        this.pivot = box.faceCenter(Axis.Y, transforming.heightAnchor.get().sideOn(Axis.Y));
    }

    @Override
    public Feedback follow(Input input, String typed) {
        double dragged = Math.pow(2, (input.x() - grabbed.x() + grabbed.y() - input.y()) / PIXELS_TO_DOUBLE);
        double step = context.snapping.snaps(input) ? SNAP_STEP : 0.01;
        double factor = typed.isEmpty()
                ? Math.max(1, Math.rint(dragged / step)) * step
                : Quantity.NUMBER.parse(typed).applyAsDouble(1);
        if (factor <= 0) {
            throw new UserError("The factor must be greater than 0");
        }
        preview(Sizing.stretch(Transform.scaling(Vec3.ONE.times(factor)).about(pivot)));
        return new Feedback(
                List.of(new Mark.Point(pivot, Cue.HOT, Mark.Glyph.DOT)),
                "× " + Quantity.NUMBER.format(factor),
                AMOUNT_HINT);
    }
}
