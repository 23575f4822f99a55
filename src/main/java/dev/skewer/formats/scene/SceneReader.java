package dev.skewer.formats.scene;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Camera;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Limits;
import dev.skewer.model.Placed;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Alternatives;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.Link;
import dev.skewer.model.document.Option;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Price;
import dev.skewer.model.document.PriceList;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.SetAside;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.model.underlay.Underlay;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a scene file. */
public final class SceneReader {
    static final String FORMAT = "skewer-scene";

    private static final List<String> FIELDS = List.of(
            "format version camera cameras objects probes components labels plan drawings scanners underlays densityBands options option prices currency links"
                    .split(" "));

    private final JsonInput in;

    private final Warnings warnings;
    private final ObjectReader objectReader;
    private List<Component> components = List.of();
    private Hierarchy objects = Hierarchy.EMPTY;
    private final SensorLists sensors = new SensorLists();
    private final Map<String, SensorLists> sensorsOfComponents = new HashMap<>();
    private List<Probe> probes = List.of();
    private List<TextLabel> labels = List.of();
    private List<Underlay> underlays = List.of();
    private PlanSettings plan = PlanSettings.DEFAULT;
    private List<Drawing> drawings = Drawing.DEFAULT_SET;
    private DensityBands bands = DensityBands.DEFAULT;
    private List<Option> options = List.of();
    private @Nullable String option;
    private List<Price> prices = List.of();
    private List<Link> links = List.of();
    private String currency = "";
    private @Nullable Camera camera;
    private Extras cameraExtras = Extras.NONE;

    private SceneReader(JsonInput in, ModelFinder models, Warnings warnings) {
        this.objectReader = new ObjectReader(in, models, warnings);

        this.in = in;
        this.warnings = warnings;
    }

    /** Text that can be read more than once. */
    @FunctionalInterface
    public interface Text {
        Reader open() throws IOException;
    }

    public static Scene read(Source source, ModelFinder models) throws IOException {
        Progress progress = source.progress();
        Source firstHalf =
                new Source(source.file(), source.size(), share -> progress.report(share / 2), source.warnings());
        // Counting first refuses a file past the limit before its objects fill the heap.
        if (source.count('{') > Limits.OBJECTS) {
            run(firstHalf::unicode, migrationOf(firstHalf::unicode, new Warnings()), FirstPass::countObjects);
        }
        return read(firstHalf::unicode, models, source.warnings(), share -> progress.report(0.5 + share / 2));
    }

    public static Scene read(Text text, ModelFinder models, Warnings warnings, Progress progress) throws IOException {
        Migration migration = migrationOf(text, warnings);
        Scene scene =
                migration.completed(run(text, migration, in -> new SceneReader(in, models, warnings).scene(progress)));
        Storeys.requireValid(scene.objects());
        scene.objects().builtIds().forEach(id -> requireRoof(scene.objects().get(id), scene.objects()));
        OptionCheck.require(scene);
        return scene.withoutOtherOptions().fitted();
    }

    private static void requireRoof(Placed wall, Hierarchy objects) {
        String id = wall.form().asWall().map(WallSpec::under).orElse(null);
        if (id != null
                && (!objects.contains(id) || objects.get(id).form().asRoof().isEmpty())) {
            throw new UserError(
                    "wall " + Messages.quote(wall.id()),
                    "it is under " + Messages.quote(id) + ", but no roof has that id");
        }
    }

    private static Migration migrationOf(Text text, Warnings warnings) throws IOException {
        return new Migration(run(text, Migration.NONE, FirstPass::version), warnings);
    }

    /** Whether the text has comments, which saving cannot keep. */
    public static boolean hasComments(Text text) throws IOException {
        try (Reader reader = text.open()) {
            return FirstPass.hasComments(reader);
        }
    }

    /** The text in a top-level field, read without the rest of the scene; empty if there is no such field. */
    public static String textField(Text text, String name) throws IOException {
        return run(text, Migration.NONE, in -> {
            for (String field = in.nextField(); field != null; field = in.nextField()) {
                if (field.equals(name)) {
                    return in.text();
                }
                in.skip();
            }
            return "";
        });
    }

    /** The place and cause of a fault in any JSON text. */
    public static UserError explain(JsonProcessingException e) {
        return new UserError(
                e.getLocation() == null ? "" : JsonInput.lineAndColumn(e.getLocation()), JsonInput.causeOf(e));
    }

