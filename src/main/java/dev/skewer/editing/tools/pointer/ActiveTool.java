package dev.skewer.editing.tools.pointer;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.ResolvedSelection;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.SlabEdits;
import dev.skewer.editing.marks.Cue;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.Options;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.annotate.AnnotationHits;
import dev.skewer.editing.tools.annotate.AnnotationMarks;
import dev.skewer.editing.tools.annotate.DimensionDrag;
import dev.skewer.editing.tools.annotate.LabelPlacer;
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
import dev.skewer.editing.tools.gizmo.Gizmo;
import dev.skewer.editing.tools.gizmo.GizmoLayout;
import dev.skewer.editing.tools.map.MapCommands;
import dev.skewer.editing.tools.place.AreaDrag;
import dev.skewer.editing.tools.place.Placer;
import dev.skewer.editing.tools.probes.RouteDrag;
import dev.skewer.editing.tools.sensors.MountDrag;
import dev.skewer.editing.tools.sensors.SensorHits;
import dev.skewer.editing.tools.snap.PointSnapper;
import dev.skewer.editing.tools.snap.SnapPoint;
import dev.skewer.editing.tools.underlay.UnderlayScaleDrag;
import dev.skewer.geometry.Pixel;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the left button does, and what shows while it is up, for whichever tool is in hand. */
final class ActiveTool {
    private final ViewState viewState;
    private final Clicks clicks;
    private final SlabPlacer slabs;
    private final Placer placer;
    private @Nullable Gizmo gizmo;

    /** Where one click has just made something. Until the cursor leaves, a preview of the next would seem to be its result. */
    private @Nullable Pixel justClicked;

    /** {@code changed} is told when there is something new to show with the pointer at rest. */
    ActiveTool(ViewState viewState, Runnable changed) {
        this.slabs = new SlabPlacer(viewState, changed);
        this.placer = new Placer(viewState);
        this.viewState = viewState;
        this.clicks = new Clicks(viewState);
        Options options = viewState.options;
        Signal.onAny(
                () -> gizmo = null,
                viewState.editor.states(),
                viewState.camera,
                viewState.viewport,
                options.tool,
                options.localAxes,
                options.unit);
        viewState.onCutawayChange(() -> gizmo = null);
        Signal.onAny(() -> justClicked = null, options.tool, options.placing.inHand, viewState.camera);
    }

    Drag drag(Pick pick, Input input) {
        return switch (viewState.options.tool.get()) {
            case SELECT ->
                gizmo().grab(pick)
                        .or(() -> AnnotationHits.grab(viewState, pick.pixel()))
                        .or(() -> grabOpening(pick))
                        .orElseGet(() -> new Marquee(viewState, input));
            case MOVE, ROTATE, RESIZE -> {
                Optional<SnapPoint> grip = gripAt(input);
                yield gizmo().grab(pick)
                        .filter(handle -> !isRightOn(grip, input))
                        .or(() -> AnnotationHits.grab(viewState, pick.pixel()))
                        .or(() -> grabOpening(pick))
                        .or(() -> grip.map(corner -> new CornerDrag(viewState, corner.point())))
                        .or(() -> grabSelection(pick))
                        .orElseGet(() -> new Marquee(viewState, input));
            }
            case DRAW -> new DrawDrag(viewState, input);
            case WALL -> new WallChain(viewState, input);
            case DOOR -> new OpeningPlacer(viewState, Opening.Kind.DOOR);
            case WINDOW -> new OpeningPlacer(viewState, Opening.Kind.WINDOW);
            case GAP -> new OpeningPlacer(viewState, Opening.Kind.GAP);
            case FLOOR -> slabs.gesture(SlabEdits.Kind.FLOOR);
            case CEILING -> slabs.gesture(SlabEdits.Kind.CEILING);
            case RAISE -> slabs.gesture(SlabEdits.Kind.SOLID);
            case PLACE -> placer;
            case FILL, AREA -> new AreaDrag(viewState, input, true, outlined());
            case SCALE_UNDERLAY -> UnderlayScaleDrag.begin(viewState, input);
            case CAMERA -> MountDrag.camera(viewState, input);
            case SCANNER -> MountDrag.scanner(viewState, input);
            case LIDAR -> MountDrag.lidar(viewState, input);
            case ROUTE -> new RouteDrag(viewState, input);
            case DIMENSION -> new DimensionDrag(viewState, input);
            case LABEL -> new LabelPlacer(viewState, input);
            case MEASURE -> new MeasureDrag(viewState, input);
        };
    }

