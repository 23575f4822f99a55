package dev.skewer.formats;

import dev.skewer.base.Messages;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.scene.ModelFinder;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Loads the models of one scene file, each once. One that cannot be loaded gives a warning, and the scene still opens. */
final class ModelsOfScene implements ModelFinder {
    private final Path folder;
    private final Warnings warnings;
    private final Progress progress;
    private final Map<String, Optional<ModelFile>> files = new HashMap<>();

    ModelsOfScene(Path folder, Warnings warnings, Progress progress) {
        this.folder = folder;
        this.warnings = warnings;
        this.progress = progress;
    }

    @Override
    public @Nullable ModelMesh find(String source, @Nullable String part) {
        Optional<ModelFile> file = files.computeIfAbsent(source, this::load);
        return file.flatMap(model -> meshOf(model, source, part)).orElse(null);
    }

    private Optional<ModelMesh> meshOf(ModelFile file, String source, @Nullable String part) {
        try {
            return Optional.ofNullable(file.mesh(part))
                    .or(() -> placeholder(source, "has no part " + Messages.quote(String.valueOf(part))));
        } catch (IllegalArgumentException e) {
            return placeholder(source, "cannot be shown (" + e.getMessage() + ")");
        }
    }

    private Optional<ModelFile> load(String source) {
        Optional<Path> file = LocalPaths.find(folder, source);
        if (file.isEmpty()) {
            return placeholder(source, LocalPaths.whyMissing(folder, source));
        }
        Warnings own = new Warnings();
        try {
            ModelFile model = ModelFile.read(Source.of(file.get(), share -> progress.report(Progress.UNKNOWN), own));
            own.list().forEach(warning -> warnings.add(file.get().getFileName() + ": " + warning));
            return Optional.of(model);
        } catch (IOException e) {
            return placeholder(source, "cannot be read (" + LocalPaths.causeOf(e) + ")");
        } catch (IllegalArgumentException e) {
            return placeholder(source, "cannot be read (" + e.getMessage() + ")");
        }
    }

    private <T> Optional<T> placeholder(String source, String reason) {
        warnings.add("the model \"" + Messages.printable(source) + "\" " + reason + "; a box stands in for it");
        return Optional.empty();
    }
}
