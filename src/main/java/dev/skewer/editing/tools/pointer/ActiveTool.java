package dev.skewer.editing.tools.pointer;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.ResolvedSelection;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.SlabEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.annotate.AnnotationHits;
import dev.skewer.editing.tools.annotate.AnnotationMarks;
import dev.skewer.editing.tools.annotate.DimensionDrag;
import dev.skewer.editing.tools.annotate.LabelPlacer;
import dev.skewer.editing.tools.annotate.SectionDrag;
import dev.skewer.editing.tools.building.OpeningDrag;
import dev.skewer.editing.tools.building.OpeningHits;
import dev.skewer.editing.tools.building.OpeningMarks;
import dev.skewer.editing.tools.building.OpeningPlacer;
import dev.skewer.editing.tools.building.SlabPlacer;
import dev.skewer.editing.tools.building.WallChain;
import dev.skewer.editing.tools.drag.CornerDrag;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.editing.tools.drag.DrawDrag;
import dev.skewer.editing.tools.drag.Marquee;
import dev.skewer.editing.tools.drag.MeasureDrag;
import dev.skewer.editing.tools.drag.SurfaceDrag;
import dev.skewer.editing.tools.fill.AreaDrag;
import dev.skewer.editing.tools.gizmo.Gizmo;
import dev.skewer.editing.tools.gizmo.GizmoLayout;
import dev.skewer.editing.tools.map.MapCommands;
import dev.skewer.editing.tools.place.Placer;
import dev.skewer.editing.tools.probes.AccessClick;
import dev.skewer.editing.tools.probes.EscapeClick;
import dev.skewer.editing.tools.probes.RouteDrag;
import dev.skewer.editing.tools.sensors.MountDrag;
import dev.skewer.editing.tools.sensors.SensorHits;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.editing.tools.underlay.UnderlayMoveDrag;
import dev.skewer.editing.tools.underlay.UnderlayScaleDrag;
import dev.skewer.geometry.Pixel;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the left button does, and what shows while it is up, for whichever tool is in hand. */
final class ActiveTool {
    private final ToolContext context;
    private final Clicks clicks;
    private final SlabPlacer slabs;
    private final Placer placer;
    private final Inspection inspection;
    private final Toolbox toolbox;
    private @Nullable Gizmo gizmo;

    /** Where one click has just made something. Until the cursor leaves, a preview of the next would seem to be its result. */
    private @Nullable Pixel justClicked;

    /** {@code changed} is told when there is something new to show with the pointer at rest. */
    ActiveTool(ToolContext context, Toolbox toolbox, Inspection inspection, Runnable changed) {
        this.inspection = inspection;
        this.toolbox = toolbox;
        this.slabs = new SlabPlacer(context, toolbox.building, changed);
        this.placer = new Placer(context, toolbox.placing);
        this.context = context;
        this.clicks = new Clicks(context, inspection);
        Signal.onAny(
                () -> gizmo = null,
                context.editor.states(),
                context.view.camera,
                context.view.viewport,
                toolbox.tool,
                toolbox.transforming.localAxes,
                context.units.chosen);
        Signal.onAny(slabs::forget, toolbox.tool);
        context.view.onCutawayChange(() -> gizmo = null);
        Signal.onAny(() -> justClicked = null, toolbox.tool, toolbox.placing.inHand, context.view.camera);
    }

    Drag drag(Pick pick, Input input) {
        return switch (toolbox.tool.get()) {
            case SELECT ->
                gizmo().grab(pick)
                        .or(() -> AnnotationHits.grab(context, pick.pixel()))
                        .or(() -> grabOpening(pick))
                        .or(() -> grabSelection(pick).filter(move -> !input.shift()))
                        .orElseGet(() -> new Marquee(context, toolbox.marquee, input));
            case MOVE, ROTATE, RESIZE -> {
                Optional<SnapPoint> grip = gripAt(input);
                yield gizmo().grab(pick)
                        .filter(handle -> !isRightOn(grip, input))
                        .or(() -> AnnotationHits.grab(context, pick.pixel()))
                        .or(() -> grabOpening(pick))
                        .or(() -> grip.map(corner -> new CornerDrag(context, corner.point())))
                        .or(() -> grabSelection(pick))
                        .orElseGet(() -> new Marquee(context, toolbox.marquee, input));
            }
            case DRAW -> new DrawDrag(context, input);
            case WALL -> new WallChain(context, toolbox.building, input);
            case DOOR -> new OpeningPlacer(context, toolbox.building, Opening.Kind.DOOR);
            case WINDOW -> new OpeningPlacer(context, toolbox.building, Opening.Kind.WINDOW);
            case GAP -> new OpeningPlacer(context, toolbox.building, Opening.Kind.GAP);
            case FLOOR -> slabs.gesture(SlabEdits.Kind.FLOOR);
            case CEILING -> slabs.gesture(SlabEdits.Kind.CEILING);
            case RAISE -> slabs.gesture(SlabEdits.Kind.SOLID);
            case PLACE -> placer;
            case FILL, AREA, HOLE -> new AreaDrag(context, toolbox.placing, input, true, outlined());
            case SCALE_UNDERLAY -> UnderlayScaleDrag.begin(context, toolbox.straighten, input);
            case MOVE_UNDERLAY -> UnderlayMoveDrag.begin(context, input);
            case CAMERA -> MountDrag.camera(context, toolbox.map.cameraTypes.inHand.get(), input);
            case SCANNER -> MountDrag.scanner(context, input);
            case LIDAR -> MountDrag.lidar(context, input);
            case ROUTE -> new RouteDrag(context, input);
            case ACCESS -> new AccessClick(context);
            case ESCAPE -> new EscapeClick(context, pick);
            case DIMENSION -> new DimensionDrag(context, input);
            case SECTION -> new SectionDrag(context, input);
            case LABEL -> new LabelPlacer(context, toolbox.annotating, input);
            case MEASURE -> new MeasureDrag(context, inspection, input);
        };
    }

