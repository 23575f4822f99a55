package dev.skewer.formats.scene;

import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Limits;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.RoofSpec;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.document.Paper;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.PlanSettings.Overlay;
import dev.skewer.model.document.Price;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.AlongRay;
import dev.skewer.model.probes.Attachment;
import dev.skewer.model.probes.Escape;
import dev.skewer.model.probes.Route;
import dev.skewer.model.probes.Steepest;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes any record by its {@link Schema}. */
final class FieldFormat {
    /** Of corners, holes or openings. Triangulating more takes minutes. */
    private static final int MAX_LIST = 50_000;

    private interface Reader<T> {
        Optional<T> read(StoredFields fields, String key);
    }

    private interface Writer<T> {
        void write(JsonLine line, String key, T value);
    }

    private record Spelling<T>(Reader<T> reader, Writer<T> writer) {
        static <T> Spelling<T> of(JsonInput.Value<T> value, Writer<T> writer) {
            return new Spelling<>((fields, key) -> fields.optional(key, value), writer);
        }
    }

    private static final Map<FieldType<?>, Spelling<?>> SPELLINGS = new HashMap<>();

    static {
        Stream.of(
                        FieldType.LENGTH,
                        FieldType.SHARE,
                        FieldType.DENSITY,
                        Steepest.TYPE,
                        Price.AMOUNT,
                        PlanSettings.BEARING)
                .forEach(type -> add(type, JsonInput::number, JsonLine::number));
        Stream.of(FieldType.TEXT, FieldType.OBJECT, FieldType.CAMERA, FieldType.STOREY)
                .forEach(type -> add(type, JsonInput::text, JsonLine::text));
        add(FieldType.INDEX, FieldFormat::index, (line, key, index) -> line.number(key, index));
        add(FieldType.FLAG, JsonInput::flag, JsonLine::flag);
        add(
                FieldType.POINT,
                JsonInput::vector,
                (line, key, point) -> line.vector(key, point.map(Limits::requireCoordinate)));
        add(FieldType.DIRECTION, FieldFormat::direction, JsonLine::vector);
        add(FieldType.CAMERAS, FieldFormat::ids, JsonLine::texts);
        Stream.of(FieldType.OBJECTS, FieldType.COMPONENTS)
                .forEach(type -> add(type, FieldFormat::ids, (line, key, ids) -> {
                    if (ids.size() == 1) {
                        line.text(key, ids.get(0));
                    } else {
                        line.texts(key, ids);
                    }
                }));
        add(PlanPoint.TYPE, FieldFormat::point, (line, key, point) -> line.numbers(key, point.x(), point.z()));
        add(Route.Heights.TYPE, FieldFormat::heights, (line, key, both) -> line.numbers(key, both.low(), both.high()));
        add(
                SlabSpec.OUTLINE,
                in -> SlabSpec.checkedOutline(points(in)),
                (line, key, ring) -> line.raw(key, spelled(ring)));
        add(Escape.EXITS, FieldFormat::points, (line, key, points) -> line.raw(key, spelled(points)));
        add(
                SlabSpec.HOLES,
                in -> in.list(FieldFormat::points, MAX_LIST),
                (line, key, rings) -> line.raw(
                        key, rings.stream().map(FieldFormat::spelled).collect(Collectors.joining(", ", "[", "]"))));
        add(
                RoofSpec.PITCHES,
                in -> in.is(JsonToken.START_ARRAY) ? in.list(JsonInput::number, MAX_LIST) : List.of(in.number()),
                (line, key, pitches) -> {
                    if (pitches.size() == 1) {
                        line.number(key, pitches.get(0));
                    } else {
                        line.numbers(
                                key,
                                pitches.stream().mapToDouble(pitch -> pitch).toArray());
                    }
                });
        add(Attachment.TYPE, FieldFormat::attachment, FieldFormat::write);
        add(PlanScale.TYPE, in -> PlanScale.parse(in.text()), (line, key, scale) -> line.text(key, scale.title()));
        add(Paper.TYPE, in -> Paper.named(in.text()), (line, key, paper) -> line.text(key, paper.title()));
        add(
                Overlay.SET,
                in -> Set.copyOf(in.list(word -> word.choice(List.of(Overlay.values()), Overlay::word))),
                (line, key, set) ->
                        line.texts(key, set.stream().sorted().map(Overlay::word).toList()));
        SPELLINGS.put(PlanPath.TYPE, new Spelling<PlanPath>(FieldFormat::path, FieldFormat::write));
        SPELLINGS.put(AlongRay.Pin.TYPE, new Spelling<AlongRay.Pin>(CameraFormat::readPin, CameraFormat::write));
        SPELLINGS.put(
                Extras.TYPE,
                new Spelling<Extras>(
                        (fields, key) -> Optional.of(fields.rest()), (line, key, extras) -> line.extras(extras)));
    }

    private FieldFormat() {}

    private static <T> void add(FieldType<T> type, JsonInput.Value<T> value, Writer<T> writer) {
        SPELLINGS.put(type, Spelling.of(value, writer));
    }

    /** Takes its fields out of {@code stored}. */
    static <R> R read(Schema<R> schema, StoredFields stored) {
        return schema.build(field -> valueOf(field, stored));
    }

