package dev.skewer.editing.tools.drag;

import dev.skewer.editing.marks.Measurement;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.geometry.Vec3;
import java.util.Optional;

/** Measures from one surface point to another. */
public final class MeasureDrag implements Drag {

    private final Optional<Measurement> earlier;
    private final PointSnapper snapper;
    private final ToolContext context;
    private final Vec3 from;
    private final Inspection inspection;

    public MeasureDrag(ToolContext context, Inspection inspection, Input input) {

        this.context = context;
        this.inspection = inspection;
        this.earlier = inspection.measurement.get();
        this.snapper = new PointSnapper(context);
        this.from = snapper.orOnGridAt(input).point();
    }

    @Override
    public Feedback follow(Input input, String typed) {
        SnapPoint to = snapper.orOnGridAt(input);
        inspection.measurement.set(Optional.of(new Measurement(from, Typed.towards(context, from, to.point(), typed)))
                .filter(line -> line.length() > 0));
        return new Feedback(to.marks(), "", "Corners and edges attract; Shift frees it. Ctrl snaps. Esc cancels.");
    }

    @Override
    public Optional<Drag> release() {
        return Optional.empty();
    }

    @Override
    public void cancel() {
        inspection.measurement.set(earlier);
    }

    @Override
    public boolean takesTyping() {
        return true;
    }

    @Override
    public boolean followsCamera() {
        return true;
    }
}
