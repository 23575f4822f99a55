package dev.skewer.io.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.building.PlanPoint;
import dev.skewer.building.SlabPlan;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.probes.Attachment;
import dev.skewer.scene.probes.Probe;
import dev.skewer.scene.probes.ProbeField;
import dev.skewer.scene.probes.ProbeKind;
import dev.skewer.scene.probes.ProbeSchema;
import dev.skewer.scene.probes.Question;
import dev.skewer.scene.probes.Route;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads one probe, by the {@link ProbeSchema} of its kind. */
final class ProbeReader {
    private static final List<String> FIELDS = Stream.concat(
                    Stream.of("id", "name", "kind"),
                    Stream.of(ProbeKind.values())
                            .flatMap(kind -> kind.schema().fields().stream().map(ProbeField::key)))
            .distinct()
            .toList();

    private final StoredFields stored;

    private final Warnings warnings;

    private ProbeReader(StoredFields stored, Warnings warnings) {
        this.stored = stored;
        this.warnings = warnings;
    }

    static Probe read(JsonInput in, Warnings warnings) throws IOException {
        in.expectObject();
        int line = in.line();
        ProbeReader reader = new ProbeReader(StoredFields.read("the probe", in, FIELDS, warnings), warnings);
        String place = "line " + line;
        try {
            String id = reader.stored.required("id", JsonInput::text);
            place += " (probe " + BadInput.quote(id) + ")";
            String name = reader.stored.optional("name", JsonInput::text).orElse(id);
            Question question = reader.question(reader.kind().schema());
            return new Probe(id, name, question, reader.stored.rest());
        } catch (IllegalArgumentException e) {
            throw BadInput.at(place, e);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private ProbeKind kind() {
        String word = stored.required("kind", JsonInput::word);
        return ProbeKind.named(word)
                .orElseThrow(
                        () -> new IllegalArgumentException("unknown kind " + BadInput.quote(word) + "; the kinds are "
                                + BadInput.listed(Stream.of(ProbeKind.values())
                                        .map(ProbeKind::word)
                                        .toList())));
    }

    private <Q extends Question> Q question(ProbeSchema<Q> schema) {
        Draft<Q> draft = new Draft<>(schema.blank());
        schema.accept(draft);
        return draft.question;
    }

    /** A question whose fields are being set, one by one. */
    private final class Draft<Q> implements ProbeField.Visitor<Q> {
        private Q question;

        Draft(Q blank) {
            question = blank;
        }

        @Override
        public void point(ProbeField<Q, Vec3> field) {
            set(field, stored.required(field.key(), JsonInput::vector));
        }

        @Override
        public void direction(ProbeField<Q, Vec3> field) {
            Vec3 direction = stored.required(field.key(), JsonInput::vector);
            if (direction.get(direction.dominantAxis()) == 0) {
                throw new IllegalArgumentException("the ray's direction is zero");
            }
            set(field, direction);
        }

        @Override
        public void object(ProbeField<Q, String> field) {
            set(field, stored.required(field.key(), JsonInput::text));
        }

        @Override
        public void optionalObject(ProbeField<Q, Optional<String>> field) {
            set(field, stored.optional(field.key(), JsonInput::text));
        }

        @Override
        public void camera(ProbeField<Q, String> field) {
            set(field, stored.required(field.key(), JsonInput::text));
        }

        @Override
        public void leastLength(ProbeField<Q, Optional<Double>> field) {
            set(field, stored.optional(field.key(), JsonInput::number));
        }

        @Override
        public void leastShare(ProbeField<Q, Optional<Double>> field) {
            set(field, stored.optional(field.key(), JsonInput::number));
        }

        @Override
        public void attachment(ProbeField<Q, Attachment> field) {
            set(field, stored.required(field.key(), AttachmentFormat::read));
        }

        @Override
        public void axis(ProbeField<Q, Optional<Axis>> field) {
            set(field, stored.optional(field.key(), in -> in.choice(Axis.values(), ProbeWriter::wordFor)));
        }

        @Override
        public void offset(ProbeField<Q, Vec3> field) {
            set(field, stored.optional(field.key(), JsonInput::vector).orElse(Vec3.ZERO));
        }

        @Override
        public void objects(ProbeField<Q, List<String>> field) {
            set(field, stored.required(field.key(), ProbeReader::ids));
        }

        @Override
        public void optionalObjects(ProbeField<Q, List<String>> field) {
            set(field, stored.optional(field.key(), ProbeReader::ids).orElse(List.of()));
        }

        @Override
        public void cameras(ProbeField<Q, List<String>> field) {
            optionalObjects(field);
        }

        @Override
        public void allowance(ProbeField<Q, Double> field) {
            set(field, stored.optional(field.key(), JsonInput::number).orElse(0.0));
        }

        @Override
        public void height(ProbeField<Q, Double> field) {
            set(field, stored.required(field.key(), JsonInput::number));
        }

        @Override
        public void heights(ProbeField<Q, Route.Heights> field) {
            set(field, stored.required(field.key(), in -> {
                double[] both = in.numbers(2);
                return new Route.Heights(both[0], both[1]);
            }));
        }

        @Override
        public void density(ProbeField<Q, Optional<Double>> field) {
            set(field, stored.optional(field.key(), JsonInput::number));
        }

        @Override
        public void planPoint(ProbeField<Q, PlanPoint> field) {
            set(field, stored.required(field.key(), BuildingFormat::point));
        }

        @Override
        public void outline(ProbeField<Q, List<PlanPoint>> field) {
            set(field, stored.required(field.key(), in -> SlabPlan.checkedOutline(BuildingFormat.points(in))));
        }

        @Override
        public void pin(ProbeField<Q, Optional<Question.Pin>> field) {
            set(field, stored.optional(field.key(), ProbeReader.this::pin));
        }

        private <T> void set(ProbeField<Q, T> field, T value) {
            question = field.set().apply(question, value);
        }
    }

    /** One id, or a list of them. */
    private static List<String> ids(JsonInput in) throws IOException {
        List<String> ids = in.is(JsonToken.START_ARRAY) ? in.list(JsonInput::text) : List.of(in.text());
        if (ids.isEmpty()) {
            throw new IllegalArgumentException("the list is empty; name at least one id");
        }
        return ids;
    }

    private Question.Pin pin(JsonInput in) throws IOException {
        in.expectObject();
        Camera camera = null;
        double[] viewport = null;
        double[] pixel = null;
        for (String field = in.nextField(); field != null; field = in.nextField()) {
            switch (field) {
                case "camera" -> {
                    CameraFormat.WithExtras read = CameraFormat.read(in, warnings);
                    stored.keepInside("pinnedFrom.camera", read.extras());
                    camera = read.camera();
                }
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
}