    /** Reads the JSON object that {@code in} is at. {@code noun} names it in a message. */
    static <R> R read(Schema<R> schema, String noun, JsonInput in, Warnings warnings) throws IOException {
        return read(schema, StoredFields.read(noun, in, schema.keys(), warnings));
    }

    static <R> JsonLine write(Schema<R> schema, Object record, JsonLine line) {
        schema.fields().forEach(field -> write(field, schema.type().cast(record), line));
        return line;
    }

    private static <T> @Nullable T valueOf(Field<?, T> field, StoredFields stored) {
        Optional<T> given = spellingOf(field.type()).reader.read(stored, field.key());
        return field.required() ? given.orElseThrow(() -> stored.lacking(field.key())) : given.orElse(field.fallback());
    }

    private static <R, T> void write(Field<R, T> field, R record, JsonLine line) {
        T value = field.get().apply(record);
        if (value != null && !value.equals(field.unwritten().apply(record))) {
            spellingOf(field.type()).writer.write(line, field.key(), value);
        }
    }

    @SuppressWarnings("unchecked") // Each spelling is that of its own type.
    private static <T> Spelling<T> spellingOf(FieldType<T> type) {
        if (type instanceof FieldType.Choice<T> choice) {
            return Spelling.of(
                    in -> in.choice(choice.choices(), choice.word()),
                    (line, key, chosen) -> line.text(key, choice.word().apply(chosen)));
        }
        return (Spelling<T>)
                (type instanceof FieldType.Records<?> records
                        ? spellingOfList(records)
                        : Objects.requireNonNull(SPELLINGS.get(type)));
    }

    private static <T> Spelling<List<T>> spellingOfList(FieldType.Records<T> type) {
        return new Spelling<>(
                (fields, key) -> fields.optional(
                        key,
                        in -> in.list(item -> read(type.schema(), type.noun(), item, fields.warnings()), MAX_LIST)),
                (line, key, records) -> line.objects(
                        key,
                        records.stream()
                                .map(record -> write(type.schema(), record, JsonLine.spaced()))
                                .toList()));
    }

    private static int index(JsonInput in) throws IOException {
        double number = in.number();
        if (number != Math.rint(number)) {
            throw new UserError("it is counted in whole numbers, from 0");
        }
        return (int) number;
    }

    private static Vec3 direction(JsonInput in) throws IOException {
        Vec3 direction = in.vector();
        if (direction.get(direction.dominantAxis()) == 0) {
            throw new UserError("it cannot be zero");
        }
        return direction;
    }

    /** One id, or a list of them. */
    private static List<String> ids(JsonInput in) throws IOException {
        List<String> ids = in.is(JsonToken.START_ARRAY) ? in.list(JsonInput::text) : List.of(in.text());
        if (ids.isEmpty()) {
            throw new UserError("the list is empty; name at least one id");
        }
        return ids;
    }

    private static Route.Heights heights(JsonInput in) throws IOException {
        double[] both = in.numbers(2);
        return new Route.Heights(both[0], both[1]);
    }

    private static PlanPoint point(JsonInput in) throws IOException {
        double[] point = in.numbers(2);
        return new PlanPoint(point[0], point[1]);
    }

    private static List<PlanPoint> points(JsonInput in) throws IOException {
        return in.list(FieldFormat::point, MAX_LIST);
    }

    private static String spelled(List<PlanPoint> points) {
        return points.stream()
                .map(point -> "[" + Decimals.exact(point.x()) + ", " + Decimals.exact(point.z()) + "]")
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static Optional<PlanPath> path(StoredFields fields, String key) {
        return fields.optional(key, FieldFormat::points)
                .map(corners -> new PlanPath(
                        corners,
                        fields.optional("closed", JsonInput::flag).orElse(false),
                        fields.optional("bulges", in -> in.list(JsonInput::number, MAX_LIST))
                                .orElse(List.of())));
    }

    private static void write(JsonLine line, String key, PlanPath path) {
        line.raw(key, spelled(path.corners()));
        if (path.closed()) {
            line.flag("closed", true);
        }
        if (!path.bulges().isEmpty()) {
            line.numbers(
                    "bulges", path.bulges().stream().mapToDouble(bulge -> bulge).toArray());
        }
    }

    /** Given as {@code [x, y, z]}, or as {@code {"object": id, "point": [x, y, z]}}. */
    private static Attachment attachment(JsonInput in) throws IOException {
        if (!in.is(JsonToken.START_OBJECT)) {
            return Attachment.free(in.vector());
        }
        StoredFields fields = StoredFields.read("it", in, List.of("object", "point"), new Warnings());
        Attachment read =
                new Attachment(fields.required("object", JsonInput::text), fields.required("point", JsonInput::vector));
        fields.requireNoOthers();
        return read;
    }

    private static void write(JsonLine line, String key, Attachment attachment) {
        if (attachment.object() == null) {
            line.vector(key, attachment.point());
        } else {
            line.object(
                    key, JsonLine.spaced().text("object", attachment.object()).vector("point", attachment.point()));
        }
    }
}
