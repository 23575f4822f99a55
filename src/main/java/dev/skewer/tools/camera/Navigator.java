package dev.skewer.tools.camera;

import dev.skewer.drawing.ScreenProjection;
import dev.skewer.editor.EditorState;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.picking.Hit;
import dev.skewer.tools.Input;
import dev.skewer.tools.ViewState;
import dev.skewer.tools.drag.Drag;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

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

    public void orbit(double right, double down) {
        move(camera -> Navigation.orbit(camera, camera.target(), right, down));
    }

    public void fly(Vec3 step) {
        move(camera -> Navigation.fly(camera, step));
    }

    public void viewFrom(Vec3 side) {
        move(camera -> Navigation.from(camera, side));
    }

    public void toggleOrthographic() {
        move(Navigation::toggleOrthographic);
    }

    /** Fills the view with the selection, or with the scene if nothing is selected. */
    public void frameSelection() {
        EditorState state = viewState.state();
        frame(
                !state.selection().hasObjects()
                        ? state.picker().bounds()
                        : state.selected().bounds());
    }

    public void frame(Bounds bounds) {
        move(camera ->
                camera.framing(withMargin(bounds), viewState.viewport.get().aspect()));
    }

    /** Frames {@code bounds} unless all of it is in view already. */
    public void bringIntoView(Bounds bounds) {
        ScreenProjection projection = viewState.projection();
        Viewport viewport = projection.viewport();
        Predicate<Pixel> inView =
                at -> at.x() >= 0 && at.y() >= 0 && at.x() <= viewport.width() && at.y() <= viewport.height();
        if (!bounds.isEmpty()
                && !bounds.corners().stream()
                        .allMatch(corner -> projection.isInFront(corner) && inView.test(projection.project(corner)))) {
            frame(bounds);
        }
    }

    private static Bounds withMargin(Bounds bounds) {
        return bounds.isEmpty()
                ? bounds
                : Bounds.around(bounds.center(), bounds.size().times(FRAME_MARGIN));
    }

    /** A drag that orbits about the point under the cursor or, with Shift, pans. */
    public Drag orbitOrPan(Input start) {
        ScreenProjection projection = viewState.projection();
        Vec3 pivot = pivotAt(start.pixel());
        return new CameraDrag(
                start,
                "Drag to orbit; with Shift, to pan.",
                (camera, right, down) -> start.shift()
                        ? Navigation.pan(projection, pivot, right, down)
                        : Navigation.orbit(projection.camera(), pivot, right, down),
                true);
    }

    /** A drag that turns the head. Flying moves the eye meanwhile, so each step starts from the camera as it then is. */
    public Drag look(Input start) {
        return new CameraDrag(
                start,
                "W A S D fly, Q and E go down and up, Shift hurries.",
                (camera, right, down) -> Navigation.orbit(
                        camera,
                        camera.isOrthographic() ? camera.target() : camera.eye(),
                        right * LOOK_RATE,
                        down * LOOK_RATE),
                false);
    }

    private Vec3 pivotAt(Pixel pixel) {
        ScreenProjection projection = viewState.projection();
        Camera camera = projection.camera();
        return viewState
                .picker(viewState.state())
                .nearest(projection.ray(pixel))
                .map(Hit::point)
                .or(() -> projection.onPlane(pixel, camera.target(), camera.forward()))
                .orElse(camera.target());
    }

    private void move(UnaryOperator<Camera> change) {
        viewState.camera.update(camera -> Navigation.clearOf(
                change.apply(camera), viewState.state().picker().bounds()));
    }

    private interface Turn {
        Camera apply(Camera now, double right, double down);
    }

    private final class CameraDrag implements Drag {
        private final Camera original = viewState.camera.get();
        private final String hint;
        private final Turn turn;
        private final boolean fromStart;
        private Input from;

        CameraDrag(Input start, String hint, Turn turn, boolean fromStart) {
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
            viewState.camera.set(original);
        }
    }
}