    /** Selects or places; or, when drawing or measuring, begins a gesture that goes on with the button up. */
    Optional<Drag> click(Pick pick, Input input) {
        if (viewState.options.tool.get() == ToolKind.FILL || viewState.options.tool.get() == ToolKind.AREA) {
            if (input.shift()) {
                return Optional.of(new AreaDrag(viewState, input.withoutShift(), false, outlined()));
            }
            AreaDrag.takeRoom(viewState, input, outlined());
            return Optional.empty();
        }
        if (viewState.options.tool.get() == ToolKind.DIMENSION && input.shift()) {
            DimensionDrag.chain(viewState, input);
            return Optional.empty();
        }
        if (!viewState.options.tool.get().selects()) {
            Drag gesture = drag(pick, input);
            if (!gesture.isOneClick()) {
                return Optional.of(gesture);
            }
            gesture.follow(input, "");
            justClicked = input.pixel();
            return gesture.release();
        }
        if (!input.shift() && !input.ctrl() && AnnotationHits.select(viewState, pick.pixel())) {
            return Optional.empty();
        }
        gizmo().partAt(pick)
                .filter(part -> !viewState.state().selection().contains(part))
                .ifPresentOrElse(part -> viewState.editor.select(Selection.of(part)), () -> clicks.click(pick, input));
        return Optional.empty();
    }

    /** A context menu acts on the selection, so a right click outside the selection first selects what it is on. */
    void selectForMenu(Pick pick) {
        EditorState state = viewState.state();
        gizmo().partAt(pick)
                .or(() -> AnnotationHits.at(viewState, pick.pixel()))
                .map(Selection::of)
                .or(() -> clicks.choices(pick).stream().findFirst())
                .filter(choice -> choice.active()
                        .filter(state.selected().members()::contains)
                        .isEmpty())
                .ifPresent(viewState.editor::select);
    }

    List<Mark> idleMarks(Optional<Pick> hover, @Nullable Input cursor) {
        if (cursor == null || (justClicked != null && justClicked.distanceTo(cursor.pixel()) >= Pointer.CLICK_PIXELS)) {
            justClicked = null;
        }
        if (hover.isEmpty() || justClicked != null || viewState.options.tool.get() != ToolKind.PLACE) {
            placer.cancel();
        }
        List<Mark> marks = new ArrayList<>(viewState.options.placing.fillMarks.get());
        if (hover.isEmpty() || cursor == null || justClicked != null) {
            marks.addAll(gizmo().marks(Optional.empty()));
            return marks;
        }
        Optional<SnapPoint> grip = gripAt(cursor);
        boolean onCorner = isRightOn(grip, cursor);
        marks.addAll(gizmo().marks(hover.filter(pick -> !onCorner)));
        marks.addAll(
                switch (viewState.options.tool.get()) {
                    case SELECT, MOVE, ROTATE, RESIZE ->
                        gizmo().isUnder(hover.get()) && !onCorner
                                ? List.of()
                                : grip.map(SnapPoint::marks).orElseGet(() -> hoveredMark(hover.get()));
                    case DRAW, WALL, MEASURE ->
                        new PointSnapper(viewState).orOnGridAt(cursor).marks();
                    // With these, Shift changes what the first click begins.
                    case FILL, AREA, DIMENSION ->
                        new PointSnapper(viewState)
                                .orOnGridAt(cursor.withoutShift())
                                .marks();
                    case SCALE_UNDERLAY ->
                        new PointSnapper(viewState).at(cursor).marks();
                    case CAMERA, SCANNER, LIDAR, ROUTE ->
                        List.of(new Mark.Point(
                                new PointSnapper(viewState)
                                        .freeOrOnGridAt(cursor)
                                        .point(),
                                Cue.CAMERA,
                                Mark.Glyph.RING));
                    case DOOR, WINDOW, GAP, FLOOR, CEILING, RAISE, PLACE, LABEL ->
                        drag(hover.get(), cursor).follow(cursor, "").withReadoutAt(cursor.pixel());
                });
        return marks;
    }

