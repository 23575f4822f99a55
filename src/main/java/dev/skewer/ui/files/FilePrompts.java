package dev.skewer.ui.files;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for a file. */
public interface FilePrompts {
    Optional<Path> toOpen(String title);

    default Optional<Path> toOpenDrawing(String title) {
        return toOpen(title);
    }

    Optional<Path> toOpenFolder(String title);

    /** The answer always ends in {@code extension}, which has no dot. */
    Optional<Path> toSave(String kind, String extension, String suggestedName);
}
