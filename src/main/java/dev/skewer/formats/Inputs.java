package dev.skewer.formats;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.model.Form;
import dev.skewer.model.document.Scene;
import dev.skewer.model.underlay.Underlay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that a scene was read from, which no export may replace. Ask before writing any file made from a scene. */
public final class Inputs {
    /** For each file, what it is to the user. */
    private final Map<Path, String> files = new LinkedHashMap<>();

    private Inputs() {}

    /**
     * The scene's models with their buffers, material libraries and textures, its underlays, and the file that was opened.
     *
     * @param folder what the scene's relative sources refer to
     */
    public static Inputs of(Scene scene, @Nullable Path folder, @Nullable Path opened) {
        Inputs inputs = new Inputs();
        if (opened != null) {
            inputs.files.put(opened, "the file that is being read");
        }
        Path base = folder == null ? Path.of("") : folder;
        Set<Map.Entry<String, Boolean>> seen = new HashSet<>();
        scene.withAllOptions().objects().forEachDefined(placed -> {
            if (placed.object().form() instanceof Form.Model model
                    && seen.add(Map.entry(model.source(), model.mesh() == null))) {
                String name = Messages.quote(model.source());
                // A missing model counts too: an export in its place would quietly become the model.
                LocalPaths.find(base, model.source())
                        .or(() -> LocalPaths.resolve(base, model.source()))
                        .ifPresent(
                                file -> inputs.files.putIfAbsent(file, "the model " + name + ", which the scene uses"));
                ModelFile.filesOf(model.mesh())
                        .forEach(file -> inputs.files.putIfAbsent(
                                file, "a file of the model " + name + ", which the scene uses"));
            }
        });
        for (Underlay underlay : scene.underlays()) {
            LocalPaths.resolve(base, underlay.file().source())
                    .ifPresent(file -> inputs.files.putIfAbsent(
                            file, "the underlay " + Messages.quote(underlay.name()) + ", which the scene uses"));
        }
        return inputs;
    }

    /** For a scene that was opened from {@code file}. */
    public static Inputs of(Scene scene, Path file) {
        return of(scene, LocalPaths.folderOf(file), file);
    }

    /** Refuses an output that is one of the inputs, under any spelling or through any link. */
    public void refuse(Path output) {
        Optional<String> role = roleOf(output);
        if (role.isPresent()) {
            throw UserError.inFile(output, "not written: this is " + role.get() + "; choose another name");
        }
    }

    boolean contains(Path file) {
        return roleOf(file).isPresent();
    }

    private Optional<String> roleOf(Path output) {
        return files.entrySet().stream()
                .filter(input -> isSame(input.getKey(), output))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    static boolean isSame(Path input, Path output) {
        try {
            return Files.isSameFile(input, output);
        } catch (IOException missing) {
            return ModelSources.real(input).equals(ModelSources.real(output));
        }
    }
}
