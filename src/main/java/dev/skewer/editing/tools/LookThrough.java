package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.sensor.NamedCamera;
import java.util.Optional;

/** Looks through a named camera, and keeps doing so as that camera is edited, until the user moves the view. */
public final class LookThrough {
    /** Leaves this much room round the camera's picture, so that its frame shows. */
    private static final double FRAME_MARGIN = 1.12;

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
        double height = camera.lens().heightAt(1)
                * FRAME_MARGIN
                * Math.max(1, named.aspect() / viewport.get().aspect());
        Lens lens = camera.isOrthographic()
                ? new Lens.Orthographic(height)
                : new Lens.Perspective(Math.toDegrees(2 * Math.atan(height / 2)));
        return new Camera(camera.eye(), camera.target(), camera.up(), lens, camera.near(), camera.far());
    }
}
