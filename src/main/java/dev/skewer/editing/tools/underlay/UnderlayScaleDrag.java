package dev.skewer.editing.tools.underlay;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Element;
import dev.skewer.editing.edits.UnderlayEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.camera.Navigation;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayPlacement;
import dev.skewer.query.contours.ScreenProjection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** Scales an underlay: two points on it, and then their true distance. The first point stays where it is. */
public final class UnderlayScaleDrag implements Drag {
    private static final double REACH_PIXELS = 20;

    private final ToolContext context;
    private final Underlay underlay;
    private final PointSnapper snapper;
    private final Vec3 from;
    private final Signal<Boolean> straighten;
    private Vec3 to;
    private boolean aiming = true;
    private OptionalDouble distance = OptionalDouble.empty();

    /** A click that only says why nothing can be scaled. */
    private record Refused(Editor editor, String reason) implements Drag.OneClick {
        @Override
        public Feedback follow(Input input, String typed) {
            return new Feedback(List.of(), "", reason);
        }

        @Override
        public Optional<Drag> release() {
            editor.complain(reason);
            return Optional.empty();
        }
    }

    private UnderlayScaleDrag(ToolContext context, Signal<Boolean> straighten, Underlay underlay, Input input) {
        this.context = context;
        this.underlay = underlay;
        this.straighten = straighten;
        this.snapper = new PointSnapper(context, context.state(), id -> false);
        this.from = pointAt(input).point();
        this.to = from;
    }

    public static Drag begin(ToolContext context, Signal<Boolean> straighten, Input input) {
        return on(context, input, underlay -> new UnderlayScaleDrag(context, straighten, underlay, input));
    }

    /** A gesture on the underlay under the pointer, or one that says why there can be none. */
    static Drag on(ToolContext context, Input input, Function<Underlay, Drag> gesture) {
        return underlayAt(context, input)
                .map(underlay -> underlay.locked()
                        ? new Refused(context.editor, "“" + underlay.name() + "” is locked")
                        : gesture.apply(underlay))
                .orElseGet(() -> new Refused(
                        context.editor, "There is no underlay here. Import a drawing or a scan, and click on it."));
    }

    /** Of those under the pointer, the selected one, or else the last that is not locked. */
    private static Optional<Underlay> underlayAt(ToolContext context, Input input) {
        ScreenProjection projection = context.projection();
        List<Underlay> lastFirst = new ArrayList<>(context.view.underlays());
        Collections.reverse(lastFirst);
        return lastFirst.stream()
                .filter(underlay -> underlay.visible()
                        && !underlay.bounds().isEmpty()
                        && projection
                                .onPlane(input.pixel(), underlay.placement().position(), Vec3.Y)
                                .filter(point -> underlay.bounds().clamp(point).distanceTo(point)
                                        < REACH_PIXELS * projection.metresPerPixel(point))
                                .isPresent())
                .min(Comparator.comparing((Underlay underlay) ->
                                !context.state().selection().contains(Element.of(underlay)))
                        .thenComparing(Underlay::locked));
    }

    /** Only a drawing's own points and lines attract: lining up with an axis would hide the slant that is to be measured. */
    private SnapPoint pointAt(Input input) {
        SnapPoint snapped = snapper.at(input);
        boolean onDrawing = underlay.drawing().isPresent()
                && (snapped.kind().isPoint() || snapped.kind() == SnapPoint.Kind.LINE)
                && Math.abs(snapped.point().y() - underlay.elevation()) < 1e-6;
        Vec3 free = context.projection()
                .onPlane(input.pixel(), underlay.placement().position(), Vec3.Y)
                .orElse(snapped.point());
        return onDrawing
                ? snapped
                : new SnapPoint(new SurfacePoint(free, Vec3.Y, null), SnapPoint.Kind.FREE, List.of());
    }

    @Override
    public Feedback follow(Input input, String typed) {
        List<Mark> marks = new ArrayList<>();
        if (aiming) {
            SnapPoint point = pointAt(input);
            to = point.point();
            marks.addAll(point.marks());
        }
        // No label on the line: it would cover the very dimension that is being read.
        marks.addAll(List.of(
                Mark.line(from, to, Cue.SELECTED, Mark.Stroke.THIN),
                new Mark.Point(from, Cue.SELECTED, Mark.Glyph.RING),
                new Mark.Point(to, Cue.SELECTED, Mark.Glyph.RING)));
        distance = OptionalDouble.empty();
        String readout =
                "Now " + context.units.get().format(from.distanceTo(to)) + (aiming ? "" : "; type the true distance");
        if (!typed.isBlank()) {
            double amount = context.units.lengths().parse(typed).applyAsDouble(from.distanceTo(to));
            UnderlayPlacement placement = placementFor(amount);
            distance = OptionalDouble.of(amount);
            double turn = placement.rotation() - underlay.placement().rotation();
            readout = "× "
                    + Decimals.upTo(placement.scale() / underlay.placement().scale(), 4)
                    + (turn == 0 ? "" : ", turned " + Decimals.upTo(turn, 2) + "°");
        }
        return new Feedback(
                marks,
                readout,
                (aiming ? "Click the second point, far from the first." : "Type their true distance and press Enter.")
                        + (straighten.get()
                                ? " The line will be straightened; Tab turns that off."
                                : " Tab straightens the line too.")
                        + " Esc cancels.");
    }

    private UnderlayPlacement placementFor(double metres) {
        PlanPoint line = PlanPoint.of(to.minus(from));
        if (line.length() == 0) {
            throw new UserError("Point at the second point first");
        }
        if (!(metres > 0)) {
            throw new UserError("The distance must be greater than 0");
        }
        double slant = straighten.get() ? Math.IEEEremainder(Math.toDegrees(Math.atan2(-line.z(), line.x())), 90) : 0;
        UnderlayPlacement old = underlay.placement();
        try {
            return old.about(PlanPoint.of(from), old.rotation() - slant, old.scale() * (metres / line.length()));
        } catch (IllegalArgumentException beyondLimits) {
            throw new UserError("That distance is out of range");
        }
    }

    @Override
    public boolean takesTyping() {
        return true;
    }

    @Override
    public boolean followsCamera() {
        return true;
    }

    @Override
    public void nextVariant() {
        straighten.update(on -> !on);
    }

    @Override
    public void stepBack() {
        aiming = true;
    }

    /** With no distance typed, Enter only straightens. */
    @Override
    public Optional<Drag> finish() {
        if (!aiming && straighten.get()) {
            distance = OptionalDouble.of(PlanPoint.of(to.minus(from)).length());
        }
        return release();
    }

    @Override
    public Optional<Drag> release() {
        if (distance.isEmpty()) {
            aiming = PlanPoint.of(to.minus(from)).length() == 0;
            return Optional.of(this);
        }
        UnderlayPlacement placement = placementFor(distance.getAsDouble());
        context.editor.edit(
                "Scale Underlay", UnderlayEdits.change(underlay.id(), old -> old.withPlacement(placement)), () -> {
                    // The view is scaled with it, so that the drawing keeps its place on the screen.
                    context.view.camera.update(camera -> Navigation.zoom(
                            camera,
                            from,
                            placement.scale() / underlay.placement().scale()));
                    context.editor.say("Scaled “" + underlay.name() + "”");
                });
        return Optional.empty();
    }
}
