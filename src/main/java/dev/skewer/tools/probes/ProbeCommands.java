package dev.skewer.tools.probes;

import dev.skewer.drawing.ScreenProjection;
import dev.skewer.editor.Edit;
import dev.skewer.editor.edits.ProbeEdits;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.scene.NamedCamera;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Question;
import dev.skewer.scene.Rounding;
import dev.skewer.scene.Scene;
import dev.skewer.tools.Focus;
import dev.skewer.tools.Pick;
import dev.skewer.tools.ViewState;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/** Makes probes and named cameras from the cursor, the selection and the view, and puts each new one in focus. */
public final class ProbeCommands {
    private final ViewState viewState;

    public ProbeCommands(ViewState viewState) {
        this.viewState = viewState;
    }

    /** Saves the ray under the cursor, or else the one in the hit table. */
    public void pinRay() {
        Pick pick = viewState
                .inspection
                .listed
                .get()
                .filter(listed -> viewState.hover.get().isEmpty() && viewState.anchor.isEmpty())
                .orElseGet(viewState::pickAtCursor);
        ScreenProjection projection = pick.projection();
        Question.Pin pin = new Question.Pin(
                projection.camera(),
                projection.viewport(),
                pick.pixel().x(),
                pick.pixel().y());
        pinRay(pick.ray(), Optional.of(pin));
    }

    public void pinRay(Ray ray, Optional<Question.Pin> from) {
        ask(
                "Pin Ray",
                ProbeEdits.ask("Ray", new Question.AlongRay(ray.origin(), ray.direction(), null, from.orElse(null))));
        viewState.editor.say("Ray pinned. Orbit away to see it run through the scene.");
    }

    public void keepMeasurement() {
        viewState.inspection.measurement.get().ifPresent(line -> {
            viewState.inspection.measurement.set(Optional.empty());
            ask(
                    "Keep Sight Line",
                    ProbeEdits.ask(
                            "Sight line",
                            new Question.Sightline(Rounding.tidy(line.from()), Rounding.tidy(line.to()))));
        });
    }

    public void clearance() {
        List<String> ids = viewState.state().selection().ids();
        if (ids.size() == 2) {
            ask("Add Clearance", ProbeEdits.ask("Clearance", new Question.Clearance(ids.get(0), ids.get(1), null)));
        } else {
            viewState.editor.complain(
                    "Select two objects or groups (Shift+click the second) to ask for their clearance");
        }
    }

    /** Asks how much of the active object the camera in focus sees; or, with none in focus, the newest camera. */
    public void coverage() {
        Optional<NamedCamera> camera = currentCamera();
        Optional<String> target = viewState.state().selection().active();
        if (camera.isPresent() && target.isPresent()) {
            ask(
                    "Add Coverage",
                    ProbeEdits.ask(
                            "Coverage", new Question.Coverage(camera.get().id(), target.get(), null)));
        } else {
            viewState.editor.complain(
                    camera.isEmpty()
                            ? "Add a camera first (Shift+V places one at the view)"
                            : "Select the target first");
        }
    }

    public void addCamera() {
        addAndFocus(
                "Add Camera",
                ProbeEdits.addCamera(
                        atTheView(viewState.camera.get().lens(), Camera.DEFAULT_NEAR, Camera.DEFAULT_FAR),
                        NamedCamera.DEFAULT_ASPECT),
                scene -> scene.cameras().stream()
                        .map(camera -> new Focus(camera.id(), true))
                        .toList());
    }

    public void lookThroughCamera() {
        viewState.lookThrough.taken.set(currentCamera());
    }

    /** Moves the camera to where the view is. It keeps its own lens. */
    public void moveCameraToView() {
        currentCamera().ifPresent(named -> {
            Camera old = named.camera();
            Camera moved = atTheView(old.lens(), old.near(), old.far());
            viewState.editor.edit("Move Camera", ProbeEdits.replace(named.withCamera(moved)));
        });
    }

    /** Works on a probe or camera. A ray probe's hits go to the hit table. */
    public void focusOn(Focus focus) {
        viewState.inspection.focus.set(Optional.of(focus));
        if (focus.probeIn(viewState.state().scene()).map(Probe::question).orElse(null)
                instanceof Question.AlongRay ray) {
            Question.Pin pin = Objects.requireNonNullElseGet(ray.pinnedFrom(), () -> pinFor(ray));
            ScreenProjection projection =
                    new ScreenProjection(pin.camera(), pin.viewport(), viewState.options.rayMethod.get());
            viewState.inspection.hold(Pick.of(
                    projection, new Pixel(pin.x(), pin.y()), viewState.state().picker()));
        }
    }

    /** A ray that came from no pixel is the middle one of an orthographic view along it. */
    private static Question.Pin pinFor(Question.AlongRay question) {
        Vec3 direction = Ray.of(question.origin(), question.direction()).direction();
        Vec3 up = direction.dominantAxis() == Axis.Y ? Vec3.Z : Vec3.Y;
        Vec3 target =
                question.origin().plus(direction.times(1 + question.origin().length()));
        return new Question.Pin(
                new Camera(question.origin(), target, up, new Lens.Orthographic(1), 0, 1e7), Viewport.of(2, 2), 1, 1);
    }

    /** A camera where the view is, to a thousandth of its distance from its target, so that its numbers are short. */
    private Camera atTheView(Lens lens, double near, double far) {
        Camera view = viewState.camera.get();
        double step = Math.pow(10, Math.floor(Math.log10(view.eye().distanceTo(view.target()))) - 3);
        DoubleUnaryOperator round = value -> Rounding.toStep(value, step);
        return new Camera(view.eye().map(round), view.target().map(round), view.up(), lens, near, far);
    }

    private Optional<NamedCamera> currentCamera() {
        Scene scene = viewState.state().scene();
        Optional<Focus> focus = viewState.inspection.focus.get();
        return focus.flatMap(on -> on.cameraIn(scene))
                .or(() -> focus.flatMap(on -> on.probeIn(scene))
                        .flatMap(probe -> probe.question() instanceof Question.Coverage coverage
                                ? scene.namedCamera(coverage.camera())
                                : Optional.empty()))
                .or(() -> scene.cameras().stream().reduce((earlier, later) -> later));
    }

    private void ask(String step, Edit edit) {
        addAndFocus(step, edit, scene -> scene.probes().stream()
                .map(probe -> new Focus(probe.id(), false))
                .toList());
    }

    private void addAndFocus(String step, Edit edit, Function<Scene, List<Focus>> listed) {
        viewState.editor.edit(step, edit);
        viewState.editor.afterEdits(() -> listed.apply(viewState.state().scene()).stream()
                .reduce((earlier, later) -> later)
                .ifPresent(this::focusOn));
    }
}
