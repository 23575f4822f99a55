package dev.skewer.ui.files;

import dev.skewer.formats.disk.FileStamp;
import dev.skewer.formats.text.LocalPaths;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where the open scene came from.
 *
 * @param name what the title bar calls it
 * @param file the scene file that Save writes; null for a new scene, a sample, or an opened model or list
 * @param folder what the scene's relative model paths refer to
 * @param stamp the file as it was when last read or written
 */
public record Document(
        String name, @Nullable Path file, @Nullable Path folder, FileStamp stamp) {
    static Document unsaved(String name, @Nullable Path folder) {
        return new Document(name, null, folder, FileStamp.ABSENT);
    }

    /** The file that was opened, of whatever kind; null for a new scene or a sample. */
    @Nullable
    Path origin() {
        return file != null || folder == null
                ? file
                : LocalPaths.find(folder, name).orElse(null);
    }

    /** The name without its extensions, to suggest names for files. */
    public String stem() {
        String stem =
                name.replaceFirst("(?i)(\\.skewer)?\\.[a-z3][a-z]{2,3}$", "").replaceAll("[\\\\/:*?\"<>|]", "-");
        return stem.isBlank() ? "scene" : stem;
    }
}
