package dev.skewer.editing.tools.camera;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.Input;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.drag.Drag;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.document.Scene;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.picking.Hit;
import dev.skewer.query.contours.ScreenProjection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Moves a view's camera. */
public final class Navigator {
    private static final double ZOOM_PER_NOTCH = 0.85;
    private static final double FRAME_MARGIN = 1.12;
    private static final double LOOK_RATE = 0.5;

    private final ViewState viewState;

    public Navigator(ViewState viewState) {
        this.viewState = viewState;
    }

    /** Zooms towards what is under {@code pixel}; positive notches zoom in. */
    public void zoom(Pixel pixel, double notches) {
        move(camera -> Navigation.zoom(camera, pivotAt(pixel), Math.pow(ZOOM_PER_NOTCH, notches)));
    }

    public void pan(double right, double down) {
        move(camera -> Navigation.pan(viewState.projection(), camera.target(), right, down));
    }

    /** A plan does not turn, so it pans instead. */
    public void orbit(double right, double down) {
        if (viewState.isPlan()) {
            pan(right, down);
        } else {
            restoreLens(viewState.camera.get().target());
            move(camera -> Navigation.orbit(camera, camera.target(), right, down));
        }
    }

    public void fly(Vec3 step) {
        move(camera -> viewState.isPlan()
                ? Navigation.pan(
                        viewState.projection(),
                        camera.target(),
                        -step.x() * viewState.viewport.get().height(),
                        step.z() * viewState.viewport.get().height())
                : Navigation.fly(camera, step));
    }

    /** Looks along an axis, in orthographic projection until the view is next turned. */
    public void viewFrom(Vec3 side) {
        Camera before = viewState.camera.get();
        if (!before.isOrthographic()) {
            viewState.lensOnOrbit = Optional.of(before.lens());
        }
        move(camera -> Navigation.from(camera.isOrthographic() ? camera : Navigation.toggleOrthographic(camera), side));
    }

    public void toggleOrthographic() {
        if (viewState.lensOnOrbit.isPresent() && viewState.camera.get().isOrthographic()) {
            restoreLens(viewState.camera.get().target());
        } else {
            viewState.lensOnOrbit = Optional.empty();
            move(Navigation::toggleOrthographic);
        }
    }

    private void restoreLens(Vec3 anchor) {
        viewState
                .lensOnOrbit
                .filter(lens -> viewState.camera.get().isOrthographic())
                .ifPresent(lens -> move(camera -> Navigation.inPerspective(camera, lens, anchor)));
        viewState.lensOnOrbit = Optional.empty();
    }

    /** Fills the view with the selection, or with the scene if nothing is selected. */
    public void frameSelection() {
        EditorState state = viewState.state();
        frame(
                state.selection().hasObjects()
                        ? state.selected().bounds()
                        : state.selection()
                                .soleElement()
                                .map(element -> element.boundsIn(state.scene()))
                                .filter(bounds -> !bounds.isEmpty())
                                .orElseGet(this::everythingWithDimensions));
    }

    public void frameAll() {
        frame(everythingWithDimensions());
    }

    /** Looks straight down, with {@code bounds} filling the view. */
    public void frameFromAbove(Bounds bounds) {
        if (!bounds.isEmpty()) {
            viewFrom(Vec3.Y);
            frame(bounds);
        }
    }

    private Bounds everythingWithDimensions() {
        Scene scene = viewState.state().scene();
        return scene.probes().stream()
                .flatMap(probe -> probe.dimension().stream())
                .filter(dimension -> viewState.showsAnnotations() && dimension.isShown(scene.objects()))
                .map(dimension -> dimension.lineIn(scene.objects()))
                .flatMap(line -> Stream.of(line.start(), line.end()))
                .map(end -> new Bounds(end, end))
                .reduce(everything(), Bounds::union);
    }

    private Bounds everything() {
        return viewState
                .state()
                .picker()
                .bounds()
                .union(viewState.state().scene().underlayBounds());
    }

    public void frame(Bounds bounds) {
        double aspect = viewState.viewport.get().aspect();
        move(camera -> Navigation.fitting(camera, withMargin(bounds), aspect));
    }

    /** Moves an orthographic eye back, so that it is clear of a scene that has grown. */
    public void keepClear() {
        move(UnaryOperator.identity());
    }

    /** Frames {@code bounds} unless all of it is in view already. */
    public void bringIntoView(Bounds bounds) {
        if (!bounds.isEmpty() && !showsAllOf(bounds)) {
            frame(bounds);
        }
    }

