package dev.skewer.formats.scene;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.FormKind;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Limits;
import dev.skewer.model.Placement;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.building.RoofSpec;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.StairSpec;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.Link;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Price;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.sensor.DensityBands;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes a scene file: one object a line, fields in a fixed order, defaults left out. */
public final class SceneWriter {
    private final Hierarchy objects;

    private final List<Link> links;
    private final Writer out;
    private final Function<Form.Model, String> sources;
    private final Progress progress;
    private int written;

    private SceneWriter(
            Hierarchy objects, List<Link> links, Writer out, Function<Form.Model, String> sources, Progress progress) {
        this.objects = Sensors.leftOutOf(objects.withComponents(Components.NONE));

        this.links = links;
        this.out = out;
        this.sources = sources;
        this.progress = progress;
    }

    /** Writes a scene with all its options, and each model's source as {@code sources} gives it. */
    public static void write(Scene current, Writer out, Function<Form.Model, String> sources, Progress progress)
            throws IOException {
        Scene scene = current.withAllOptions();
        Limits.requireObjects(scene.objects().size());

        out.append("{\"format\": \"" + SceneReader.FORMAT + "\", \"version\": " + Migration.CURRENT_VERSION);
        for (Map.Entry<String, String> extra : scene.extras().fields().entrySet()) {
            out.append(JsonLine.quote(extra.getKey(), new StringBuilder(",\n ")))
                    .append(": ")
                    .append(extra.getValue());
        }
        Camera camera = scene.camera();
        if (camera != null) {
            JsonLine line = CameraFormat.write(camera, JsonLine.spaced()).extras(scene.cameraExtras());
            out.append(",\n \"camera\": ").append(line.toString());
        }
        writeList("options", Option.SCHEMA, scene.options(), out);
        writeText("option", Objects.requireNonNullElse(scene.option(), ""), out);
        writeText("currency", scene.prices().currency(), out);
        writeList("prices", Price.SCHEMA, scene.prices().all(), out);
        writeSensors(scene.objects(), " ", out);
        writeList(
                "underlays",
                scene.underlays().stream().map(UnderlayFormat::write).toList(),
                out);
        writeList("probes", scene.probes().stream().map(ProbeFormat::write).toList(), out);
        writeList("labels", TextLabel.SCHEMA, scene.labels(), out);
        if (scene.drawings().isEmpty()) {
            out.append(",\n \"drawings\": []");
        } else if (!scene.drawings().equals(Drawing.DEFAULT_SET)) {
            writeList("drawings", Drawing.SCHEMA, scene.drawings(), out);
        }
        if (!scene.plan().equals(PlanSettings.DEFAULT)) {
            out.append(",\n \"plan\": ")
                    .append(FieldFormat.write(PlanSettings.SCHEMA, scene.plan(), JsonLine.spaced())
                            .toString());
        }
        if (!scene.bands().equals(DensityBands.DEFAULT)) {
            out.append(scene.bands().densities().stream()
                    .map(Decimals::exact)
                    .collect(Collectors.joining(", ", ",\n \"densityBands\": [", "]")));
        }
        String before = ",\n \"components\": [\n  ";
        for (Component component : scene.objects().components().all()) {
            out.append(before).append(ComponentFormat.write(component).unclosed());
            writeSensors(component.objects().withComponents(scene.objects().components()), "  ", out);
            out.append(", \"objects\": ");
            new SceneWriter(component.objects(), List.of(), out, sources, share -> progress.report(0))
                    .writeObjects("  ");
            out.append('}');
            before = ",\n  ";
        }
        out.append(scene.objects().components().isEmpty() ? "" : "\n ]");
        out.append(",\n \"objects\": ");
        new SceneWriter(scene.objects(), scene.links(), out, sources, progress).writeObjects(" ");
        writeList(
                "links",
                scene.links().stream()
                        .filter(link -> link.sourceIn(scene.objects()).isPresent())
                        .map(LinkFormat::write)
                        .toList(),
                out);
        out.append("}\n");
    }

    private static void writeSensors(Hierarchy objects, String margin, Writer out) throws IOException {
        writeList("cameras", SensorLists.lines(objects, FormKind.CAMERA), margin, out);
        writeList("scanners", SensorLists.lines(objects, FormKind.SCANNER), margin, out);
    }

    private static void writeText(String field, String text, Writer out) throws IOException {
        out.append(text.isEmpty() ? "" : ",\n \"" + field + "\": " + JsonLine.quoted(text));
    }

    private static <R> void writeList(String field, Schema<R> schema, List<R> records, Writer out) throws IOException {
        writeList(
                field,
                records.stream()
                        .map(record -> FieldFormat.write(schema, record, JsonLine.spaced()))
                        .toList(),
                out);
    }

    private static void writeList(String field, List<JsonLine> lines, Writer out) throws IOException {
        writeList(field, lines, " ", out);
    }

    private static void writeList(String field, List<JsonLine> lines, String margin, Writer out) throws IOException {
        String before = ",\n" + margin + '"' + field + "\": [\n " + margin;
        for (JsonLine line : lines) {
            out.append(before).append(line.toString());
            before = ",\n " + margin;
        }
        out.append(lines.isEmpty() ? "" : "\n" + margin + "]");
    }

