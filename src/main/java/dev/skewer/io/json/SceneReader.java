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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
    private final List<Component> components = new ArrayList<>();
    private Hierarchy objects = Hierarchy.EMPTY;
    private final SensorLists sensors = new SensorLists();
    private final Map<String, SensorLists> sensorsOfComponents = new HashMap<>();
    private final List<Probe> probes = new ArrayList<>();
    private final List<TextLabel> labels = new ArrayList<>();
    private final List<Underlay> underlays = new ArrayList<>();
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

    private interface Pass<T> {
        T over(JsonInput in) throws IOException;
    }

    public static Scene read(Source source, ModelFinder models) throws IOException {
        Progress progress = source.progress();
        Source firstHalf =
                new Source(source.file(), source.size(), share -> progress.report(share / 2), source.warnings());
        // Counting first refuses a file past the limit before its objects fill the heap.
        if (source.count('{') > Limits.OBJECTS) {
            FormatVersion version = run(firstHalf::text, SceneReader::readVersion);
            run(firstHalf::text, in -> countInside(in, version, "objects", 0));
        }
        return read(firstHalf::text, models, source.warnings(), share -> progress.report(0.5 + share / 2));
    }

    public static Scene read(Text text, ModelFinder models, Warnings warnings, Progress progress) throws IOException {
        FormatVersion version = run(text, SceneReader::readVersion);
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

    private static <T> T run(Text text, Pass<T> pass) throws IOException {
        try (Reader reader = text.open()) {
            JsonInput in = new JsonInput(reader);
            try {
                if (in.next() != JsonToken.START_OBJECT) {
                    throw new IllegalArgumentException("not a Skewer scene, which is one JSON object in { }");
                }
                return pass.over(in);
            } catch (JsonProcessingException e) {
                throw e.getLocation() == null ? new BadInput(in.place(), JsonInput.causeOf(e)) : explain(e);
            } catch (IllegalArgumentException e) {
                throw BadInput.at(in.place(), e);
            }
        }
    }

    /** Checked before all else, so that a newer file is reported as newer and not as faulty. */
    private static FormatVersion readVersion(JsonInput in) throws IOException {
        boolean formatFound = false;
        FormatVersion version = null;
        while (!formatFound || version == null) {
            String field = in.nextField();
            if (field == null) {
                throw new BadInput(
                        "",
                        formatFound
                                ? "the field \"version\" is missing; write \"version\": 1, or 2 for a scene with walls"
                                : "not a Skewer scene: it lacks \"format\": \"" + FORMAT + "\"");
            } else if (field.strip().equalsIgnoreCase("format")) {
                formatFound = true;
                if (!in.word().equals(FORMAT)) {
                    throw new IllegalArgumentException("not a Skewer scene: its format is " + BadInput.quote(in.text())
                            + ", not \"" + FORMAT + "\"");
                }
            } else if (field.strip().equalsIgnoreCase("version")) {
                version = checkedVersion(in);
            } else {
                in.skip();
            }
        }
        return version;
    }

    private static FormatVersion checkedVersion(JsonInput in) throws IOException {
        double number = in.number();
        String text = in.text();
        return Stream.of(FormatVersion.values())
                .filter(known -> known.number == number)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "the file has format version " + text + ", and this Skewer reads versions 1 and 2"
                                + (number > FormatVersion.TWO.number ? "; open it with a newer Skewer" : "")));
    }

    private static long countInside(JsonInput in, FormatVersion version, String listField, long before)
            throws IOException {
        long count = before;
        for (String field = in.nextField(); field != null; field = in.nextField()) {
            boolean definitions = before == 0 && field.equalsIgnoreCase("components") && version == FormatVersion.TWO;
            if (!(definitions || field.equalsIgnoreCase(listField)) || !in.is(JsonToken.START_ARRAY)) {
                in.skip();
                continue;
            }
            while (in.nextItem()) {
                in.expectObject();
                BadInput.requireObjects(++count);
                count = countInside(in, version, definitions ? "objects" : "children", count);
            }
        }
        return count;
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
        Set<String> ids = new HashSet<>();
        switch (field) {
            case "objects" -> objects = objectReader.read(progress);
            case "components" -> {
                for (in.expectList(); in.nextItem(); ) {
                    SensorLists own = new SensorLists();
                    Component component =
                            ComponentFormat.read(in, () -> objectReader.read(Progress.NONE), own, warnings);
                    sensorsOfComponents.put(component.id(), own);
                    requireNew(component.id(), ids);
                    components.add(component);
                }
            }
            case "plan" -> plan = PlanFormat.read(in, warnings);
            case "camera" -> {
                CameraFormat.WithExtras opening = CameraFormat.read(in, warnings);
                camera = opening.camera();
                cameraExtras = opening.extras();
            }
            case "cameras", "scanners" -> sensors.read(field, in, version, warnings);
            case "probes" -> {
                for (in.expectList(); in.nextItem(); ) {
                    Probe probe = ProbeReader.read(in, warnings);
                    requireNew(probe.id(), ids);
                    probes.add(probe);
                }
            }
            case "labels" -> {
                for (in.expectList(); in.nextItem(); ) {
                    TextLabel label = LabelFormat.read(in, warnings);
                    requireNew(label.id(), ids);
                    labels.add(label);
                }
            }
            case "underlays" -> {
                for (in.expectList(); in.nextItem(); ) {
                    Underlay underlay = UnderlayFormat.read(in, warnings);
                    requireNew(underlay.id(), ids);
                    underlays.add(underlay);
                }
            }
            default -> in.skip();
        }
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
            String reason = refusal.reason().replaceAll("\\p{Cc}", "?");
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

    static void requireNew(String id, Set<String> ids) {
        if (!ids.add(id)) {
            throw new IllegalArgumentException("duplicate id: " + BadInput.quote(id) + " is used twice");
        }
    }
}
