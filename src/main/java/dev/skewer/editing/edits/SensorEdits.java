package dev.skewer.editing.edits;

import dev.skewer.base.OperatingSystem;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.sensor.Beams;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.Device;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Optics;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Edits that add, aim and set up cameras and scanners. */
public final class SensorEdits {
    private SensorEdits() {}

    /** Adds a sensor that stands at {@code world}, under {@code parent}, and selects it. */
    public static Edit add(Device device, String name, Transform world, @Nullable String parent) {
        return before -> {
            Placement placement = Placement.of(
                    Moves.worldFromParent(before.objects(), parent).inverse().times(world));
            SceneObject object = new Namer(before)
                    .numbered(SceneObject.of(name, new Form.Sensor(device, null)))
                    .withPlacement(placement);
            return before.with(before.objects().add(object, parent)).with(Selection.of(object.id()));
        };
    }

    /** Adds a camera that sees what {@code camera} does. */
    public static Edit addCamera(Camera camera, double aspect) {
        SceneObject object = Sensors.objectOf("camera", camera, aspect, Optics.NONE);
        return add(
                Sensors.specOf(object).orElseThrow(),
                "Camera",
                object.placement().parentFromLocal(),
                null);
    }

    /** Where a sensor at {@code eye} stands if it looks at {@code target} and is not rolled. */
    public static Transform aimed(Vec3 eye, Vec3 target) {
        if (eye.distanceTo(target) == 0) {
            throw new UserError("A sensor cannot be aimed at the point where it stands");
        }
        return Sensors.placementOf(new Camera(
                        eye,
                        target,
                        Sensors.levelUp(target.minus(eye)),
                        Camera.DEFAULT_LENS,
                        Camera.DEFAULT_NEAR,
                        Camera.DEFAULT_FAR))
                .parentFromLocal();
    }

    /** Puts a camera at {@code world}, aimed at what is {@code focus} metres away. */
    public static Edit place(String id, Transform world, double focus) {
        return before -> {
            Placed placed = before.objects().get(id);
            if (before.objects().isPart(id)) {
                throw new UserError("“" + placed.name()
                        + OperatingSystem.nameKeys("” is part of a component; Ctrl+click it first"));
            }
            Placement placement = Placement.of(Moves.worldFromParent(before.objects(), placed.parent())
                    .inverse()
                    .times(world));
            return before.with(before.objects()
                    .update(id, object -> withSpec(object.withPlacement(placement), spec -> spec.withFocus(focus))));
        };
    }

    /** Aims each selected camera at what {@code change} makes of its target. */
    public static Edit retarget(UnaryOperator<Vec3> change) {
        return before -> {
            Snapshot after = before;
            for (String id : before.selection().ids()) {
                Optional<Camera> camera =
                        Sensors.cameraOf(before.objects().get(id)).map(NamedCamera::camera);
                if (camera.isPresent()) {
                    Vec3 target = change.apply(Rounding.tidy(camera.get().target()));
                    after = place(
                                    id,
                                    aimed(camera.get().eye(), target),
                                    camera.get().eye().distanceTo(target))
                            .apply(after);
                }
            }
            return after;
        };
    }

    public static Edit changeCameras(UnaryOperator<CameraSpec> change) {
        return before -> before.updateSelected(object -> withSpec(object, change));
    }

    public static Edit changeScanners(UnaryOperator<Beams> change) {
        return before -> before.updateSelected(object -> Sensors.beamsOf(object)
                .map(beams -> with(object, () -> change.apply(beams)))
                .orElse(object));
    }

    private static SceneObject withSpec(SceneObject object, UnaryOperator<CameraSpec> change) {
        return Sensors.specOf(object)
                .map(spec -> with(object, () -> change.apply(spec)))
                .orElse(object);
    }

    private static SceneObject with(SceneObject object, Supplier<Device> device) {
        return object.withForm(object.form().sensor().orElseThrow().withDevice(UserError.unlessValid(device)));
    }
}
