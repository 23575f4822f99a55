package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.marks.Measurement;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.model.probes.Probe;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import java.util.Objects;
import java.util.Optional;

/** What the user is inspecting, whichever view it came from: the listed ray, a measurement, an object pointed at. */
public final class Inspection {
    /** The pick that the hit table shows: the last one under the cursor, or the one that is {@link #held}, as a selected ray probe is. */
    public final Signal<Optional<Pick>> listed = new Signal<>(Optional.empty());

    public final Signal<Boolean> held = new Signal<>(false);
    public final Signal<RayMethod> rayMethod = new Signal<>(RayMethod.CAMERA);
    public final Signal<DistanceMode> distanceMode = new Signal<>(DistanceMode.EYE);

    /** An object that a panel or list points at, to be highlighted as if hovered. */
    public final Signal<Optional<String>> spotlight = new Signal<>(Optional.empty());

    public final Signal<Optional<Measurement>> measurement = new Signal<>(Optional.empty());

    private int document;

    public Inspection(Editor editor, PlacingOptions placing) {
        editor.states().follow(state -> follow(state, placing.pickerOf(state)));
        rayMethod.listen(method -> listed.update(pick -> pick.map(old -> Pick.of(
                new ScreenProjection(old.projection().camera(), old.projection().viewport(), method),
                old.pixel(),
                old.picker()))));
        Signal<Optional<Probe>> selectedProbe = new Signal<>(Optional.empty());
        editor.states()
                .listen(state -> selectedProbe.set(
                        state.selection().soleElement().flatMap(only -> only.probeIn(state.scene()))));
        selectedProbe.listen(probe -> probe.map(Probe::question).ifPresent(question -> {
            if (question instanceof AlongRay ray) {
                AlongRay.Pin pin = Objects.requireNonNullElseGet(ray.pinnedFrom(), () -> pinFor(ray));
                hold(Pick.of(
                        new ScreenProjection(pin.camera(), pin.viewport(), rayMethod.get()),
                        new Pixel(pin.x(), pin.y()),
                        editor.state().picker()));
            }
        }));
    }

    /** Keeps {@code pick} in the hit table while the cursor moves on. */
    public void hold(Pick pick) {
        held.set(true);
        listed.set(Optional.of(pick));
    }

    void hover(Pick pick) {
        if (!held.get()) {
            listed.set(Optional.of(pick));
        }
    }

    private void follow(EditorState state, ScenePicker picker) {
        if (state.document() != document) {
            document = state.document();
            held.set(false);
            listed.set(Optional.empty());
            measurement.set(Optional.empty());
            spotlight.set(Optional.empty());
        }
        listed.update(pick -> pick.map(old -> old.again(picker)));
    }

    /** A ray that came from no pixel is the middle one of an orthographic view along it. */
    private static AlongRay.Pin pinFor(AlongRay question) {
        Vec3 direction = Ray.of(question.origin(), question.direction()).direction();
        Vec3 up = direction.dominantAxis() == Axis.Y ? Vec3.Z : Vec3.Y;
        Vec3 target =
                question.origin().plus(direction.times(1 + question.origin().length()));
        return new AlongRay.Pin(
                new Camera(question.origin(), target, up, new Lens.Orthographic(1), 0, 1e7), Viewport.of(2, 2), 1, 1);
    }
}