    String hint() {
        ToolKind kind = viewState.options.tool.get();
        return viewState
                .inspection
                .measurement
                .get()
                .filter(line -> kind == ToolKind.MEASURE)
                .map(line -> line.describe(viewState.options.unit.get()) + ".  Enter keeps it as a dimension.")
                .or(() -> viewState
                        .options
                        .placing
                        .inHand
                        .get()
                        .filter(thing -> kind == ToolKind.PLACE)
                        .map(thing -> thing.name() + " in hand.  " + kind.hint()))
                .orElse(kind.hint());
    }

    private AreaDrag.Use outlined() {
        return viewState.options.tool.get() == ToolKind.FILL ? AreaDrag::fill : MapCommands::addArea;
    }

    private Optional<SnapPoint> gripAt(Input input) {
        return viewState.options.tool.get() == ToolKind.MOVE ? CornerDrag.gripAt(viewState, input) : Optional.empty();
    }

    /** A handle may lie over a corner, which must still be within reach. */
    private boolean isRightOn(Optional<SnapPoint> grip, Input input) {
        return grip.filter(corner ->
                        viewState.projection().project(corner.point()).distanceTo(input.pixel()) < Pointer.CLICK_PIXELS)
                .isPresent();
    }

    /** What a click would take in place of the object under the cursor. */
    private List<Mark> hoveredMark(Pick pick) {
        EditorState state = viewState.state();
        return AnnotationHits.at(viewState, pick.pixel())
                .map(thing -> AnnotationMarks.hovered(viewState, thing))
                .or(() -> SensorHits.along(viewState, pick).stream()
                        .findFirst()
                        .map(hit -> List.<Mark>of(new Mark.Point(
                                state.objects().get(hit.key()).worldFromLocal().origin(), Cue.HOT, Mark.Glyph.RING))))
                .orElseGet(() -> hoveredOpening(pick));
    }

    private List<Mark> hoveredOpening(Pick pick) {
        EditorState state = viewState.state();
        return clicks.choices(pick).stream()
                .limit(1)
                .flatMap(choice -> choice.soleElement().stream())
                .filter(part -> !state.selection().contains(part))
                .map(part -> {
                    Placed wall = state.objects().get(part.id());
                    return OpeningMarks.outline(
                            wall,
                            wall.object().form().asWall().orElseThrow(),
                            part.openingIn(state.scene()).orElseThrow(),
                            Cue.HOT);
                })
                .toList();
    }

    private Optional<Drag> grabOpening(Pick pick) {
        return OpeningHits.first(viewState, pick)
                .map(OpeningHits.Entry::opening)
                .filter(viewState.state().selection()::contains)
                .map(part -> new OpeningDrag(viewState, pick.pixel(), part, OpeningDrag.Grip.WHOLE));
    }

    private Optional<Drag> grabSelection(Pick pick) {
        ResolvedSelection selected = viewState.state().selected();
        return Stream.concat(SensorHits.along(viewState, pick).stream(), pick.hits().stream())
                .filter(hit -> selected.moves(hit.key()))
                .findFirst()
                .map(hit -> new SurfaceDrag(viewState, pick.pixel(), hit.point()));
    }

    private Gizmo gizmo() {
        if (gizmo == null) {
            gizmo = new Gizmo(GizmoLayout.handles(viewState));
        }
        return gizmo;
    }
}
