package dev.skewer.formats.mesh;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.formats.text.Source;
import dev.skewer.model.material.Texture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The files that a model names: buffers, material libraries and textures. Only local files are ever opened. */
public final class Companions {
    private final Source model;
    private final Set<Path> found = new LinkedHashSet<>();
    private final Map<Path, Optional<Texture>> textures = new HashMap<>();

    public Companions(Source model) {
        this.model = model;
    }

    /** Every file that was asked for and exists. */
    public List<Path> found() {
        return List.copyOf(found);
    }

    public Optional<Path> find(String name) {
        return find(name, model.file());
    }

    /** Exporters often leave their own machine's folders in a name, so the bare name beside the model counts too. */
    public Optional<Path> find(String name, Path namedIn) {
        if (LocalPaths.reachesOut(LocalPaths.folderOf(model.file()), name)) {
            return Optional.empty();
        }
        String bare = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        Optional<Path> file = LocalPaths.find(LocalPaths.folderOf(namedIn), name)
                .or(() -> LocalPaths.find(LocalPaths.folderOf(model.file()), name))
                .or(() -> LocalPaths.find(LocalPaths.folderOf(model.file()), bare));
        file.ifPresent(found::add);
        return file;
    }

    /** Ends a sentence that begins with a file that {@link #find} did not find. */
    public String whyMissing(String name) {
        return LocalPaths.whyMissing(LocalPaths.folderOf(model.file()), name);
    }

    /** The picture in the file {@code name}; empty, with a warning, if there is none. */
    public Optional<Texture> texture(String name, Path namedIn) {
        Optional<Path> file = find(name, namedIn);
        if (file.isEmpty()) {
            return without(name, whyMissing(name));
        }
        return textures.computeIfAbsent(file.get(), path -> {
            try {
                Path checked = Source.of(path, Progress.NONE, model.warnings()).file();
                return texture(path.getFileName().toString(), Files.readAllBytes(checked));
            } catch (IOException | UserError e) {
                return without(name, "cannot be read");
            }
        });
    }

    /** The picture in {@code bytes}; empty, with a warning, if it is of a kind that cannot be drawn. */
    public Optional<Texture> texture(String name, byte[] bytes) {
        try {
            return Optional.of(new Texture(name, bytes));
        } catch (IOException e) {
            return without(name, String.valueOf(e.getMessage()));
        }
    }

    private Optional<Texture> without(String name, String reason) {
        model.warnings().add("the texture " + Messages.quote(name) + " " + reason + "; its surfaces are left plain");
        return Optional.empty();
    }
}
