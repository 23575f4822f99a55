package dev.skewer.formats.scene;

import dev.skewer.base.units.Rounding;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SensorSource;
import dev.skewer.model.Sensors;
import dev.skewer.model.sensor.Beams;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The {@code cameras} and {@code scanners} of a scene or a component. A file lists them apart; a hierarchy holds them as objects. */
final class SensorLists {
    private final List<SensorFormat.Entry> entries = new ArrayList<>();

    /** Reads the list in the field {@code cameras} or {@code scanners}. */
    void read(String field, JsonInput in, Warnings warnings) throws IOException {
        entries.addAll(in.listWithIds(
                item -> field.equals("cameras")
                        ? SensorFormat.readCamera(item, warnings)
                        : SensorFormat.readScanner(item, warnings),
                entry -> entry.object().id()));
    }

    /** Adds all that were read to {@code objects}, which has its components. */
    Hierarchy addTo(Hierarchy objects) {
        Set<String> given = entries.stream().map(entry -> entry.object().id()).collect(Collectors.toSet());
        Hierarchy result = objects;
        for (SensorFormat.Entry entry : entries) {
            SceneObject object = entry.object();
            String id = object.id();
            while (result.contains(id) || (!id.equals(object.id()) && given.contains(id))) {
                id += "-" + object.form().word();
            }
            String parent = entry.parent();
            SceneReader.requireParent(object.form().word(), object.id(), parent, objects);
            Placement placement = object.placement();
            // Nothing is stored under a part, so a sensor on one goes under that part's instance.
            while (parent != null && objects.isPart(parent)) {
                Placed part = objects.get(parent);
                placement =
                        Placement.of(part.object().placement().parentFromLocal().times(placement.parentFromLocal()));
                parent = part.parent();
            }
            String part = parent == null || parent.equals(entry.parent())
                    ? null
                    : String.valueOf(entry.parent()).substring(parent.length() + 1);
            SensorSource source = new SensorSource(
                    id,
                    object.id(),
                    part,
                    part == null ? Sensors.unchangedView(object).orElse(null) : null,
                    placement);
            Form form = new Form.Sensor(object.form().sensor().orElseThrow().device(), source);
            result = result.add(object.withId(id).withForm(form).withPlacement(placement), parent);
        }
        return result;
    }

    /** The lines of the sensors of one kind that {@code objects}, which has its components, stores. */
    static List<JsonLine> lines(Hierarchy objects, FormKind kind) {
        return objects.storedSensors().stream()
                .sorted(objects.fileOrder())
                .map(objects::get)
                .filter(placed -> placed.object().form().kind() == kind)
                .map(placed -> SensorFormat.write(entryOf(placed, objects)))
                .toList();
    }

    private static SensorFormat.Entry entryOf(Placed placed, Hierarchy objects) {
        SceneObject object = placed.object();
        Optional<Placed> part = Sensors.partUnder(placed, objects);
        if (object.form().kind() == FormKind.SCANNER) {
            Optional<Placed> parent =
                    part.or(() -> Optional.ofNullable(placed.parent()).map(objects::get));
            if (part.isPresent()
                    || !(object.placement() instanceof Placement.Trs own
                            && own.scale().equals(Vec3.ONE))) {
                return new SensorFormat.Entry(
                        unscaled(placed, parent.map(Placed::worldFromLocal).orElse(Transform.IDENTITY)),
                        parent.map(Placed::id).orElse(null));
            }
        }
        if (part.isPresent()) {
            Placement onPart =
                    Placement.of(part.get().worldFromLocal().inverse().times(placed.worldFromLocal()));
            return new SensorFormat.Entry(
                    object.withPlacement(onPart), part.get().id());
        }
        return new SensorFormat.Entry(object, placed.parent());
    }

    /** A file gives a scanner no scale. This is the position, turn and sweep with which it casts the same beams in {@code space}. */
    private static SceneObject unscaled(Placed scanner, Transform space) {
        Transform world = scanner.worldFromLocal();
        Placement.Trs turn = Placement.of(Sensors.rigid(space).inverse().times(Sensors.rigid(world)))
                .trs();
        Vec3 position = space.isSingular()
                ? scanner.object().placement().position()
                : Rounding.tidy(space.inverse().point(world.origin()));
        Beams beams = Sensors.beamsOf(scanner.object()).orElseThrow();
        return scanner.object()
                .withForm(scanner.form()
                        .sensor()
                        .orElseThrow()
                        .withDevice(turn.scale().x() < 0 ? beams.mirrored() : beams))
                .withPlacement(new Placement.Trs(position, turn.rotation(), Vec3.ONE));
    }
}