    /** Makes a change to the view's size. A scene that was all in view stays so. */
    public void resizing(Runnable change) {
        boolean allShown = !everything().isEmpty() && showsAllOf(everything());
        change.run();
        if (allShown && !showsAllOf(everything())) {
            frameAll();
        }
    }

    private boolean showsAllOf(Bounds bounds) {
        ScreenProjection projection = viewState.projection();
        Viewport viewport = projection.viewport();
        Predicate<Pixel> inView =
                at -> at.x() >= 0 && at.y() >= 0 && at.x() <= viewport.width() && at.y() <= viewport.height();
        return bounds.corners().stream()
                .allMatch(corner -> projection.isInFront(corner) && inView.test(projection.project(corner)));
    }

    private static Bounds withMargin(Bounds bounds) {
        return bounds.isEmpty()
                ? bounds
                : Bounds.around(bounds.center(), bounds.size().times(FRAME_MARGIN));
    }

    /** A drag that orbits about the point under the cursor or, with Shift or in a plan, pans. */
    public Drag orbitOrPan(Input start) {
        Vec3 pivot = pivotAt(start.pixel());
        boolean pans = start.shift() || viewState.isPlan();
        Runnable undo = undoing();
        if (!pans) {
            restoreLens(pivot);
        }
        ScreenProjection projection = viewState.projection();
        return new CameraDrag(
                start,
                viewState.isPlan() ? "Drag to pan." : "Drag to orbit; with Shift, to pan.",
                (camera, right, down) -> pans
                        ? Navigation.pan(projection, pivot, right, down)
                        : Navigation.orbit(projection.camera(), pivot, right, down),
                true,
                undo);
    }

    /** What puts the view back as it is now. */
    private Runnable undoing() {
        Camera camera = viewState.camera.get();
        Optional<Lens> lens = viewState.lensOnOrbit;
        return () -> {
            viewState.camera.set(camera);
            viewState.lensOnOrbit = lens;
        };
    }

    /** A drag that turns the head. Flying moves the eye meanwhile, so each step starts from the camera as it then is. */
    public Drag look(Input start) {
        Runnable undo = undoing();
        if (viewState.isPlan()) {
            return new CameraDrag(
                    start,
                    "Drag to pan.",
                    (camera, right, down) -> Navigation.pan(viewState.projection(), camera.target(), right, down),
                    false,
                    undo);
        }
        restoreLens(viewState.camera.get().target());
        return new CameraDrag(
                start,
                "W A S D or the arrows fly, Q and E go down and up, Shift hurries.",
                (camera, right, down) -> Navigation.orbit(
                        camera,
                        camera.isOrthographic() ? camera.target() : camera.eye(),
                        right * LOOK_RATE,
                        down * LOOK_RATE),
                false,
                undo);
    }

    private Vec3 pivotAt(Pixel pixel) {
        ScreenProjection projection = viewState.projection();
        Camera camera = projection.camera();
        return viewState
                .picker(viewState.state())
                .nearest(projection.ray(pixel))
                .map(Hit::point)
                .or(() -> onUnderlay(projection, pixel))
                .or(() -> projection.onPlane(pixel, camera.target(), camera.forward()))
                .orElse(camera.target());
    }

    private Optional<Vec3> onUnderlay(ScreenProjection projection, Pixel pixel) {
        return viewState.underlays().stream()
                .filter(Underlay::visible)
                .flatMap(underlay -> projection
                        .onPlane(pixel, underlay.placement().position(), Vec3.Y)
                        .filter(point -> underlay.bounds().clamp(point).distanceTo(point) < 1e-6)
                        .stream())
                .findFirst();
    }

    private void move(UnaryOperator<Camera> change) {
        viewState.camera.update(camera -> Navigation.clearOf(change.apply(camera), everything()));
    }

    private interface Turn {
        Camera apply(Camera now, double right, double down);
    }

    private final class CameraDrag implements Drag {
        private final Runnable undo;
        private final String hint;
        private final Turn turn;
        private final boolean fromStart;
        private Input from;

        CameraDrag(Input start, String hint, Turn turn, boolean fromStart, Runnable undo) {
            this.undo = undo;
            this.from = start;
            this.hint = hint;
            this.turn = turn;
            this.fromStart = fromStart;
        }

        @Override
        public Feedback follow(Input input, String typed) {
            double right = input.x() - from.x();
            double down = input.y() - from.y();
            from = fromStart ? from : input;
            move(camera -> turn.apply(camera, right, down));
            return new Feedback(List.of(), "", hint);
        }

        @Override
        public Optional<Drag> release() {
            return Optional.empty();
        }

        @Override
        public void cancel() {
            undo.run();
        }
    }
}
