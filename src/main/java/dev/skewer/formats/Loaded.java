package dev.skewer.formats;

import dev.skewer.model.document.Scene;
import java.util.List;

/**
 * What was read from a file.
 *
 * @param warnings what was skipped or assumed, for the user
 * @param sceneFile false for a model or a box list, which saving must never overwrite
 */
public record Loaded(Scene scene, List<String> warnings, boolean sceneFile) {
    public Loaded {
        warnings = List.copyOf(warnings);
    }
}
