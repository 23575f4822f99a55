package dev.skewer.formats.scene;

import dev.skewer.model.material.ModelMesh;
import org.jspecify.annotations.Nullable;

/** Loads the models that a scene file names. */
@FunctionalInterface
public interface ModelFinder {
    /** The part, or the whole file for a null part; null if it cannot be loaded. */
    @Nullable
    ModelMesh find(String source, @Nullable String part);
}
