package dev.skewer.editing.tools.probes;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Element;
import dev.skewer.editing.edits.ProbeEdits;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.edits.ZoneEdits;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.annotate.DimensionDrag;
import dev.skewer.editing.tools.building.OpeningHits;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Sensors;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.model.probes.Clash;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Coverage;
import dev.skewer.model.probes.Question;
import dev.skewer.model.probes.Sightline;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.query.contours.ScreenProjection;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/** Makes probes and named cameras from the cursor, the selection and the view, and selects each new one. */
public final class ProbeCommands {
    private final ToolContext context;
    private final Inspection inspection;

    public ProbeCommands(ToolContext context, Inspection inspection) {
        this.context = context;
        this.inspection = inspection;
    }

    /** Saves the ray under the cursor, or else the one in the hit table. */
    public void pinRay() {
        Pick pick = inspection
                .listed
                .get()
                .filter(listed -> context.view.hover.get().isEmpty() && context.view.anchor.isEmpty())
                .orElseGet(context.view::pickAtCursor);
        ScreenProjection projection = pick.projection();
        AlongRay.Pin pin = new AlongRay.Pin(
                projection.camera(),
                projection.viewport(),
                pick.pixel().x(),
                pick.pixel().y());
        pinRay(pick.ray(), Optional.of(pin));
    }

    public void pinRay(Ray ray, Optional<AlongRay.Pin> from) {
        ask("Pin Ray", "Ray", new AlongRay(ray.origin(), ray.direction(), null, from.orElse(null)));
        context.editor.say("Ray pinned. Orbit away to see it run through the scene.");
    }

    public void keepAsDimension() {
        inspection.measurement.get().ifPresent(line -> {
            inspection.measurement.set(Optional.empty());
            DimensionDrag.keep(context, line.from(), line.to());
        });
    }

    public void keepAsSightLine() {
        inspection.measurement.get().ifPresent(line -> {
            inspection.measurement.set(Optional.empty());
            ask("Keep Sight Line", "Sight line", new Sightline(Rounding.tidy(line.from()), Rounding.tidy(line.to())));
        });
    }

    public void clearance() {
        List<String> ids = context.state().selection().ids();
        if (ids.size() == 2) {
            ask("Add Clearance", "Clearance", new Clearance(ids.get(0), ids.get(1), null));
        } else {
            context.editor.complain("Select two objects or groups (Shift+click the second) to ask for their clearance");
        }
    }

    /** Asks that nothing else meets the selection. */
    public void keepClear() {
        List<String> ids = context.state().selection().ids();
        ask("Add Clash", "Keep clear", new Clash(ids, List.of(), 0));
    }

    /** Asks that the rest of the selection does not meet the active object. */
    public void clash() {
        List<String> ids = context.state().selection().ids();
        if (ids.size() < 2) {
            context.editor.complain(
                    "Select the one set, and then Shift+click the object or group that it must not meet");
        } else {
            ask("Add Clash", "Clash", new Clash(ids.subList(0, ids.size() - 1), List.of(ids.get(ids.size() - 1)), 0));
        }
    }

    /** In front of the opening under the cursor, or else of the selected one. */
    public void zoneInFront() {
        Pick pick = context.view.pickAtCursor();
        boolean pointing = context.view.hover.get().isPresent() || context.view.anchor.isPresent();
        Optional<Element> opening = OpeningHits.first(context.view, pick)
                .filter(entry -> pointing)
                .map(OpeningHits.OpeningHit::opening)
                .or(() -> context.state()
                        .selection()
                        .soleElement()
                        .filter(element -> element.kind() == Element.Kind.OPENING));
        Vec3 near = context.view.isPlan()
                ? pick.surfacePoint(context.view.storey()).point()
                : context.view.camera.get().eye();
        opening.ifPresentOrElse(
                element -> context.editor.edit(
                        "Add Zone",
                        ZoneEdits.inFrontOf(element, near, context.state().picker())),
                () -> context.editor.complain("Point at a door, a window or a gap, or select one"));
    }

    /** Asks how much of the active object the current camera sees. */
    public void coverage() {
        Optional<NamedCamera> camera = context.state().currentCamera();
        Optional<String> target = context.state()
                .active()
                .filter(placed -> !placed.object().form().kind().isSensor())
                .map(Placed::id);
        if (camera.isPresent() && target.isPresent()) {
            ask("Add Coverage", "Coverage", new Coverage(camera.get().id(), target.get(), null));
        } else {
            context.editor.complain(
                    camera.isEmpty()
                            ? "Add a camera first (Shift+V places one at the view)"
                            : "Select the target first");
        }
    }

    public void addCamera() {
        // A real camera has no parallel view, whatever the Top view has.
        Lens lens = context.view.camera.get().isOrthographic()
                ? Camera.DEFAULT_LENS
                : context.view.camera.get().lens();
        context.editor.edit(
                "Add Camera",
                SensorEdits.addCamera(
                        atTheView(lens, Camera.DEFAULT_NEAR, Camera.DEFAULT_FAR), NamedCamera.DEFAULT_ASPECT));
    }

    public void lookThroughCamera() {
        context.view.lookThrough.taken.set(context.state().currentCamera());
    }

    /** Moves the camera to where the view is. It keeps its own lens. */
    public void moveCameraToView() {
        context.state().currentCamera().ifPresent(named -> {
            Camera old = named.camera();
            Camera moved = atTheView(old.lens(), old.near(), old.far());
            context.editor.edit(
                    "Move Camera",
                    SensorEdits.place(
                            named.object(),
                            Sensors.placementOf(moved).parentFromLocal(),
                            moved.eye().distanceTo(moved.target())));
        });
    }

    /** A camera where the view is, to a thousandth of its distance from its target, so that its numbers are short. */
    private Camera atTheView(Lens lens, double near, double far) {
        Camera view = context.view.camera.get();
        double step = Math.pow(10, Math.floor(Math.log10(view.eye().distanceTo(view.target()))) - 3);
        DoubleUnaryOperator round = value -> Rounding.toStep(value, step);
        Vec3 eye = view.eye().map(round);
        Vec3 target = view.target().map(round);
        boolean level = Math.abs(view.right().y()) < 1e-6 && view.screenUp().y() > 1e-3;
        return new Camera(eye, target, level ? Sensors.levelUp(target.minus(eye)) : view.up(), lens, near, far);
    }

    private void ask(String step, String name, Question question) {
        context.editor.edit(step, ProbeEdits.ask(name, question));
    }
}
