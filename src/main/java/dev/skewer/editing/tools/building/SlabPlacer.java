package dev.skewer.editing.tools.building;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.SlabEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.BuildingOptions;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import java.util.List;
import java.util.Optional;

/** Fills the closed outline under the cursor with a slab, and until the click shows which outline that is. */
public final class SlabPlacer {
    /** Off a wall's face and into the room. */
    private static final double STEP_IN = 0.01;

    private final ToolContext context;
    private final LatestJob<Outline> search;
    private final BuildingOptions building;
    private List<Object> asked = List.of();
    private Optional<Outline> found = Optional.empty();

    /** What a request gives in one state; no fill if it is refused. */
    private record Outline(
            SlabEdits.Request request, EditorState state, Optional<SlabEdits.Fill> fill, String refusal) {}

    /** {@code changed} is told when there is something new to show. */
    public SlabPlacer(ToolContext context, BuildingOptions building, Runnable changed) {
        this.context = context;
        this.building = building;
        this.search = new LatestJob<>(
                context.editor.threads(),
                outline -> {
                    found = Optional.of(outline);
                    changed.run();
                },
                context.editor.threads()::alert);
    }

    /** Lets go of the last outline, which holds a whole document and its index. */
    public void forget() {
        search.cancel();
        asked = List.of();
        found = Optional.empty();
    }

    public Drag gesture(SlabEdits.Kind kind) {
        return new Drag.OneClick() {
            private Optional<SlabEdits.Request> request = Optional.empty();

            @Override
            public Feedback follow(Input input, String typed) {
                request = Optional.of(requestAt(kind, input));
                return show(request.get());
            }

            @Override
            public Optional<Drag> release() {
                request.ifPresent(wanted -> context.editor.edit(
                        "Add " + kind.title(),
                        SlabEdits.add(wanted, context.state().picker())));
                return Optional.empty();
            }
        };
    }

    /** The last outline that was found stays until the next one is, so that it does not flicker. */
    private Drag.Feedback show(SlabEdits.Request request) {
        EditorState state = context.state();
        if (!asked.equals(List.of(request, state))) {
            asked = List.of(request, state);
            search.request(progress -> outlineFor(request, state));
        }
        Optional<Outline> current =
                found.filter(outline -> outline.request.kind() == request.kind() && outline.state.equals(state));
        Optional<SlabEdits.Fill> fill = current.flatMap(Outline::fill);
        return new Drag.Feedback(
                fill.<List<Mark>>map(slab -> List.of(new Mark.Face(
                                slab.plan().outline().stream()
                                        .map(corner -> corner.at(
                                                Math.max(request.point().y(), slab.base())))
                                        .toList(),
                                Cue.GUIDE)))
                        .orElse(List.of()),
                fill.map(slab -> context.units
                                .get()
                                .formatArea(slab.plan().polygon().getArea()))
                        .or(() -> current.map(Outline::refusal))
                        .orElse(""),
                "Let go to fill it. Esc cancels.");
    }

    private static Outline outlineFor(SlabEdits.Request request, EditorState state) {
        try {
            return new Outline(request, state, Optional.of(SlabEdits.fill(request, state.scene(), state.picker())), "");
        } catch (UserError refusal) {
            return new Outline(request, state, Optional.empty(), refusal.reason());
        }
    }

    private SlabEdits.Request requestAt(SlabEdits.Kind kind, Input input) {
        BuildingOptions sizes = building;

        // Furniture in the way is no floor to build on.
        PointSnapper snapper = new PointSnapper(context, context.state(), id -> {
                    Form form = context.state().objects().get(id).form();
                    return form.asWall().isPresent()
                            || (form.asSlab().isPresent()
                                    && context.state().objects().get(id).isUpright());
                })
                .onStorey();
        SurfacePoint surface = snapper.freeAt(input);
        Vec3 point = surface.point().plus(surface.normal().times(STEP_IN)).with(Axis.Y, snapper.floorAt(surface));
        double height =
                switch (kind) {
                    case FLOOR -> sizes.floorThickness.get();
                    case CEILING -> sizes.ceilingThickness.get();
                    case SOLID -> sizes.solidHeight.get();
                };
        return new SlabEdits.Request(kind, point, height, sizes.wallHeight.get());
    }
}
