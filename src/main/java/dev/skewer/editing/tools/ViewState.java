package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.fade.Fading;
import dev.skewer.editing.tools.fade.RoomSides;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.SectionLine;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.picking.Hit;
import dev.skewer.query.PassThrough;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One view of a document: its camera, what lies under the cursor in it, and what is drawn over it. */
public final class ViewState {
    private static final double POINT_REACH_PIXELS = 8;

    public final Signal<Camera> camera = new Signal<>(Camera.lookingAt(new Vec3(5, 4.5, 8), Vec3.ZERO));
    public final Signal<Viewport> viewport = new Signal<>(Viewport.of(800, 600));
    public final LookThrough lookThrough;

    /** The pick under the cursor; empty while the cursor is outside the view or dragging. */
    public final Signal<Optional<Pick>> hover = new Signal<>(Optional.empty());

    public final Signal<List<Mark>> toolMarks = new Signal<>(List.of());

    /** The probes, named cameras and overlaps, as they are drawn. */
    public final Signal<List<Mark>> answerMarks = Signal.byIdentity(List.of());

    /** What the camera map says of the spot under the cursor. */
    public final Signal<List<Mark>> mapMarks = new Signal<>(List.of());

    public final Signal<String> hint = new Signal<>("");

    /** The line at which it is cut upright, if it shows a section. */
    public final Signal<Optional<SectionLine>> section = new Signal<>(Optional.empty());

    /** Whether it is on screen. */
    public final Signal<Boolean> shown = new Signal<>(true);

    /** The lens that the next orbit brings back, after a view along an axis has made the camera orthographic. */
    public Optional<Lens> lensOnOrbit = Optional.empty();

    /** Stands in for the cursor while a context menu is open. */
    public Optional<Pixel> anchor = Optional.empty();

    private final Editor editor;
    private final PlacingOptions placing;
    private final Cutaway cutaway;
    private final Display display;
    private final Signal<RayMethod> rayMethod;
    private final boolean plan;
    private final RoomSides rooms = new RoomSides();
    private @Nullable Seen seen;
    private @Nullable Traced traced;

    /** The current storey and what the view leaves out of the others. */
    private final Signal<Level> level = new Signal<>(new Level(Storey.GROUND, Optional.empty()));

    private record Traced(ScenePicker of, Storey storey, List<Vec3> lines) {}

    private record Level(Storey storey, Optional<OtherStoreys> leftOut) {}

    private record Seen(
            ScenePicker whole,
            OptionalDouble cut,
            Optional<SectionLine> section,
            Optional<Unseen> unseen,
            ScenePicker picker) {}

    private record Unseen(Optional<Fading> fading, Optional<OtherStoreys> others) implements PassThrough {
        @Override
        public boolean passes(Hit<String> hit, ScenePicker scene) {
            return others.filter(storeys -> storeys.in(scene.objects()).test(hit.key()))
                            .isPresent()
                    || fading.filter(walls -> walls.passes(hit, scene)).isPresent();
        }
    }

    /** A plan beside the view {@code planOf}; with null, a view that turns freely. */
    ViewState(
            Editor editor,
            PlacingOptions placing,
            Cutaway cutaway,
            Display display,
            Signal<RayMethod> rayMethod,
            @Nullable ViewState planOf) {
        this.plan = planOf != null;
        this.editor = editor;
        this.placing = placing;
        this.cutaway = cutaway;
        this.display = display;
        this.rayMethod = rayMethod;
        this.lookThrough = planOf != null ? planOf.lookThrough : new LookThrough(editor, camera, viewport);
        lookThrough.taken.listen(named -> lensOnOrbit = lensOnOrbit.filter(lens -> named.isEmpty()));
        Signal.onAny(this::followStorey, editor.states(), cutaway.storeysAbove, cutaway.section, lookThrough.taken);
        followStorey();
    }

    /** A camera that is looked through sees all that is there. */
    private void followStorey() {
        section.set(cutaway.section
                .get()
                .filter(id -> !plan && lookThrough.taken.get().isEmpty())
                .flatMap(id -> state().scene().currentDrawings().stream()
                        .filter(drawing -> drawing.id().equals(id))
                        .findFirst()
                        .flatMap(Drawing::line)));
        Storey storey = state().storey();
        List<Storey> all = state().scene().storeys().all();
        boolean whole = plan
                ? all.size() == 1
                : cutaway.storeysAbove.get()
                        || section.get().isPresent()
                        || lookThrough.taken.get().isPresent()
                        || storey.equals(all.get(all.size() - 1));
        level.set(new Level(storey, whole ? Optional.empty() : Optional.of(new OtherStoreys(all, storey, plan))));
    }

    /** Has the 3D view show a section, whichever view this is. */
    public void showSection(String id) {
        cutaway.section.set(Optional.of(id));
    }

    /** The one that tools build on. */
    public Storey storey() {
        return level.get().storey;
    }

    public Optional<OtherStoreys> leftOut() {
        return level.get().leftOut;
    }

