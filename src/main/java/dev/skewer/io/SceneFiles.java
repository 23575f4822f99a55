package dev.skewer.io;

import dev.skewer.concurrent.Progress;
import dev.skewer.io.csv.BoxListReader;
import dev.skewer.io.json.SceneReader;
import dev.skewer.io.json.SceneWriter;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.LocalPaths;
import dev.skewer.io.text.Source;
import dev.skewer.io.text.Warnings;
import dev.skewer.scene.NamedCamera;
import dev.skewer.scene.Probe;
import dev.skewer.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens, saves and exports scenes. A file's extension says its format. */
public final class SceneFiles {
    private SceneFiles() {}

    /** In lower case and without the dot; the scene file's comes first. */
    public static List<String> readableExtensions() {
        return Formats.readable();
    }

    /** In lower case and without the dot; the scene file's comes first. */
    public static List<String> writableExtensions() {
        return Formats.writable();
    }

    /** Reads a scene, a box list or a model. A model becomes a group with an object for each part. */
    public static Loaded open(Path file, Progress progress) throws FileProblem {
        return FileProblem.guard(file, () -> {
            Warnings warnings = new Warnings();
            Source source = Source.of(file, progress, warnings);
            String extension = Formats.extensionOf(file);
            Scene scene =
                    switch (extension) {
                        case Formats.SCENE ->
                            SceneReader.read(source, new ModelsOfScene(LocalPaths.folderOf(file), warnings, progress));
                        case Formats.BOX_LIST -> BoxListReader.read(source);
                        default -> ModelFile.read(source).asScene();
                    };
            return new Loaded(scene, warnings.list(), extension.equals(Formats.SCENE));
        });
    }

    /**
     * Writes a scene file, or else leaves the old one whole. The sources of models are rewritten to work from there.
     *
     * @param sourcesRelativeTo the folder that the scene's relative sources refer to
     */
    public static void save(Scene scene, Path to, @Nullable Path sourcesRelativeTo, Progress progress)
            throws FileProblem {
        SafeFile.writeText(
                to,
                out -> SceneWriter.write(
                        scene, out, ModelSources.moved(sourcesRelativeTo, LocalPaths.folderOf(to)), progress));
    }

    /**
     * Writes any writable format, as safely as {@link #save}, and returns what the format could not hold. It never replaces
     * a file of the scene's models; a caller that knows the file that was opened guards that with {@link Inputs}.
     */
    public static List<String> export(Scene scene, Path to, @Nullable Path sourcesRelativeTo, Progress progress)
            throws FileProblem {
        Inputs inputs = Inputs.of(scene, sourcesRelativeTo, null);
        inputs.refuse(to);
        Warnings warnings = new Warnings();
        if (Formats.extensionOf(to).equals(Formats.SCENE)) {
            save(scene, to, sourcesRelativeTo, progress);
        } else {
            FileProblem.guard(to, () -> Formats.exporter(to)).write(scene.objects(), to, inputs, warnings, progress);
            warnOfLeftOut(
                    "named cameras",
                    scene.cameras().stream().map(NamedCamera::name).toList(),
                    warnings);
            warnOfLeftOut("probes", scene.probes().stream().map(Probe::name).toList(), warnings);
        }
        return warnings.list();
    }

    private static void warnOfLeftOut(String kind, List<String> names, Warnings warnings) {
        if (!names.isEmpty()) {
            warnings.add(kind + " are left out, since only a scene file holds them: " + BadInput.quoteSome(names));
        }
    }
}
