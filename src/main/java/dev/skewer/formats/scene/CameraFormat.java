package dev.skewer.formats.scene;

import dev.skewer.base.UserError;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Sensors;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.model.sensor.Optics;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and writes what every camera has: the opening one, a pinned ray's, and named ones. */
final class CameraFormat {
    static final List<String> FIELDS = List.of("eye", "target", "up", "fov", "orthoHeight", "near", "far");

    private CameraFormat() {}

    /** A camera with its unknown fields. */
    record WithExtras(Camera camera, Extras extras) {}

    static WithExtras read(JsonInput in, Warnings warnings) throws IOException {
        StoredFields fields = StoredFields.read("a camera", in, FIELDS, warnings);
        return new WithExtras(read(fields, false), fields.rest());
    }

    /** With {@code mayLookDown}, one that looks straight down or up needs no "up". */
    static Camera read(StoredFields fields, boolean mayLookDown) {
        if (!fields.has("eye") || !fields.has("target")) {
            throw new UserError("a camera needs an \"eye\" and a \"target\"");
        }
        if (fields.has("fov") && fields.has("orthoHeight")) {
            throw new UserError("a camera has either \"fov\" or \"orthoHeight\", not both");
        }
        Vec3 eye = fields.required("eye", JsonInput::vector);
        Vec3 target = fields.required("target", JsonInput::vector);
        Optional<Lens> perspective = fields.optional("fov", JsonInput::number).map(Lens.Perspective::new);
        Optional<Lens> orthographic =
                fields.optional("orthoHeight", JsonInput::number).map(Lens.Orthographic::new);
        return new Camera(
                eye,
                target,
                fields.optional("up", JsonInput::vector)
                        .orElse(mayLookDown ? Sensors.levelUp(target.minus(eye)) : Vec3.Y),
                perspective.or(() -> orthographic).orElse(Camera.DEFAULT_LENS),
                fields.optional("near", JsonInput::number).orElse(Camera.DEFAULT_NEAR),
                fields.optional("far", JsonInput::number).orElse(Camera.DEFAULT_FAR));
    }

    static Optional<AlongRay.Pin> readPin(StoredFields probe, String key) {
        return probe.optional(key, in -> {
            StoredFields fields = StoredFields.read("it", in, List.of("camera", "viewport", "pixel"), probe.warnings());
            WithExtras view = fields.required("camera", value -> read(value, probe.warnings()));
            double[] viewport = fields.required("viewport", value -> value.numbers(4));
            double[] pixel = fields.required("pixel", value -> value.numbers(2));
            fields.requireNoOthers();
            probe.keepInside(key + ".camera", view.extras);
            return new AlongRay.Pin(
                    view.camera, new Viewport(viewport[0], viewport[1], viewport[2], viewport[3]), pixel[0], pixel[1]);
        });
    }

    static void write(JsonLine line, String key, AlongRay.Pin pin) {
        Viewport viewport = pin.viewport();
        line.object(
                key,
                JsonLine.spaced()
                        .object("camera", write(pin.camera(), JsonLine.spaced()))
                        .numbers("viewport", viewport.x(), viewport.y(), viewport.width(), viewport.height())
                        .numbers("pixel", pin.x(), pin.y()));
    }

    static JsonLine write(Camera camera, JsonLine line) {
        return write(camera, null, line);
    }

    static JsonLine write(Camera camera, Optics.@Nullable Angle angle, JsonLine line) {
        line.vector("eye", camera.eye()).vector("target", camera.target());
        if (!camera.up().equals(Vec3.Y)) {
            line.vector("up", camera.up());
        }
        if (angle != null) {
            OpticsFormat.writeAngle(angle, line);
        } else if (camera.lens() instanceof Lens.Perspective perspective) {
            line.number("fov", perspective.fov());
        } else {
            line.number("orthoHeight", camera.lens().heightAt(0));
        }
        if (camera.near() != Camera.DEFAULT_NEAR) {
            line.number("near", camera.near());
        }
        return camera.far() == Camera.DEFAULT_FAR ? line : line.number("far", camera.far());
    }
}