    private static <T> T run(Text text, Migration migration, JsonInput.Value<T> pass) throws IOException {
        try (Reader reader = text.open()) {
            JsonInput in = new JsonInput(reader, migration);
            try {
                if (in.next() != JsonToken.START_OBJECT) {
                    throw new UserError("not a Skewer scene, which is one JSON object in { }");
                }
                return pass.read(in);
            } catch (JsonProcessingException e) {
                throw e.getLocation() == null ? new UserError(in.place(), JsonInput.causeOf(e)) : explain(e);
            } catch (CharacterCodingException e) {
                throw new UserError("", "the text is not UTF-8; save it again with that encoding");
            } catch (IllegalArgumentException e) {
                throw UserError.at(in.place(), e);
            }
        }
    }

    private Scene scene(Progress progress) throws IOException {
        UnknownFields unknown = new UnknownFields(in, FIELDS, warnings);
        for (String field = unknown.nextKnown(); field != null; field = unknown.nextKnown()) {
            readField(field, progress);
        }
        if (in.next() != null) {
            throw new UserError("there is more text after the scene's closing }");
        }
        Hierarchy all = withComponents();

        labels.forEach(label -> requireParent("label", label.id(), label.at().object(), all));
        return new Scene(
                all,
                camera,
                cameraExtras,
                probes,
                labels,
                underlays,
                plan,
                drawings,
                bands,
                new Alternatives(options, option, SetAside.NOTHING),
                new PriceList(currency, prices),
                links,
                unknown.extras());
    }

    private void readField(String field, Progress progress) throws IOException {
        switch (field) {
            case "objects" -> objects = objectReader.read(progress);
            case "components" -> components = in.listWithIds(this::component, Component::id);
            case "plan" -> plan = FieldFormat.read(PlanSettings.SCHEMA, "the plan", in, warnings);
            case "drawings" ->
                drawings = in.listWithIds(
                        item -> FieldFormat.read(Drawing.SCHEMA, "a drawing", item, warnings), Drawing::id);
            case "densityBands" -> bands = new DensityBands(in.list(JsonInput::number));
            case "options" ->
                options = in.listWithIds(
                        item -> FieldFormat.read(Option.SCHEMA, "an option", item, warnings), Option::id);
            case "option" -> option = in.text();
            case "prices" -> prices = in.list(item -> FieldFormat.read(Price.SCHEMA, "a price", item, warnings));
            case "links" -> links = in.listWithIds(LinkFormat::read, Link::id);
            case "currency" -> currency = in.text();
            case "camera" -> {
                CameraFormat.WithExtras opening = CameraFormat.read(in, warnings);
                camera = opening.camera();
                cameraExtras = opening.extras();
            }
            case "cameras", "scanners" -> sensors.read(field, in, warnings);
            case "probes" -> probes = in.listWithIds(item -> ProbeFormat.read(item, warnings), Probe::id);
            case "labels" ->
                labels = in.listWithIds(
                        item -> FieldFormat.read(TextLabel.SCHEMA, "a label", item, warnings), TextLabel::id);
            case "underlays" -> underlays = in.listWithIds(item -> UnderlayFormat.read(item, warnings), Underlay::id);
            default -> in.skip();
        }
    }

    private Component component(JsonInput item) throws IOException {
        SensorLists own = new SensorLists();
        Component component = ComponentFormat.read(item, () -> objectReader.read(Progress.NONE), own, warnings);
        sensorsOfComponents.put(component.id(), own);
        return component;
    }

    private Hierarchy withComponents() {
        try {
            Components bare = Components.of(components);
            Hierarchy all = objects.withComponents(bare.with(components.stream()
                    .map(component ->
                            component.withObjects(Objects.requireNonNull(sensorsOfComponents.get(component.id()))
                                    .addTo(component.objects().withComponents(bare))
                                    .withComponents(Components.NONE)))
                    .toList()));
            Limits.requireOfParts(
                    all,
                    all.componentsInUse().stream()
                            .flatMap(id -> all.instancesOf(id).stream())
                            .toList());
            Stream.concat(Stream.of(objects), components.stream().map(Component::objects))
                    .forEach(list -> requireNoIdOfAPart(list.withComponents(all.components())));
            return sensors.addTo(all);
        } catch (UserError refusal) {
            String reason = Messages.printable(refusal.reason());
            throw new UserError("", Character.toLowerCase(reason.charAt(0)) + reason.substring(1));
        }
    }

    private static void requireNoIdOfAPart(Hierarchy list) {
        if (!list.componentsInUse().isEmpty()) {
            list.forEach(placed -> {
                if (list.hidesPart(placed.id())) {
                    throw new UserError(
                            "", "duplicate id: " + Messages.quote(placed.id()) + " is also the id of a part");
                }
            });
        }
    }

    static void requireParent(String kind, String id, @Nullable String parent, Hierarchy objects) {
        if (parent != null && !objects.contains(parent)) {
            throw new UserError(
                    kind + " " + Messages.quote(id),
                    "its parent is " + Messages.quote(parent) + ", but no object has that id");
        }
    }
}
