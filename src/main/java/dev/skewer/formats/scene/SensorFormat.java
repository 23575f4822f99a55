package dev.skewer.formats.scene;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Limits;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.UserData;
import dev.skewer.model.sensor.Beams;
import dev.skewer.model.sensor.CameraSpec;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.sensor.Optics;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes one named camera or scanner. */
final class SensorFormat {
    private static final List<String> OF_CAMERAS = Stream.of(
                    CameraFormat.FIELDS,
                    OpticsFormat.FIELDS,
                    List.of("id name aspect parent visible locked option".split(" ")))
            .flatMap(List::stream)
            .toList();
    private static final List<String> OF_SCANNERS = List.of(
            "id",
            "name",
            "parent",
            "position",
            "rotation",
            "azimuth",
            "elevations",
            "range",
            "visible",
            "locked",
            "option");

    private SensorFormat() {}

    /** A sensor as a file has it: under the id that the file gives it, and in the space of its parent, which may be a part. */
    record Entry(SceneObject object, @Nullable String parent) {}

    static Entry readCamera(JsonInput in, Warnings warnings) throws IOException {
        StoredFields fields = StoredFields.read("a named camera", in, OF_CAMERAS, warnings);
        Optics optics = OpticsFormat.read(fields);
        Camera camera = CameraFormat.read(fields, true);
        String id = fields.optional("id", JsonInput::text).orElse("");
        if (id.isEmpty()) {
            throw new UserError("a named camera needs an \"id\"");
        }
        double aspect = fields.optional("aspect", JsonInput::number).orElse(NamedCamera.DEFAULT_ASPECT);
        SceneObject object = Sensors.objectOf(id, camera, aspect, optics);
        CameraSpec spec = OpticsFormat.withType(Sensors.specOf(object).orElseThrow(), fields);
        return entry(object.withForm(object.form().sensor().orElseThrow().withDevice(spec)), fields);
    }

    static Entry readScanner(JsonInput in, Warnings warnings) throws IOException {
        int line = in.line();
        StoredFields fields = StoredFields.read("a scanner", in, OF_SCANNERS, warnings);
        String id = fields.required("id", JsonInput::text);
        try {
            StoredFields azimuth = fields.required(
                    "azimuth", value -> StoredFields.read("it", value, List.of("from", "to", "step"), warnings));
            double[] range = fields.required("range", value -> value.numbers(2));
            Beams beams = new Beams(
                    azimuth.required("from", JsonInput::number),
                    azimuth.required("to", JsonInput::number),
                    azimuth.required("step", JsonInput::number),
                    fields.optional("elevations", value -> value.list(JsonInput::number))
                            .orElse(List.of(0.0)),
                    range[0],
                    range[1]);
            fields.keepInside("azimuth", azimuth.rest());
            Placement placement = new Placement.Trs(
                    fields.optional("position", JsonInput::vector).orElse(Vec3.ZERO),
                    fields.optional("rotation", JsonInput::vector).orElse(Vec3.ZERO),
                    Vec3.ONE);
            return entry(SceneObject.of(id, new Form.Sensor(beams, null)).withPlacement(placement), fields);
        } catch (IllegalArgumentException e) {
            throw UserError.at("line " + line + " (scanner " + Messages.quote(id) + ")", e);
        }
    }

    private static Entry entry(SceneObject bare, StoredFields fields) {
        SceneObject object = bare.withName(
                        fields.optional("name", JsonInput::text).orElse(bare.id()))
                .withVisible(fields.optional("visible", JsonInput::flag).orElse(true))
                .withLocked(fields.optional("locked", JsonInput::flag).orElse(false))
                .withOption(fields.optional("option", JsonInput::text).orElse(null));
        String parent = fields.optional("parent", JsonInput::text).orElse(null);
        return new Entry(object.withUserData(new UserData(Map.of(), fields.rest())), parent);
    }

    static JsonLine write(Entry entry) {
        SceneObject object = entry.object;
        JsonLine line = SceneWriter.named(Sensors.idOf(object), object.name()).text("parent", entry.parent);
        Sensors.specOf(object).ifPresent(spec -> addCamera(object, spec, line));
        Sensors.beamsOf(object).ifPresent(beams -> addScanner(object.placement().trs(), beams, line));
        SceneWriter.addFlags(object, line);
        return line.extras(object.extras());
    }

    private static void addCamera(SceneObject object, CameraSpec spec, JsonLine line) {
        Camera camera = Sensors.unchangedView(object)
                .orElseGet(() ->
                        tidied(spec.at(Sensors.nonSingular(object.placement().parentFromLocal()))));
        Stream.of(camera.eye(), camera.target()).forEach(point -> point.map(Limits::requireCoordinate));
        CameraFormat.write(camera, spec.optics().angle(), line);
        OpticsFormat.writeRest(spec, line);
    }

    private static Camera tidied(Camera camera) {
        boolean level = Math.abs(camera.right().y()) < 1e-9 && camera.screenUp().y() > 1e-6;
        return new Camera(
                camera.eye(),
                Rounding.tidy(camera.target()),
                level ? Vec3.Y : Rounding.tidy(camera.screenUp()),
                camera.lens(),
                camera.near(),
                camera.far());
    }

    private static void addScanner(Placement.Trs placement, Beams beams, JsonLine line) {
        SceneWriter.addUnless(Vec3.ZERO, "position", placement.position(), line);
        SceneWriter.addUnless(Vec3.ZERO, "rotation", placement.rotation(), line);
        line.object(
                "azimuth",
                JsonLine.spaced()
                        .number("from", beams.from())
                        .number("to", beams.to())
                        .number("step", beams.step()));
        if (!beams.elevations().equals(List.of(0.0))) {
            line.numbers("elevations", beams.elevations());
        }
        line.numbers("range", beams.least(), beams.most());
    }
}
