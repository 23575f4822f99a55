package dev.skewer.editing.tools.gizmo;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.building.BendDrag;
import dev.skewer.editing.tools.building.OpeningDrag;
import dev.skewer.editing.tools.building.OpeningMarks;
import dev.skewer.editing.tools.building.PathDrag;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.query.contours.ScreenProjection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The handles on a selected wall's or slab's corners and segments, and on a selected opening. */
final class BuildingHandles {
    private static final double GRIP_PIXELS = 14;

    /** Handles that would be closer together than this on screen are left out, until the user zooms in. */
    private static final double SHORTEST_SEGMENT_PIXELS = 30;

    private static final int MAX_SEGMENTS = 150;

    private final ToolContext context;
    private final ScreenProjection projection;
    private final Selection selection;
    private final Placed owner;

    private BuildingHandles(ToolContext context, Placed owner) {
        this.context = context;
        this.projection = context.projection();
        this.selection = context.state().selection();
        this.owner = owner;
    }

    /** A whole wall has them in the Select tool, where no other gizmo is in their way; a selected element, in every tool that selects. */
    static List<Handle> of(ToolContext context, ToolKind tool) {
        EditorState state = context.state();

        Optional<Element> selected = state.selection().soleElement().filter(Element::isSubObject);
        return selected.map(Element::id)
                .filter(id -> tool.selects())
                .or(() -> state.selection()
                        .active()
                        .filter(id -> state.selection().size() == 1 && tool == ToolKind.SELECT))
                .map(state.objects()::get)
                .filter(placed -> placed.surface() != null && !placed.frozen())
                .flatMap(placed -> {
                    BuildingHandles handles = new BuildingHandles(context, placed);
                    return selected.flatMap(element -> element.openingIn(state.scene())
                                    .map(opening -> handles.onOpening(element, opening)))
                            .or(() -> placed.object().form().path().map(handles::onPath));
                })
                .orElse(List.of());
    }

    private List<Handle> onPath(PlanPath path) {
        Transform world = owner.worldFromLocal();
        // A roof's outline lies at its eaves, and a gable reaches far above its wall's own height.
        double top = owner.form().asRoof().isPresent()
                ? 0
                : owner.form().asWall().map(WallSpec::height).orElseGet(() -> Objects.requireNonNull(owner.surface())
                        .bounds()
                        .max()
                        .y());
        double cut = world.inverse()
                .point(world.origin()
                        .with(
                                Axis.Y,
                                context.view
                                        .cut()
                                        .orElse(world.point(Vec3.Y.times(top)).y())))
                .y();
        double y = Math.max(0, Math.min(top, cut));
        List<Vec3> corners =
                path.corners().stream().map(corner -> world.point(corner.at(y))).toList();
        Region inView = projection.view().frustum();
        List<Handle> handles = new ArrayList<>();
        Set<Integer> ends = new TreeSet<>();
        for (int number = 0; number < path.segmentCount() && handles.size() < MAX_SEGMENTS; number++) {
            Vec3 from = corners.get(number);
            Vec3 to = corners.get((number + 1) % corners.size());
            PlanSegment segment = path.segment(number);
            Vec3 middle = world.point(segment.middle().at(y));
            Element element = new Element(Element.Kind.SEGMENT, owner.id(), number);
            if (from.distanceTo(to) > SHORTEST_SEGMENT_PIXELS * projection.metresPerPixel(middle)
                    && inView.mayTouch(Bounds.EMPTY.including(from).including(to))) {
                List<Mark> length = selection.contains(element)
                        ? Mark.span(from, to, context.units.get().format(from.distanceTo(to)), Cue.ACTIVE)
                        : List.of();
                handles.add(handle(
                        element,
                        middle,
                        Mark.Glyph.RING,
                        length,
                        (pixel, point) -> new PathDrag(context, pixel, element, y)));
                if (selection.contains(element) && owner.form().asWall().isPresent()) {
                    // It stands off the wall, clear of the handle that moves the segment.
                    double aside = (segment.bulge() < 0 ? 2 : -2) * GRIP_PIXELS * projection.metresPerPixel(middle);
                    Vec3 grip =
                            world.point(segment.at(segment.length() / 2, aside).at(y));
                    handles.add(handle(
                            element,
                            grip,
                            Mark.Glyph.DOT,
                            List.of(Mark.dashed(middle, grip, Cue.ACTIVE)),
                            (pixel, point) -> new BendDrag(context, element, y)));
                }
                ends.addAll(List.of(number, (number + 1) % corners.size()));
            }
        }
        for (int number : ends) {
            Element element = new Element(Element.Kind.CORNER, owner.id(), number);
            handles.add(handle(
                    element,
                    corners.get(number),
                    Mark.Glyph.SQUARE,
                    List.of(),
                    (pixel, point) -> new PathDrag(context, pixel, element, y)));
        }
        return handles;
    }

    private List<Handle> onOpening(Element element, Opening opening) {
        WallSpec plan = owner.object().form().asWall().orElseThrow();
        Transform world = owner.worldFromLocal().times(plan.wallFromOpening(opening));
        Vec3 middle = world.origin();
        boolean fromAbove = Math.abs(projection.directionTo(middle).y()) > 0.95;
        List<Mark> measured = OpeningMarks.measured(owner, plan, opening, Cue.ACTIVE, context.units.get());
        return Stream.of(OpeningDrag.Grip.values())
                .filter(grip -> grip == OpeningDrag.Grip.WHOLE
                        || (!(fromAbove && grip.point().y() != 0)
                                && world.point(grip.point()).distanceTo(middle)
                                        > GRIP_PIXELS * projection.metresPerPixel(middle)))
                .map(grip -> handle(
                        element,
                        world.point(grip.point()),
                        grip == OpeningDrag.Grip.WHOLE ? Mark.Glyph.RING : Mark.Glyph.SQUARE,
                        grip == OpeningDrag.Grip.WHOLE ? measured : List.of(),
                        (pixel, point) -> new OpeningDrag(context, pixel, element, grip)))
                .toList();
    }

    private Handle handle(Element element, Vec3 at, Mark.Glyph glyph, List<Mark> beneath, Handle.Grab grab) {
        return new Handle(
                selection.contains(element) ? Cue.ACTIVE : Cue.PLAIN,
                List.of(Handle.cube(at, GRIP_PIXELS * projection.metresPerPixel(at))),
                cue -> Stream.concat(beneath.stream(), Stream.of(new Mark.Point(at, cue, glyph)))
                        .toList(),
                grab,
                Optional.of(element));
    }
}
