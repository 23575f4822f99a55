package dev.skewer.tools.probes;

import dev.skewer.building.PlanPoint;
import dev.skewer.editor.edits.ProbeEdits;
import dev.skewer.geometry.Vec3;
import dev.skewer.overlay.Cue;
import dev.skewer.overlay.Mark;
import dev.skewer.scene.Rounding;
import dev.skewer.scene.probes.Route;
import dev.skewer.tools.Input;
import dev.skewer.tools.ViewState;
import dev.skewer.tools.drag.Drag;
import dev.skewer.tools.snap.PointSnapper;
import java.util.List;
import java.util.Optional;

/** Asks for a route between two clicks. */
public final class RouteDrag implements Drag {
    /** A load starts just clear of the floor, and is about as high as a door lets through. */
    private static final double BOTTOM = 0.05;

    private static final double TOP = 2;

    private final ViewState view;
    private final PointSnapper snapper;
    private final Vec3 from;
    private Vec3 to;

    public RouteDrag(ViewState view, Input input) {
        this.view = view;
        this.snapper = new PointSnapper(view);
        this.from = pointAt(input);
        this.to = from;
    }

    /** Corners and edges must not attract, since no load fits there. */
    private Vec3 pointAt(Input input) {
        Vec3 point = snapper.freeOrOnGridAt(input).point();
        return view.options.snaps(input)
                ? point
                : point.map(value -> view.projection().toPixelPrecision(value, point));
    }

    @Override
    public Feedback follow(Input input, String typed) {
        to = pointAt(input);
        return new Feedback(
                List.of(
                        new Mark.Point(from, Cue.GUIDE, Mark.Glyph.RING),
                        Mark.dashed(from, to, Cue.GUIDE),
                        new Mark.Point(to, Cue.GUIDE, Mark.Glyph.SQUARE)),
                "",
                "Click where the load is to go. Esc cancels.");
    }

    @Override
    public Optional<Drag> release() {
        double floor = Math.min(from.y(), to.y());
        Route.Heights heights = new Route.Heights(Rounding.tidy(floor + BOTTOM), Rounding.tidy(floor + TOP));
        view.editor.edit(
                "Add Route", ProbeEdits.ask("Route", new Route(PlanPoint.of(from), PlanPoint.of(to), heights, null)));
        return Optional.empty();
    }

    @Override
    public boolean followsCamera() {
        return true;
    }

    @Override
    public void cancel() {}
}
