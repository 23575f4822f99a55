package dev.skewer.io.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.Extras;
import dev.skewer.scene.NamedCamera;
import dev.skewer.scene.sensor.Optics;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes the opening camera and named cameras. */
final class CameraFormat {
    private static final List<String> VIEW = List.of("eye", "target", "up", "fov", "orthoHeight", "near", "far");
    private static final List<String> NAMED =
            List.of("eye", "target", "up", "fov", "orthoHeight", "near", "far", "id", "name", "aspect");

    private CameraFormat() {}

    /** Reads a named camera of a file of this version. */
    @SuppressWarnings("ReferenceEquality") // Only a camera that was given no lens has the very default.
    static NamedCamera read(JsonInput in, FormatVersion version, Warnings warnings) throws IOException {
        NamedCamera named = read(in, true, warnings);
        if (version == FormatVersion.ONE) {
            return named;
        }
        StoredFields fields = new StoredFields("a camera with a focalLength or a sensorWidth", named.extras());
        Optional<Double> hfov = fields.optional("hfov", JsonInput::number);
        boolean focal = fields.has("focalLength") || fields.has("sensorWidth");
        if (Stream.of(hfov.isPresent(), focal, named.camera().lens() != Camera.DEFAULT_LENS)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new IllegalArgumentException(
                    "a camera has only one of \"fov\", \"orthoHeight\", \"hfov\" and \"focalLength\"");
        }
        Optics.Angle angle = focal
                ? new Optics.Focal(
                        fields.required("focalLength", JsonInput::number),
                        fields.required("sensorWidth", JsonInput::number))
                : hfov.map(Optics.Horizontal::new).orElse(null);
        Optics optics = new Optics(
                fields.optional("resolution", CameraFormat::resolution).orElse(null), angle);
        String parent = fields.optional("parent", JsonInput::text).orElse(null);
        Extras rest = version.fromFile(fields.rest());
        return new NamedCamera(named.id(), named.name(), parent, named.camera(), named.aspect(), optics, rest);
    }

    private static Optics.Resolution resolution(JsonInput in) throws IOException {
        double[] pixels = in.numbers(2);
        if (pixels[0] != (int) pixels[0] || pixels[1] != (int) pixels[1]) {
            throw new IllegalArgumentException("it is two whole numbers of pixels");
        }
        return new Optics.Resolution((int) pixels[0], (int) pixels[1]);
    }

    /** Reads what version 1 knows of a camera. Unless it is {@code named}, an id, name or aspect counts among its unknown fields. */
    static NamedCamera read(JsonInput in, boolean named, Warnings warnings) throws IOException {
        in.expectObject();
        List<String> known = named ? NAMED : VIEW;
        UnknownFields unknown = new UnknownFields(in, known, warnings);
        String id = "";
        String name = null;
        Vec3 eye = null;
        Vec3 target = null;
        Vec3 up = Vec3.Y;
        Lens lens = null;
        double near = Camera.DEFAULT_NEAR;
        double far = Camera.DEFAULT_FAR;
        double aspect = NamedCamera.DEFAULT_ASPECT;
        for (String typed = in.nextField(); typed != null; typed = in.nextField()) {
            String field = unknown.meant(typed);
            if (!known.contains(field)) {
                unknown.keep(field);
            } else if (!in.is(JsonToken.VALUE_NULL)) {
                switch (field) {
                    case "id" -> id = in.text();
                    case "name" -> name = in.text();
                    case "aspect" -> aspect = in.number();
                    case "eye" -> eye = in.vector();
                    case "target" -> target = in.vector();
                    case "up" -> up = in.vector();
                    case "fov" -> lens = onlyLens(lens, new Lens.Perspective(in.number()));
                    case "orthoHeight" -> lens = onlyLens(lens, new Lens.Orthographic(in.number()));
                    case "near" -> near = in.number();
                    default -> far = in.number();
                }
            }
        }
        if (eye == null || target == null) {
            throw new IllegalArgumentException("a camera needs an \"eye\" and a \"target\"");
        }
        if (named && id.isEmpty()) {
            throw new IllegalArgumentException("a named camera needs an \"id\"");
        }
        if (aspect <= 0) {
            throw new IllegalArgumentException("a camera's aspect must be greater than 0");
        }
        Camera camera = new Camera(eye, target, up, lens == null ? Camera.DEFAULT_LENS : lens, near, far);
        return new NamedCamera(id, name == null ? id : name, camera, aspect, unknown.extras());
    }

    private static Lens onlyLens(@Nullable Lens earlier, Lens lens) {
        if (earlier != null) {
            throw new IllegalArgumentException("a camera has either \"fov\" or \"orthoHeight\", not both");
        }
        return lens;
    }

    static JsonLine write(NamedCamera named) {
        JsonLine line = SceneWriter.named(named.id(), named.name()).text("parent", named.parent());
        write(named.camera(), named.optics().angle(), line);
        Optics.Resolution resolution = named.optics().resolution();
        if (resolution != null) {
            line.numbers("resolution", new double[] {resolution.across(), resolution.down()});
        } else if (named.aspect() != NamedCamera.DEFAULT_ASPECT) {
            line.number("aspect", named.aspect());
        }
        return line.extras(named.extras());
    }

    static JsonLine write(Camera camera, JsonLine line) {
        return write(camera, null, line);
    }

    private static JsonLine write(Camera camera, Optics.@Nullable Angle angle, JsonLine line) {
        line.vector("eye", camera.eye()).vector("target", camera.target());
        if (!camera.up().equals(Vec3.Y)) {
            line.vector("up", camera.up());
        }
        if (angle instanceof Optics.Focal focal) {
            line.number("focalLength", focal.focalLength()).number("sensorWidth", focal.sensorWidth());
        } else if (angle instanceof Optics.Horizontal horizontal) {
            line.number("hfov", horizontal.degrees());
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
