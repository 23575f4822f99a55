package dev.skewer.editing.tools.probes;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.drag.Typed;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Route;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.routes.AisleMiddle;
import java.util.List;
import java.util.Optional;

/** Asks for a route between two clicks. */
public final class RouteDrag implements Drag {
    /** A load starts just clear of the floor, and is about as high as a door lets through. */
    private static final double BOTTOM = 0.05;

    private static final double TOP = 2;

    /** How far the middle of an aisle attracts an end: this many pixels, up to this many metres. */
    private static final double REACH_PIXELS = 10;

    private static final double MAX_REACH = 0.5;

    private final ToolContext context;
    private final PointSnapper snapper;
    private final End from;
    private End to;

    /** A clicked point, and how far it may move to the middle of an aisle. */
    private record End(Vec3 point, double reach) {
        PlanPoint centred(Route.Heights heights, ScenePicker picker) {
            PlanPoint clicked = PlanPoint.of(point);
            return reach == 0
                    ? clicked
                    : PlanPoint.of(Rounding.tidy(
                            AisleMiddle.near(clicked, reach, heights, picker).at(0)));
        }
    }

    public RouteDrag(ToolContext context, Input input) {
        this.context = context;
        this.snapper = new PointSnapper(context);
        this.from = pointAt(input);
        this.to = from;
    }

    /** Corners and edges must not attract, since no load fits there. */
    private End pointAt(Input input) {
        SurfacePoint surface = snapper.freeOrOnGridAt(input);
        Vec3 point = surface.point().with(Axis.Y, snapper.floorAt(surface));
        if (context.snapping.snaps(input)) {
            return new End(point, 0);
        }
        double reach = Math.min(MAX_REACH, REACH_PIXELS * context.projection().metresPerPixel(point));
        return new End(
                point.map(value -> context.projection().toPixelPrecision(value, point))
                        .with(Axis.Y, point.y()),
                input.attracts() ? reach : 0);
    }

    @Override
    public Feedback follow(Input input, String typed) {
        to = typed.isEmpty()
                ? pointAt(input)
                : new End(Typed.towards(context, from.point, pointAt(input).point, typed), 0);
        return new Feedback(
                List.of(
                        new Mark.Point(from.point, Cue.GUIDE, Mark.Glyph.RING),
                        Mark.dashed(from.point, to.point, Cue.GUIDE),
                        new Mark.Point(to.point, Cue.GUIDE, Mark.Glyph.SQUARE)),
                "",
                "Click where the load is to go, or type how far. Esc cancels.");
    }

    @Override
    public Optional<Drag> release() {
        double floor = Math.min(from.point.y(), to.point.y());
        Storey storey = context.state().scene().storeys().at(floor);
        Route.Heights heights = new Route.Heights(Rounding.tidy(floor + BOTTOM), Rounding.tidy(floor + TOP));
        Route.Heights own = new Route.Heights(
                Rounding.tidy(heights.low() - storey.elevation()), Rounding.tidy(heights.high() - storey.elevation()));
        ScenePicker picker = context.editor.state().committedPicker();
        End last = to;
        // Cutting meshes into footprints is slow, so it is left to the edit's thread.
        context.editor.edit("Add Route", before -> ProbeEdits.ask(
                        "Route",
                        new Route(from.centred(heights, picker), last.centred(heights, picker), own, null, storey.id()))
                .apply(before));
        return Optional.empty();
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