    /** Selects or places; or, when drawing or measuring, begins a gesture that goes on with the button up. */
    Optional<Drag> click(Pick pick, Input input) {
        if (Set.of(ToolKind.FILL, ToolKind.AREA, ToolKind.HOLE).contains(toolbox.tool.get())) {
            if (input.shift() || toolbox.tool.get() == ToolKind.HOLE) {
                return Optional.of(new AreaDrag(context, toolbox.placing, input.withoutShift(), false, outlined()));
            }
            AreaDrag.takeRoom(context, input, outlined());
            return Optional.empty();
        }
        if (toolbox.tool.get() == ToolKind.DIMENSION && input.shift()) {
            DimensionDrag.chain(context, input);
            return Optional.empty();
        }
        if (!toolbox.tool.get().selects()) {
            Drag gesture = drag(pick, input);
            if (!(gesture instanceof Drag.OneClick)) {
                return Optional.of(gesture);
            }
            gesture.follow(input, "");
            justClicked = input.pixel();
            return gesture.release();
        }
        if (!input.shift() && !input.ctrl() && AnnotationHits.select(context, toolbox.annotating, pick.pixel())) {
            return Optional.empty();
        }
        gizmo().elementAt(pick)
                .filter(element -> !context.state().selection().contains(element))
                .ifPresentOrElse(
                        element -> context.editor.select(Selection.of(element)), () -> clicks.click(pick, input));
        return Optional.empty();
    }

    /** A context menu acts on the selection, so a right click outside the selection first selects what it is on. */
    void selectForMenu(Pick pick) {
        EditorState state = context.state();
        gizmo().elementAt(pick)
                .or(() -> AnnotationHits.at(context.view, pick.pixel()))
                .map(Selection::of)
                .or(() -> clicks.choices(pick).stream().findFirst())
                .filter(choice -> choice.active()
                        .filter(state.selected().members()::contains)
                        .isEmpty())
                .ifPresent(context.editor::select);
    }

    List<Mark> idleMarks(Optional<Pick> hover, @Nullable Input cursor) {
        if (cursor == null || (justClicked != null && justClicked.distanceTo(cursor.pixel()) >= Pointer.CLICK_PIXELS)) {
            justClicked = null;
        }
        if (hover.isEmpty() || justClicked != null || toolbox.tool.get() != ToolKind.PLACE) {
            placer.cancel();
        }
        List<Mark> marks = new ArrayList<>(toolbox.placing.fillMarks.get());
        if (hover.isEmpty() || cursor == null || justClicked != null) {
            marks.addAll(gizmo().marks(Optional.empty()));
            return marks;
        }
        Optional<SnapPoint> grip = gripAt(cursor);
        boolean onCorner = isRightOn(grip, cursor);
        marks.addAll(gizmo().marks(hover.filter(pick -> !onCorner)));
        marks.addAll(
                switch (toolbox.tool.get()) {
                    case SELECT, MOVE, ROTATE, RESIZE ->
                        gizmo().isUnder(hover.get()) && !onCorner
                                ? List.of()
                                : grip.map(SnapPoint::marks).orElseGet(() -> hoveredMark(hover.get()));
                    case WALL ->
                        new PointSnapper(context).onStorey().orOnGridAt(cursor).marks();
                    case DRAW, MEASURE ->
                        new PointSnapper(context).orOnGridAt(cursor).marks();
                    // With these, Shift changes what the first click begins.
                    case FILL, AREA, HOLE, DIMENSION ->
                        new PointSnapper(context)
                                .orOnGridAt(cursor.withoutShift())
                                .marks();
                    case SCALE_UNDERLAY, MOVE_UNDERLAY ->
                        new PointSnapper(context).at(cursor).marks();
                    case CAMERA, SCANNER, LIDAR, ROUTE, SECTION ->
                        List.of(new Mark.Point(
                                new PointSnapper(context).freeOrOnGridAt(cursor).point(), Cue.CAMERA, Mark.Glyph.RING));
                    case DOOR, WINDOW, GAP, FLOOR, CEILING, RAISE, PLACE, LABEL, ACCESS, ESCAPE ->
                        drag(hover.get(), cursor).follow(cursor, "").withReadoutAt(cursor.pixel());
                });
        return marks;
    }

