package dev.skewer.editor.edits;

import dev.skewer.concurrent.UserError;
import dev.skewer.editor.Edit;
import dev.skewer.editor.Selection;
import dev.skewer.editor.Snapshot;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.Form;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Placement;
import dev.skewer.scene.Rounding;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.Sensors;
import dev.skewer.scene.sensor.Beams;
import dev.skewer.scene.sensor.Device;
import dev.skewer.scene.sensor.Imager;
import dev.skewer.scene.sensor.NamedCamera;
import dev.skewer.scene.sensor.Optics;
import dev.skewer.system.OperatingSystem;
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
                Sensors.imagerOf(object).orElseThrow(),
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
                    .update(
                            id,
                            object -> withImager(object.withPlacement(placement), imager -> imager.withFocus(focus))));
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

    public static Edit changeCameras(UnaryOperator<Imager> change) {
        return before -> before.updateSelected(object -> withImager(object, change));
    }

    public static Edit changeScanners(UnaryOperator<Beams> change) {
        return before -> before.updateSelected(object -> Sensors.beamsOf(object)
                .map(beams -> with(object, () -> change.apply(beams)))
                .orElse(object));
    }

    private static SceneObject withImager(SceneObject object, UnaryOperator<Imager> change) {
        return Sensors.imagerOf(object)
                .map(imager -> with(object, () -> change.apply(imager)))
                .orElse(object);
    }

    private static SceneObject with(SceneObject object, Supplier<Device> device) {
        return object.withForm(object.form().sensor().orElseThrow().withDevice(UserError.unlessValid(device)));
    }
}
