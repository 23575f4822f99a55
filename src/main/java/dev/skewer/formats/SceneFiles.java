package dev.skewer.formats;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.formats.lists.BoxList;
import dev.skewer.formats.lists.CameraTypeList;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.formats.scene.SceneReader;
import dev.skewer.formats.scene.SceneWriter;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Sensors;
import dev.skewer.model.StandIns;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.probes.Probe;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.underlay.Underlay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Opens, saves and exports scenes. A file's extension says its format. */
public final class SceneFiles {
    private SceneFiles() {}

    /** In lower case and without the dot; the scene file's comes first. */
    public static List<String> readableExtensions() {
        return Formats.readable();
    }

    public static List<String> underlayExtensions() {
        return List.copyOf(Formats.UNDERLAYS);
    }

    /** What a file holds, by its extension. */
    public enum Content {
        SCENE,
        BOX_LIST,
        MODEL,
        BUILDING,
        UNDERLAY
    }

    /** A model in its own unit and axes, and those that its file declares. */
    public record RawModel(Loaded loaded, Optional<ModelSpace> declared) {}

    public static Content contentOf(Path file) {
        return switch (Formats.extensionOf(file)) {
            case Formats.SCENE -> Content.SCENE;
            case Formats.BOX_LIST, Formats.WORKBOOK -> Content.BOX_LIST;
            default ->
                Formats.BUILDINGS.contains(Formats.extensionOf(file))
                        ? Content.BUILDING
                        : Formats.UNDERLAYS.contains(Formats.extensionOf(file)) ? Content.UNDERLAY : Content.MODEL;
        };
    }