    String hint() {
        ToolKind kind = toolbox.tool.get();
        return inspection
                .measurement
                .get()
                .filter(line -> kind == ToolKind.MEASURE)
                .map(line -> line.describe(context.units.get()) + ".  Enter keeps it as a dimension.")
                .or(() -> toolbox.placing
                        .inHand
                        .get()
                        .filter(thing -> kind == ToolKind.PLACE)
                        .map(thing -> thing.name() + " in hand.  " + kind.hint()))
                .or(() -> toolbox.map.cameraTypes.inHand.get().map(type -> type.name() + " in hand.  " + kind.hint()))
                .orElse(kind.hint());
    }

    private AreaDrag.Use outlined() {
        if (toolbox.tool.get() == ToolKind.HOLE) {
            return (outline, y) -> context.editor.edit(
                    "Cut a Hole", SlabEdits.cutHole(outline, y, context.state().committedPicker()));
        }
        return toolbox.tool.get() == ToolKind.FILL
                ? (outline, y) -> AreaDrag.fill(context, toolbox.placing, outline, y)
                : (outline, y) -> MapCommands.addArea(context, toolbox.tool, toolbox.map, outline, y);
    }

    private Optional<SnapPoint> gripAt(Input input) {
        return toolbox.tool.get() == ToolKind.MOVE ? CornerDrag.gripAt(context, input) : Optional.empty();
    }

    /** A handle may lie over a corner, which must still be within reach. */
    private boolean isRightOn(Optional<SnapPoint> grip, Input input) {
        return grip.filter(corner ->
                        context.projection().project(corner.point()).distanceTo(input.pixel()) < Pointer.CLICK_PIXELS)
                .isPresent();
    }

    /** What a click would take in place of the object under the cursor. */
    private List<Mark> hoveredMark(Pick pick) {
        EditorState state = context.state();
        return AnnotationHits.at(context.view, pick.pixel())
                .map(element -> AnnotationMarks.hovered(context.view, element))
                .or(() -> SensorHits.along(context.view, pick).stream()
                        .findFirst()
                        .map(hit -> List.<Mark>of(new Mark.Point(
                                state.objects().get(hit.key()).worldFromLocal().origin(), Cue.HOT, Mark.Glyph.RING))))
                .orElseGet(() -> hoveredOpening(pick));
    }

    private List<Mark> hoveredOpening(Pick pick) {
        EditorState state = context.state();
        return clicks.choices(pick).stream()
                .limit(1)
                .flatMap(choice -> choice.soleElement().stream())
                .filter(element -> !state.selection().contains(element))
                .map(element -> {
                    Placed wall = state.objects().get(element.id());
                    return OpeningMarks.outline(
                            wall,
                            wall.object().form().asWall().orElseThrow(),
                            element.openingIn(state.scene()).orElseThrow(),
                            Cue.HOT);
                })
                .toList();
    }

    private Optional<Drag> grabOpening(Pick pick) {
        return OpeningHits.first(context.view, pick)
                .map(OpeningHits.OpeningHit::opening)
                .filter(context.state().selection()::contains)
                .map(element -> new OpeningDrag(context, pick.pixel(), element, OpeningDrag.Grip.WHOLE));
    }

    private Optional<Drag> grabSelection(Pick pick) {
        ResolvedSelection selected = context.state().selected();
        return Stream.concat(SensorHits.along(context.view, pick).stream(), pick.hits().stream())
                .filter(hit -> selected.moves(hit.key()))
                .findFirst()
                .map(hit -> new SurfaceDrag(context, pick.pixel(), hit.point()));
    }

    private Gizmo gizmo() {
        if (gizmo == null) {
            gizmo = new Gizmo(GizmoLayout.handles(context, toolbox.tool.get(), toolbox.transforming));
        }
        return gizmo;
    }
}
