package dev.skewer.formats.scene;

import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.PendingObjects;
import dev.skewer.formats.text.SolidWords;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Appearance;
import dev.skewer.model.Flags;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Limits;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.UserData;
import dev.skewer.model.building.RoofSpec;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.StairSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.material.Rgb;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a scene file's {@code objects}. */
final class ObjectReader {
    private static final List<String> FIELDS = List.of(
            "id name position size rotation color shape scale matrix visible locked source part notes children role opacity option"
                    .split(" "));

    static final String WHOLE = "selectAsWhole";

    private final JsonInput in;
    private final ModelFinder models;
    private final Warnings warnings;
    private PendingObjects pending = new PendingObjects();
    private final Set<TriangleMesh> meshes = new HashSet<>();
    private long triangles;

    ObjectReader(JsonInput in, ModelFinder models, Warnings warnings) {
        this.in = in;

        this.models = models;
        this.warnings = warnings;
    }

    /** Reads one list with ids of its own: the scene's, or a component's. */
    Hierarchy read(Progress progress) throws IOException {
        pending = new PendingObjects();
        list(1).forEach(pending::addAtTop);
        try {
            return pending.build(progress);
        } catch (IllegalArgumentException e) {
            throw UserError.at("objects", e);
        }
    }

    private List<PendingObjects.Entry> list(int level) throws IOException {
        in.expectList();
        List<PendingObjects.Entry> entries = new ArrayList<>();
        while (in.nextItem()) {
            Limits.requireNesting(level);
            entries.add(new Draft().read(level));
        }
        return entries;
    }

    private static String withArticle(String shape) {
        return (shape.equals("instance") ? "an " : "a ") + shape;
    }

    /** The fields of one object, which may come in any order. */
    private final class Draft {
        private final UnknownFields unknown = new UnknownFields(in, FIELDS, warnings);
        private String id = PendingObjects.NO_ID;
        private @Nullable String name;
        private String shape = "box";
        private @Nullable Vec3 size;
        private @Nullable Vec3 position;
        private @Nullable Vec3 rotation;
        private @Nullable Vec3 scale;
        private @Nullable Transform matrix;
        private @Nullable Rgb color;
        private boolean visible = true;
        private boolean locked;
        private Role role = Role.SOLID;
        private @Nullable Double opacity;
        private @Nullable String option;
        private double alpha = 1;
        private @Nullable String source;
        private @Nullable String part;
        private Map<String, String> notes = Map.of();
        private List<PendingObjects.Entry> children = List.of();

        PendingObjects.Entry read(int level) throws IOException {
            in.expectObject();
            int line = in.line();
            for (String field = in.nextField(); field != null; field = in.nextField()) {
                String meant = unknown.meant(field);
                if (!FIELDS.contains(meant)) {
                    unknown.keep(meant);
                } else if (!in.is(JsonToken.VALUE_NULL)) {
                    readField(meant, level);
                }
            }
            try {
                FormKind kind = kind();
                StoredFields stored = new StoredFields(withArticle(shape), unknown.extras(), warnings);
                Form form = form(kind, stored);
                if (form.shape() instanceof TriangleMesh mesh && meshes.add(mesh)) {
                    triangles += mesh.triangleCount();
                    Limits.requireTriangles(triangles);
                }
                String title = name == null ? id : name;
                return pending.entry(
                        new SceneObject(
                                id,
                                title,
                                form,
                                placement(),
                                new Appearance(color, Objects.requireNonNullElse(opacity, alpha)),
                                new Flags(
                                        visible,
                                        locked,
                                        role,
                                        kind == FormKind.GROUP && stored.takeIfTrue(WHOLE),
                                        option),
                                new UserData(notes, stored.rest())),
                        children);
            } catch (IllegalArgumentException e) {
                throw UserError.at("line " + line + (id.isEmpty() ? "" : " (object " + Messages.quote(id) + ")"), e);
            }
        }

        private void readField(String field, int level) throws IOException {
            switch (field) {
                case "id" -> id = in.text();
                case "name" -> name = in.text();
                case "shape" -> shape = in.word();
                case "size" -> size = in.vector();
                case "position" -> position = in.vector();
                case "rotation" -> rotation = in.vector();
                case "scale" -> scale = in.vector();
                case "matrix" -> matrix = Transform.ofColumnMajor(in.numbers(16));
                case "color" -> readColor(in.text());
                case "visible" -> visible = in.flag();
                case "locked" -> locked = in.flag();
                case "role" -> role = in.choice(List.of(Role.values()), Role::word);
                case "opacity" -> opacity = in.number();
                case "option" -> option = in.text();
                case "source" -> source = in.text();
                case "part" -> part = in.text();
                case "notes" -> notes = Notes.read(in, unknown);
                case "children" -> children = list(level + 1);
                default -> unknown.keep(field);
            }
        }

        private void readColor(String text) {
            OptionalDouble given = Appearance.opacityIn(text);
            alpha = given.orElse(1);
            color = SolidWords.color(given.isPresent() ? text.strip().substring(0, 7) : text);
        }

        /** Also keeps, as unknown, the fields that belong to other kinds. */
        private FormKind kind() {
            FormKind kind = FormKind.named(shape).orElseThrow(() -> SolidWords.unknownShape(shape));

            keepIfUnused(kind, "source", source, JsonLine::quoted);
            keepIfUnused(kind, "part", part, JsonLine::quoted);
            keepIfUnused(kind, "size", size, vector -> "[" + Decimals.exact(vector, ", ") + "]");
            return kind;
        }

        private Form form(FormKind kind, StoredFields stored) {
            return switch (kind) {
                case PRIMITIVE -> SolidWords.of(shape, Objects.requireNonNullElse(size, Vec3.ONE));
                case MODEL -> model();
                case WALL -> Form.Wall.of(FieldFormat.read(WallSpec.SCHEMA, stored));
                case SLAB -> Form.Slab.of(FieldFormat.read(SlabSpec.SCHEMA, stored));
                case ROOF -> Form.Roof.of(FieldFormat.read(RoofSpec.SCHEMA, stored));
                case STAIR -> Form.Stair.of(FieldFormat.read(StairSpec.SCHEMA, stored));
                case STOREY -> FieldFormat.read(Form.Storey.SCHEMA, stored);
                case INSTANCE -> new Form.Instance(stored.required("of", JsonInput::text));
                case GROUP -> Form.GROUP;
                case CAMERA, SCANNER -> throw new IllegalStateException("no shape names a sensor");
            };
        }

        private Form model() {
            if (source == null || source.isBlank()) {
                throw new UserError("a model needs a \"source\": the file that it shows");
            }
            return new Form.Model(source, part, models.find(source, part));
        }

        private <T> void keepIfUnused(FormKind kind, String field, @Nullable T value, Function<T, String> json) {
            if (value != null && !kind.fields().contains(field)) {
                warnings.add("the field \"" + field + "\" is kept but has no effect on " + withArticle(shape));
                unknown.keep(field, json.apply(value));
            }
        }

        private Placement placement() {
            if (matrix == null) {
                return new Placement.Trs(
                        Objects.requireNonNullElse(position, Vec3.ZERO),
                        Objects.requireNonNullElse(rotation, Vec3.ZERO),
                        Objects.requireNonNullElse(scale, Vec3.ONE));
            }
            if (position != null || rotation != null || scale != null) {
                throw new UserError("give either \"matrix\" or position, rotation and scale, not both");
            }
            return new Placement.Matrix(matrix);
        }
    }
}
