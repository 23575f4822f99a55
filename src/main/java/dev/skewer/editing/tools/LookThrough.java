package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.sensor.LensCurve;
import dev.skewer.model.sensor.NamedCamera;
import java.util.Optional;

/** Looks through a named camera, and keeps doing so as that camera is edited, until the user moves the view. */
public final class LookThrough {
    /** Leaves this much room round the camera's picture, so that its frame shows. */
    private static final double FRAME_MARGIN = 1.12;

    /** No flat view holds all of a fisheye's picture. This is one of 140° across. */
    private static final double MAX_SLOPE = Math.tan(Math.toRadians(70));

    /** The camera being looked through. */
    public final Signal<Optional<NamedCamera>> taken = new Signal<>(Optional.empty());

    private final Signal<Viewport> viewport;

    LookThrough(Editor editor, Signal<Camera> view, Signal<Viewport> viewport) {
        this.viewport = viewport;
        Signal.onAny(() -> taken.get().ifPresent(named -> view.set(viewThrough(named))), taken, viewport);
        view.listen(camera -> taken.update(
                lookThrough -> lookThrough.filter(named -> viewThrough(named).equals(camera))));
        editor.states()
                .listen(state -> taken.update(lookThrough ->
                        lookThrough.flatMap(named -> state.scene().namedCamera(named.id()))));
    }

    private Camera viewThrough(NamedCamera named) {
        Camera camera = named.camera();
        double aspect = viewport.get().aspect();
        double height = FRAME_MARGIN
                * named.spec()
                        .curve()
                        .map(curve -> heightHolding(curve, aspect))
                        .orElseGet(() -> camera.lens().heightAt(1) * Math.max(1, named.aspect() / aspect));
        Lens lens = camera.isOrthographic()
                ? new Lens.Orthographic(height)
                : new Lens.Perspective(Math.toDegrees(2 * Math.atan(height / 2)));
        return new Camera(camera.eye(), camera.target(), camera.up(), lens, camera.near(), camera.far());
    }

    /** Of the flat view that holds a curved picture, a metre in front of the eye. */
    private static double heightHolding(LensCurve curve, double aspect) {
        double slope = curve.border(2).stream()
                .mapToDouble(way -> Math.max(Math.abs(way.y()), Math.abs(way.x()) / aspect) / Math.max(1e-9, way.z()))
                .max()
                .orElseThrow();
        return 2 * Math.min(slope, MAX_SLOPE / Math.max(1, aspect));
    }
}