    private void writeObjects(String margin) throws IOException {
        writeObjects(objects.childrenOf(null), 1, margin);
    }

    private void writeObjects(Collection<String> ids, int level, String margin) throws IOException {
        Limits.requireNesting(level);
        String indent = "\n " + margin;
        String separator = "";
        out.append('[');
        for (String id : ids) {
            if (written++ % 1024 == 0) {
                progress.report((double) written / objects.size());
            }
            out.append(separator)
                    .append(indent)
                    .append(fields(objects.get(id).object()).unclosed());
            Collection<String> children = objects.childrenOf(id);
            if (!children.isEmpty()) {
                out.append(", \"children\": ");
                writeObjects(children, level + 1, margin + " ");
            }
            out.append('}');
            separator = ",";
        }
        out.append(ids.isEmpty() ? "" : "\n" + margin).append(']');
    }

    static JsonLine named(String id, String name) {
        return JsonLine.spaced().text("id", id).text("name", name.equals(id) ? null : name);
    }

    private JsonLine fields(SceneObject object) {
        JsonLine line = named(object.id(), object.name());
        try {
            addForm(object.form(), line);
            addPlacement(object.placement(), line);
        } catch (IllegalArgumentException e) {
            throw UserError.at("the object " + Messages.quote(object.name()), e);
        }
        Rgb color = object.color();
        line.text("color", color == null ? null : color.hex());
        if (object.appearance().opacity() < 1) {
            line.number("opacity", object.appearance().opacity());
        }
        line.text("role", object.role() == Role.SOLID ? null : object.role().word());
        addFlags(object, line);
        if (object.flags().whole()) {
            line.flag(ObjectReader.WHOLE, true);
        }
        SceneObject own = object;
        for (Link link : links) {
            own = link.withOwnNotes(own);
        }
        Notes.write(own.notes(), line);
        object.extras().fields().forEach((field, json) -> {
            if (!ownsField(object, field)) {
                line.raw(field, json);
            }
        });
        return line;
    }

    static void addFlags(SceneObject object, JsonLine line) {
        if (!object.visible()) {
            line.flag("visible", false);
        }
        if (object.locked()) {
            line.flag("locked", true);
        }
        line.text("option", object.option());
    }

    /** An edit can give meaning to a field that was kept unused, such as the size of a group that became a box. */
    private static boolean ownsField(SceneObject object, String field) {
        return field.equals("notes")
                ? !object.notes().isEmpty()
                : object.form().kind().fields().contains(field)
                        || (object.flags().whole() && field.equals(ObjectReader.WHOLE));
    }

    private void addForm(Form form, JsonLine line) {
        String word = form.word();
        line.text("shape", word.equals("box") ? null : word);
        form.accept(new Form.Visitor<JsonLine>() {
            @Override
            public JsonLine primitive(Form.Primitive primitive) {
                addUnless(Vec3.ONE, "size", primitive.solid().size(), line);
                return line;
            }

            @Override
            public JsonLine model(Form.Model model) {
                return line.text("source", sources.apply(model)).text("part", model.part());
            }

            @Override
            public JsonLine wall(Form.Wall wall) {
                return FieldFormat.write(WallSpec.SCHEMA, wall.spec(), line);
            }

            @Override
            public JsonLine slab(Form.Slab slab) {
                return FieldFormat.write(SlabSpec.SCHEMA, slab.spec(), line);
            }

            @Override
            public JsonLine roof(Form.Roof roof) {
                return FieldFormat.write(RoofSpec.SCHEMA, roof.spec(), line);
            }

            @Override
            public JsonLine stair(Form.Stair stair) {
                return FieldFormat.write(StairSpec.SCHEMA, stair.spec(), line);
            }

            @Override
            public JsonLine storey(Form.Storey storey) {
                return FieldFormat.write(Form.Storey.SCHEMA, storey, line);
            }

            @Override
            public JsonLine instance(Form.Instance instance) {
                return line.text("of", instance.of());
            }

            @Override
            public JsonLine sensor(Form.Sensor sensor) {
                throw new IllegalStateException("a sensor is listed apart from the objects");
            }

            @Override
            public JsonLine group(Form.Group group) {
                return line;
            }
        });
    }

    private static void addPlacement(Placement placement, JsonLine line) {
        if (placement instanceof Placement.Trs parts) {
            addUnless(Vec3.ZERO, "position", parts.position(), line);
            addUnless(Vec3.ZERO, "rotation", parts.rotation(), line);
            addUnless(Vec3.ONE, "scale", parts.scale(), line);
        } else {
            double[] matrix = placement.parentFromLocal().toColumnMajor();
            for (double number : matrix) {
                Limits.requireCoordinate(number);
            }
            line.numbers("matrix", matrix);
        }
    }

    /** Checks the limit too: a file that cannot be opened again must never replace one that can. */
    static void addUnless(Vec3 fallback, String field, Vec3 value, JsonLine line) {
        if (!value.equals(fallback)) {
            line.vector(field, value.map(Limits::requireCoordinate));
        }
    }
}