    /** Which objects it draws, as far as the storeys decide. */
    public Predicate<String> shows() {
        return leftOut().map(others -> others.in(state().objects()).negate()).orElse(id -> true);
    }

    /** Tells which labels, probes, sensors and drawings are the current storey's. */
    public StoreyFilter onStorey() {
        return new StoreyFilter(state().objects(), state().storey());
    }

    /** On a plan, the walls and stairs of the storey below as pairs of points on the floor, to trace over. */
    @SuppressWarnings("ReferenceEquality") // Each version of a scene has a picker of its own.
    public List<Vec3> traced(EditorState state) {
        if (traced == null || traced.of != state.committedPicker() || !traced.storey.equals(storey())) {
            traced = new Traced(
                    state.committedPicker(),
                    storey(),
                    plan ? StoreyBelow.lines(state.committedPicker(), storey()) : List.of());
        }
        return traced.lines;
    }

    /** Those of the current storey. */
    public List<Underlay> underlays() {
        return state().scene().underlays().stream().filter(onStorey()::holds).toList();
    }

    public EditorState state() {
        return editor.state();
    }

    /** The height above which this view shows nothing. */
    public OptionalDouble cut() {
        return cutaway.cut.get() && section.get().isEmpty()
                ? OptionalDouble.of(Rounding.tidy(storey().elevation() + cutaway.height.get()))
                : plan
                        ? OptionalDouble.of(Rounding.tidy(storey().elevation() + Cutaway.PLAN_CUT))
                        : OptionalDouble.empty();
    }

    /** As {@link #cut}, but infinite if there is none. */
    public double cutOrInfinity() {
        return cut().orElse(Double.POSITIVE_INFINITY);
    }

    /** Probes, sensors and annotations can be picked only while they are drawn. */
    public boolean showsProbes() {
        return display.probes.get();
    }

    public boolean isWireframe() {
        return display.wireframe.get();
    }

    public boolean showsAnnotations() {
        return display.annotations.get();
    }

    /** Whether it always looks straight down. */
    public boolean isPlan() {
        return plan;
    }

    /** Which walls and ceilings this view fades, if it fades any. */
    public Optional<Fading> fading() {
        return cutaway.fadeWalls.get() && !plan && section.get().isEmpty()
                ? Optional.of(new Fading(rooms, camera.get()))
                : Optional.empty();
    }

    /** Calls {@code listener} whenever the cut, the storey or the option to fade may have changed. */
    public void onCutawayChange(Runnable listener) {
        Signal.onAny(listener, cutaway.cut, cutaway.height, cutaway.fadeWalls, level, section);
    }

    /** Drops what it knew of the last document. */
    void forgetDocument() {
        rooms.forget();
        traced = null;
        seen = null;
        lensOnOrbit = Optional.empty();
    }

    /** {@code state} as this view sees it. Use it for whatever is pointed at, so that what is cut away or faded is never picked. */
    @SuppressWarnings("ReferenceEquality") // Each version of a scene has a picker of its own.
    public ScenePicker picker(EditorState state) {
        ScenePicker whole = placing.pickerOf(state);
        Optional<Unseen> unseen = Optional.of(new Unseen(fading(), leftOut()))
                .filter(any -> fading().isPresent() || leftOut().isPresent());
        if (cut().isEmpty() && unseen.isEmpty() && section.get().isEmpty()) {
            seen = null;
            return whole;
        }
        if (seen == null
                || seen.whole != whole
                || !seen.cut.equals(cut())
                || !seen.unseen.equals(unseen)
                || !seen.section.equals(section.get())) {
            seen = new Seen(
                    whole,
                    cut(),
                    section.get(),
                    unseen,
                    section.get()
                            .map(whole::cutBy)
                            .orElseGet(() -> whole.cutAt(cutOrInfinity()))
                            .passing(unseen.orElse(null)));
        }
        return seen.picker;
    }

    public ScreenProjection projection() {
        return new ScreenProjection(camera.get(), viewport.get(), rayMethod.get());
    }

    /** The pick through a pixel. All who ask during one event share the one under the cursor. */
    public Pick pick(Pixel pixel) {
        ScreenProjection projection = projection();
        ScenePicker picker = picker(state());
        return hover.get()
                .filter(known -> known.isThrough(projection, pixel, picker))
                .orElseGet(() -> Pick.of(projection, pixel, picker));
    }

    /** The pick under the cursor, or through the middle of the view if the cursor is elsewhere. */
    public Pick pickAtCursor() {
        return pick(anchor.or(() -> hover.get().map(Pick::pixel))
                .orElseGet(() ->
                        new Pixel(viewport.get().width() / 2, viewport.get().height() / 2)));
    }

    /** Whether the cursor is close enough to a point to mean it. */
    public boolean isUnder(Input input, Vec3 point) {
        ScreenProjection projection = projection();
        return projection.isInFront(point) && projection.project(point).distanceTo(input.pixel()) <= POINT_REACH_PIXELS;
    }

    /** The hit that a click would select now. */
    public Optional<Hit<String>> hovered() {
        return hover.get().flatMap(pick -> pick.onWholes(state()).stream().findFirst());
    }
}
