package dev.skewer.formats;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.scene.SceneReader;
import dev.skewer.formats.scene.SceneWriter;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A scene as text, for the clipboard. */
public final class SceneText {
    private SceneText() {}

    /** The text of a scene file, with absolute sources so that it can be pasted into a scene in any folder. */
    public static String write(Scene scene, @Nullable Path sourcesRelativeTo) {
        StringWriter out = new StringWriter();
        try {
            SceneWriter.write(scene, out, ModelSources.absolute(sourcesRelativeTo), Progress.NONE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    public static Loaded read(String text) {
        return read(text, null);
    }

    /** {@code folder} is that of the scene which it is pasted into, and so says which network share its sources may be on. */
    public static Loaded read(String text, @Nullable Path folder) {
        return read(
                "the pasted text", () -> new StringReader(text), folder == null ? Path.of("") : folder, Progress.NONE);
    }

    static Loaded read(String title, SceneReader.Text text, Path folder, Progress progress) {
        return FileErrors.guard(title, () -> {
            Warnings warnings = new Warnings();
            ModelsOfScene models = new ModelsOfScene(folder, warnings, progress);
            Scene scene = models.revised(SceneReader.read(text, models, warnings, progress));
            return new Loaded(UnderlayFiles.located(scene, folder, warnings), warnings.list(), true);
        });
    }
}
