package dev.skewer.model;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.sensor.Beams;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Optics;
import dev.skewer.model.sensor.Scanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Cameras and scanners are objects with no surface. This finds them, and works out how they stand. */
public final class Sensors {
    private Sensors() {}

    /** Every sensor, those among the parts of instances too, in file order. */
    public static List<Placed> in(Hierarchy objects) {
        List<Placed> sensors = new ArrayList<>();
        objects.storedSensors().forEach(id -> sensors.add(objects.get(id)));
        for (String component : objects.componentsInUse()) {
            List<Placed> parts = objects.components().assembly(component).sensors();
            for (String id : parts.isEmpty() ? Set.<String>of() : objects.instancesOf(component)) {
                parts.forEach(part -> sensors.add(part.asPartOf(objects.get(id))));
            }
        }
        sensors.sort(Comparator.comparing(Placed::id, objects.fileOrder()));
        return sensors;
    }

    /** The same objects without the sensors, those in components too. */
    public static Hierarchy leftOutOf(Hierarchy objects) {
        Hierarchy rest = objects;
        for (String id : objects.storedSensors()) {
            rest = rest.remove(id);
        }
        List<Component> changed = objects.components().all().stream()
                .filter(component -> !component.objects().storedSensors().isEmpty())
                .map(component -> component.withObjects(leftOutOf(component.objects())))
                .toList();
        return changed.isEmpty()
                ? rest
                : rest.withComponents(objects.components().with(changed));
    }

    public static Optional<CameraSpec> specOf(SceneObject object) {
        return object.form()
                .sensor()
                .map(Form.Sensor::device)
                .filter(CameraSpec.class::isInstance)
                .map(CameraSpec.class::cast);
    }

    public static Optional<Beams> beamsOf(SceneObject object) {
        return object.form()
                .sensor()
                .map(Form.Sensor::device)
                .filter(Beams.class::isInstance)
                .map(Beams.class::cast);
    }

    public static Optional<SensorSource> sourceOf(SceneObject object) {
        return object.form().sensor().map(Form.Sensor::source).filter(source -> source.objectId()
                .equals(object.id()));
    }

    /** What files, probes and commands call a sensor. */
    public static String idOf(SceneObject object) {
        return sourceOf(object).map(SensorSource::id).orElse(object.id());
    }

    public static Optional<NamedCamera> cameraOf(Placed placed) {
        SceneObject object = placed.object();
        return specOf(object)
                .map(spec -> new NamedCamera(
                        idOf(object),
                        object.name(),
                        unchangedView(object)
                                .filter(view -> placed.parent() == null)
                                .orElseGet(() -> spec.at(nonSingular(placed.worldFromLocal()))),
                        spec,
                        object.id(),
                        placed.shown()));
    }

    public static Optional<Scanner> scannerOf(Placed placed) {
        return beamsOf(placed.object())
                .map(beams -> new Scanner(
                        idOf(placed.object()),
                        placed.name(),
                        rigid(placed.worldFromLocal()),
                        beams,
                        placed.id(),
                        placed.shown()));
    }

    /** A camera with the very numbers of its file, unless it has been moved or aimed since. */
    public static Optional<Camera> unchangedView(SceneObject object) {
        return specOf(object).flatMap(spec -> sourceOf(object)
                .filter(source -> source.placement().equals(object.placement()))
                .map(SensorSource::view)
                .filter(view -> view.eye().distanceTo(view.target()) == spec.focus())
                .map(view -> new Camera(view.eye(), view.target(), view.up(), spec.lens(), spec.near(), spec.far())));
    }

    /** The part that a sensor's file put it on, while it is still under that part's instance. */
    public static Optional<Placed> partUnder(Placed sensor, Hierarchy objects) {
        String parent = sensor.parent();
        return parent == null
                ? Optional.empty()
                : sourceOf(sensor.object())
                        .map(SensorSource::part)
                        .map(part -> objects.find(Placed.partId(parent, part)))
                        .filter(part -> !part.worldFromLocal().isSingular());
    }

    /** The transform, or only its translation if it is singular: a parent with a scale of 0 just moves its sensor. */
    public static Transform nonSingular(Transform transform) {
        return transform.isSingular() ? Transform.translation(transform.origin()) : transform;
    }

    /** The transform without its stretch, by polar decomposition: a parent's scale moves a scanner, and does not bend its beams. */
    public static Transform rigid(Transform transform) {
        Transform turn = nonSingular(transform);
        // Averaging a matrix with its inverse transpose leads to the nearest rotation, or reflection.
        for (int step = 0; step < 100 && !isRigid(turn); step++) {
            Transform inverse = turn.inverse();
            turn = Transform.ofColumns(
                    turn.column(Axis.X).lerp(inverse.transposed(Vec3.X), 0.5),
                    turn.column(Axis.Y).lerp(inverse.transposed(Vec3.Y), 0.5),
                    turn.column(Axis.Z).lerp(inverse.transposed(Vec3.Z), 0.5),
                    turn.origin());
        }
        return turn;
    }

    private static boolean isRigid(Transform transform) {
        return Stream.of(Axis.values())
                .allMatch(axis -> transform.transposed(transform.column(axis)).distanceTo(axis.unit()) < 1e-14);
    }

    /** Where an object stands that looks as {@code camera} does. */
    public static Placement placementOf(Camera camera) {
        return Placement.of(Transform.ofColumns(
                        camera.right(), camera.screenUp(), camera.forward().negated(), Vec3.ZERO))
                .withPosition(camera.eye());
    }

    /** The up of a camera that is not rolled. Straight down, that is the top of a plan. */
    public static Vec3 levelUp(Vec3 forward) {
        return forward.normalized().cross(Vec3.Y).length() > 1e-9 ? Vec3.Y : Vec3.Z.times(Math.signum(forward.y()));
    }

    /** An object for a camera that is given in its parent's space. */
    public static SceneObject objectOf(String id, Camera camera, double aspect, Optics optics) {
        CameraSpec spec = new CameraSpec(
                camera.lens(),
                aspect,
                optics,
                camera.near(),
                camera.far(),
                camera.eye().distanceTo(camera.target()),
                "",
                null);
        Placement placement = placementOf(camera);
        return SceneObject.of(id, new Form.Sensor(spec, new SensorSource(id, id, null, camera, placement)))
                .withPlacement(placement);
    }
}
