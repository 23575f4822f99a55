package dev.skewer.ui.files;

import dev.skewer.base.jobs.Job;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.Sample;
import dev.skewer.formats.Samples;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.text.ReadOptions;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The scene that the editor starts on. It is read while JavaFX starts and the window is built. */
public final class FirstScene {
    private FirstScene() {}

    /** Begins to read {@code file}, or with none the first sample, and returns what opens it in a window. */
    public static Consumer<Documents> beginReading(@Nullable Path file, ReadOptions how) {
        if (file == null) {
            Sample sample = Samples.all().get(0);
            Job.Work<Loaded> reading = Job.startEarly(progress -> sample.open());
            return documents -> documents.openSample(sample, reading);
        }
        if (SceneFiles.contentOf(file) == SceneFiles.Content.UNDERLAY) {
            // A drawing is read in steps, with questions between them.
            return documents -> documents.openAsItIs(file, how);
        }
        Job.Work<Documents.Read> reading = Job.startEarly(progress -> Documents.read(file, how, progress));
        return documents -> documents.openRead(file, reading);
    }
}
