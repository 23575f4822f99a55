package dev.skewer.io.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.skewer.concurrent.Progress;
import dev.skewer.geometry.Camera;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Source;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.Component;
import dev.skewer.scene.Components;
import dev.skewer.scene.Extras;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Limits;
import dev.skewer.scene.Refusal;
import dev.skewer.scene.document.PlanSettings;
import dev.skewer.scene.document.Scene;
import dev.skewer.scene.document.TextLabel;
import dev.skewer.scene.probes.Probe;
import dev.skewer.scene.underlay.Underlay;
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

    private static final List<String> FIELDS = List.of("format", "version", "camera", "cameras", "objects", "probes");

    private final JsonInput in;
    private final FormatVersion version;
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
    private @Nullable Camera camera;
    private Extras cameraExtras = Extras.NONE;

    private SceneReader(JsonInput in, FormatVersion version, ModelFinder models, Warnings warnings) {
        this.objectReader = new ObjectReader(in, version, models, warnings);
        this.version = version;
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
            FormatVersion version = run(firstHalf::unicode, FirstPass::version);
            run(firstHalf::unicode, in -> FirstPass.countObjects(in, version));
        }
        return read(firstHalf::unicode, models, source.warnings(), share -> progress.report(0.5 + share / 2));
    }

    public static Scene read(Text text, ModelFinder models, Warnings warnings, Progress progress) throws IOException {
        FormatVersion version = run(text, FirstPass::version);
        return run(() -> new CommentWatch(text.open(), warnings), in -> new SceneReader(in, version, models, warnings)
                .scene(progress));
    }

    /** The text in a top-level field, read without the rest of the scene; empty if there is no such field. */
    public static String textField(Text text, String name) throws IOException {
        return run(text, in -> {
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
    public static BadInput explain(JsonProcessingException e) {
        return new BadInput(
                e.getLocation() == null ? "" : JsonInput.lineAndColumn(e.getLocation()), JsonInput.causeOf(e));
    }

    private static <T> T run(Text text, JsonInput.Value<T> pass) throws IOException {
        try (Reader reader = text.open()) {
            JsonInput in = new JsonInput(reader);
            try {
                if (in.next() != JsonToken.START_OBJECT) {
                    throw new IllegalArgumentException("not a Skewer scene, which is one JSON object in { }");
                }
                return pass.read(in);
            } catch (JsonProcessingException e) {
                throw e.getLocation() == null ? new BadInput(in.place(), JsonInput.causeOf(e)) : explain(e);
            } catch (CharacterCodingException e) {
                throw new BadInput("", "the text is not UTF-8; save it again with that encoding");
            } catch (IllegalArgumentException e) {
                throw BadInput.at(in.place(), e);
            }
        }
    }

    private Scene scene(Progress progress) throws IOException {
        List<String> known = version == FormatVersion.ONE
                ? FIELDS
                : Stream.concat(FIELDS.stream(), FormatVersion.NEW_IN_SCENES.stream())
                        .toList();
        UnknownFields unknown = new UnknownFields(in, known, warnings);
        for (String typed = in.nextField(); typed != null; typed = in.nextField()) {
            String field = unknown.meant(typed);
            if (!known.contains(field)) {
                unknown.keep(field);
            } else if (!in.is(JsonToken.VALUE_NULL)) {
                readField(field, progress);
            }
        }
        if (in.next() != null) {
            throw new IllegalArgumentException("there is more text after the scene's closing }");
        }
        Hierarchy all = withComponents();

        labels.forEach(label -> requireParent("label", label.id(), label.at().object(), all));
        return new Scene(
                all, camera, cameraExtras, probes, labels, underlays, plan, version.fromFile(unknown.extras()));
    }

    private void readField(String field, Progress progress) throws IOException {
        switch (field) {
            case "objects" -> objects = objectReader.read(progress);
            case "components" -> components = in.listWithIds(this::component, Component::id);
            case "plan" -> plan = PlanFormat.read(in, warnings);
            case "camera" -> {
                CameraFormat.WithExtras opening = CameraFormat.read(in, warnings);
                camera = opening.camera();
                cameraExtras = opening.extras();
            }
            case "cameras", "scanners" -> sensors.read(field, in, version, warnings);
            case "probes" -> probes = in.listWithIds(item -> ProbeReader.read(item, warnings), Probe::id);
            case "labels" -> labels = in.listWithIds(item -> LabelFormat.read(item, warnings), TextLabel::id);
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
        } catch (Refusal refusal) {
            String reason = BadInput.printable(refusal.reason());
            throw new BadInput("", Character.toLowerCase(reason.charAt(0)) + reason.substring(1));
        }
    }

    private static void requireNoIdOfAPart(Hierarchy list) {
        if (!list.componentsInUse().isEmpty()) {
            list.forEach(placed -> {
                if (list.hidesPart(placed.id())) {
                    throw new BadInput(
                            "", "duplicate id: " + BadInput.quote(placed.id()) + " is also the id of a part");
                }
            });
        }
    }

    static void requireParent(String kind, String id, @Nullable String parent, Hierarchy objects) {
        if (parent != null && !objects.contains(parent)) {
            throw new BadInput(
                    kind + " " + BadInput.quote(id),
                    "its parent is " + BadInput.quote(parent) + ", but no object has that id");
        }
    }
}
