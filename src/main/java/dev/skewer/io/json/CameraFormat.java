package dev.skewer.io.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Vec3;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.NamedCamera;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes the opening camera and named cameras. */
final class CameraFormat {
    private static final List<String> VIEW = List.of("eye", "target", "up", "fov", "orthoHeight", "near", "far");
    private static final List<String> NAMED =
            List.of("eye", "target", "up", "fov", "orthoHeight", "near", "far", "id", "name", "aspect");

    private CameraFormat() {}

    /** Reads a camera. Unless it is {@code named}, an id, name or aspect counts among its unknown fields. */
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
        JsonLine line = write(named.camera(), SceneWriter.named(named.id(), named.name()));
        if (named.aspect() != NamedCamera.DEFAULT_ASPECT) {
            line.number("aspect", named.aspect());
        }
        return line.extras(named.extras());
    }

    static JsonLine write(Camera camera, JsonLine line) {
        line.vector("eye", camera.eye()).vector("target", camera.target());
        if (!camera.up().equals(Vec3.Y)) {
            line.vector("up", camera.up());
        }
        if (camera.lens() instanceof Lens.Perspective perspective) {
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