    /** The file's name without its extension, of which a scene's may have two parts: {@code .skewer.json}. */
    public static String stemOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.skewer)?\\.[^.]*$", "");
    }

    /** Whether its extension is that of a model that can be read. */
    public static boolean isModel(Path file) {
        return contentOf(file) == Content.MODEL && Formats.readable().contains(Formats.extensionOf(file));
    }

    public static Loaded open(Path file, Progress progress) {
        return open(file, ReadOptions.NONE, progress);
    }

    /** Reads a scene, a box list, a drawing or a model. A model becomes a group with an object for each part. */
    public static Loaded open(Path file, ReadOptions options, Progress progress) {
        return FileErrors.guard(file, () -> {
            Warnings warnings = new Warnings();
            Source source = Source.of(file, progress, warnings);
            if (options.sheet().isPresent() && !Formats.extensionOf(file).equals(Formats.WORKBOOK)) {
                warnings.add("--sheet is ignored: only a workbook has sheets");
            }
            Scene scene =
                    switch (contentOf(file)) {
                        case SCENE -> {
                            if (!options.withSheet(Optional.empty()).equals(ReadOptions.NONE)) {
                                warnings.add("--unit, --up and --anchor are ignored: a scene is in metres, with Y up");
                            }
                            Path folder = LocalPaths.folderOf(file);
                            ModelsOfScene models = new ModelsOfScene(folder, warnings, progress);
                            yield UnderlayFiles.located(
                                    models.revised(SceneReader.read(source, models)), folder, warnings);
                        }
                        case BOX_LIST -> boxList(source, options.sheet()).read(options);
                        case UNDERLAY -> UnderlayFiles.asScene(source, options);
                        case BUILDING -> BuildingFiles.read(source, options);
                        case MODEL -> {
                            ModelFile model = ModelFile.read(source);
                            yield ModelConversion.converted(model.asScene(), model.declaredSpace(), options);
                        }
                    };
            return new Loaded(scene, warnings.list(), contentOf(file) == Content.SCENE);
        });
    }

    /** The file that a scene's {@code source} names. */
    public static Path locate(String source, @Nullable Path sourcesRelativeTo) {
        Path folder = sourcesRelativeTo == null ? Path.of("") : sourcesRelativeTo;
        return LocalPaths.find(folder, source)
                .orElseThrow(() -> new UserError(Messages.quote(source) + " " + LocalPaths.whyMissing(folder, source)));
    }

    /** Reads a model for a user who is then asked for its unit. */
    public static RawModel openModel(Path file, Progress progress) {
        return FileErrors.guard(file, () -> {
            Warnings warnings = new Warnings();
            ModelFile model = ModelFile.read(Source.of(file, progress, warnings));
            return new RawModel(new Loaded(model.asScene(), warnings.list(), false), model.declaredSpace());
        });
    }

    /** A model file as one mesh. */
    public static Form.Model wholeModel(Path file, Progress progress) {
        return FileErrors.guard(file, () -> ModelFile.read(Source.of(file, progress, new Warnings()))
                .whole());
    }

    /** Finds the header of a box list, and reads none of its rows yet. */
    public static BoxList boxList(Source source, Optional<String> sheet) throws IOException {
        return Formats.extensionOf(source.file()).equals(Formats.WORKBOOK)
                ? BoxList.inWorkbook(source, sheet)
                : BoxList.inText(source);
    }

    /** Reads a spreadsheet of camera types. */
    public static CameraTypeList cameraTypes(Path file, Progress progress) {
        return FileErrors.guard(file, () -> {
            Source source = Source.of(file, progress, new Warnings());
            return Formats.extensionOf(file).equals(Formats.WORKBOOK)
                    ? CameraTypeList.inWorkbook(source)
                    : CameraTypeList.inText(source);
        });
    }

    /**
     * Writes a scene file, or else leaves the old one whole. The sources of models and underlays are rewritten to work from there.
     *
     * @param sourcesRelativeTo the folder that the scene's relative sources refer to
     */
    public static void save(Scene scene, Path to, @Nullable Path sourcesRelativeTo, Progress progress) {
        SafeFile.writeText(
                to,
                out -> SceneWriter.write(
                        UnderlayFiles.savedIn(scene, LocalPaths.folderOf(to)),
                        out,
                        ModelSources.moved(sourcesRelativeTo, LocalPaths.folderOf(to)),
                        progress));
    }

    /**
     * Writes any writable format, as safely as {@link #save}, and returns what the format could not hold. It never replaces
     * a file of the scene's models; a caller that knows the file that was opened guards that with {@link Inputs}.
     */
    public static List<String> export(Scene scene, Path to, @Nullable Path sourcesRelativeTo, Progress progress) {
        Inputs inputs = Inputs.of(scene, sourcesRelativeTo, null);
        inputs.refuse(to);
        Warnings warnings = new Warnings();
        if (Formats.extensionOf(to).equals(Formats.SCENE)) {
            save(scene, to, sourcesRelativeTo, progress);
        } else {
            Formats.Exporter exporter = FileErrors.guard(to, () -> Formats.exporter(to));
            exporter.write(
                    FileErrors.guard(to, () -> exported(scene.objects(), warnings)), to, inputs, warnings, progress);
            warnOfLeftOut(scene, warnings);
        }
        return warnings.list();
    }

    /** Names what a scene has besides its objects. */
    public static void warnOfLeftOut(Scene scene, Warnings warnings) {
        warnOfLeftOut(
                "named cameras", scene.cameras().stream().map(NamedCamera::name).toList(), warnings);
        warnOfLeftOut(
                "scanners",
                scene.scanners().stream().map(scanner -> scanner.name()).toList(),
                warnings);
        warnOfLeftOut(
                "underlays", scene.underlays().stream().map(Underlay::name).toList(), warnings);
        warnOfLeftOut("labels", scene.labels().stream().map(TextLabel::text).toList(), warnings);
        warnOfLeftOut("probes", scene.probes().stream().map(Probe::name).toList(), warnings);
    }

    /** Without zones and sensors. Refuses if a model that is drawn is missing. */
    public static Hierarchy exported(Hierarchy objects, Warnings warnings) {
        Hierarchy kept = Zones.leftOut(Sensors.leftOutOf(objects), warnings);
        StandIns.requireNone(kept);
        // A box list keeps hidden objects too.
        Set<String> missing = new TreeSet<>();
        kept.forEachDefined(placed -> placed.form().missingSource().ifPresent(missing::add));
        if (missing.isEmpty()) {
            return kept;
        }
        warnings.add("hidden models that are missing are left out: " + Messages.quoteSome(List.copyOf(missing)));
        return kept.updateDefined(
                object -> object.form().missingSource().isPresent() ? object.withForm(Form.GROUP) : object);
    }

    /** Whether this is a scene file with comments, which saving over it would lose. */
    public static boolean hasComments(Path file) {
        return contentOf(file) == Content.SCENE
                && Files.isRegularFile(file)
                && FileErrors.guard(
                        file, () -> SceneReader.hasComments(Source.of(file, Progress.NONE, new Warnings())::text));
    }

    private static void warnOfLeftOut(String kind, List<String> names, Warnings warnings) {
        if (!names.isEmpty()) {
            warnings.add(kind + " are left out, since only a scene file holds them: " + Messages.quoteSome(names));
        }
    }
}
