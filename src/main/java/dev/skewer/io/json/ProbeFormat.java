package dev.skewer.io.json;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.Extras;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Question;
import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and writes probes. */
final class ProbeFormat {
    private static final List<String> FIELDS =
            List.of("id name kind origin direction expect pinnedFrom from to a b atLeast camera target".split(" "));

    /** What a field means depends on the kind, which may come last; so all wait here, as JSON text. */
    private final Map<String, String> unread = new LinkedHashMap<>();

    private final Warnings warnings;

    private ProbeFormat(Warnings warnings) {
        this.warnings = warnings;
    }

    private interface Value<T> {
        T read(JsonInput in) throws IOException;
    }

    static Probe read(JsonInput in, Warnings warnings) throws IOException {
        in.expectObject();
        int line = in.line();
        UnknownFields fields = new UnknownFields(in, FIELDS, warnings);
        for (String field = in.nextField(); field != null; field = in.nextField()) {
            fields.keep(fields.meant(field));
        }
        ProbeFormat format = new ProbeFormat(warnings);
        format.unread.putAll(fields.extras().fields());
        String place = "line " + line;
        try {
            String id = format.required("id", JsonInput::text);
            place += " (probe " + BadInput.quote(id) + ")";
            String name = format.optional("name", JsonInput::text);
            Question question = format.question();
            return new Probe(id, name == null ? id : name, question, new Extras(format.unread));
        } catch (IllegalArgumentException e) {
            throw BadInput.at(place, e);
        }
    }

    private Question question() throws IOException {
        String kind = required("kind", JsonInput::word);
        return switch (kind) {
            case "ray" -> ray();
            case "sightline" ->
                new Question.Sightline(required("from", JsonInput::vector), required("to", JsonInput::vector));
            case "clearance" ->
                new Question.Clearance(
                        required("a", JsonInput::text),
                        required("b", JsonInput::text),
                        optional("atLeast", JsonInput::number));
            case "coverage" ->
                new Question.Coverage(
                        required("camera", JsonInput::text),
                        required("target", JsonInput::text),
                        optional("atLeast", JsonInput::number));
            default ->
                throw new IllegalArgumentException("unknown kind " + BadInput.quote(kind)
                        + "; the kinds are ray, sightline, clearance and coverage");
        };
    }

    private Question ray() throws IOException {
        Vec3 direction = required("direction", JsonInput::vector);
        Ray checked = Ray.of(required("origin", JsonInput::vector), direction);
        return new Question.AlongRay(
                checked.origin(), direction, optional("expect", JsonInput::text), optional("pinnedFrom", this::pin));
    }

    private Question.Pin pin(JsonInput in) throws IOException {
        in.expectObject();
        Camera camera = null;
        double[] viewport = null;
        double[] pixel = null;
        for (String field = in.nextField(); field != null; field = in.nextField()) {
            switch (field) {
                case "camera" -> camera = CameraFormat.read(in, false, warnings).camera();
                case "viewport" -> viewport = in.numbers(4);
                case "pixel" -> pixel = in.numbers(2);
                default -> throw new IllegalArgumentException("it has no field " + BadInput.quote(field));
            }
        }
        if (camera == null || viewport == null || pixel == null) {
            throw new IllegalArgumentException("it needs a camera, a viewport and a pixel");
        }
        return new Question.Pin(
                camera, new Viewport(viewport[0], viewport[1], viewport[2], viewport[3]), pixel[0], pixel[1]);
    }

    private <T> T required(String field, Value<T> value) throws IOException {
        T found = optional(field, value);
        if (found == null) {
            throw new IllegalArgumentException("the probe needs the field \"" + field + "\"");
        }
        return found;
    }

    private <T> @Nullable T optional(String field, Value<T> value) throws IOException {
        String json = unread.remove(field);
        if (json == null || json.equals("null")) {
            return null;
        }
        JsonInput in = new JsonInput(new StringReader(json));
        in.next();
        try {
            return value.read(in);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(field + ": " + e.getMessage(), e);
        }
    }

    static JsonLine write(Probe probe) {
        Question question = probe.question();
        JsonLine line = SceneWriter.named(probe.id(), probe.name()).text("kind", question.kind());
        if (question instanceof Question.AlongRay ray) {
            line.vector("origin", ray.origin()).vector("direction", ray.direction());
            writePin(ray.pinnedFrom(), line.text("expect", ray.expect()));
        } else if (question instanceof Question.Sightline sightline) {
            line.vector("from", sightline.from()).vector("to", sightline.to());
        } else if (question instanceof Question.Clearance gap) {
            writeAtLeast(gap.atLeast(), line.text("a", gap.a()).text("b", gap.b()));
        } else if (question instanceof Question.Coverage cover) {
            writeAtLeast(cover.atLeast(), line.text("camera", cover.camera()).text("target", cover.target()));
        }
        return line.extras(probe.extras());
    }

    private static void writeAtLeast(@Nullable Double atLeast, JsonLine line) {
        if (atLeast != null) {
            line.number("atLeast", atLeast);
        }
    }

    private static void writePin(Question.@Nullable Pin pin, JsonLine line) {
        if (pin != null) {
            Viewport viewport = pin.viewport();
            line.object(
                    "pinnedFrom",
                    JsonLine.spaced()
                            .object("camera", CameraFormat.write(pin.camera(), JsonLine.spaced()))
                            .numbers("viewport", viewport.x(), viewport.y(), viewport.width(), viewport.height())
                            .numbers("pixel", pin.x(), pin.y()));
        }
    }
}
