package dev.skewer.formats;

import dev.skewer.base.Messages;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.scene.ModelFinder;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.Form;
import dev.skewer.model.document.Link;
import dev.skewer.model.document.Revised;
import dev.skewer.model.document.Revision;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Loads the models of one scene file, each once. One that cannot be loaded gives a warning, and the scene still opens. */
final class ModelsOfScene implements ModelFinder {
    private final Path folder;
    private final Warnings warnings;
    private final Progress progress;
    private final Map<String, Optional<ModelFile>> files = new HashMap<>();
    private final Map<String, Optional<Scene>> buildings = new HashMap<>();

    private interface Reader<T> {
        T read(Source source) throws IOException;
    }

    ModelsOfScene(Path folder, Warnings warnings, Progress progress) {
        this.folder = folder;
        this.warnings = warnings;
        this.progress = progress;
    }

    @Override
    public @Nullable ModelMesh find(String source, @Nullable String part) {
        if (part != null && isBuilding(source)) {
            return building(source)
                    .map(file -> file.objects().find(part))
                    .map(element -> element.form().mesh())
                    .orElse(null);
        }
        Optional<ModelFile> file = files.computeIfAbsent(source, unused -> load(source, ModelFile::read));
        return file.flatMap(model -> meshOf(model, source, part)).orElse(null);
    }

    /** With each linked building as its file now has it. */
    Scene revised(Scene saved) {
        Scene scene = saved;
        for (Link link : saved.links()) {
            String source = link.sourceIn(saved.withAllOptions().objects()).orElse("");
            Optional<Scene> file = isBuilding(source) ? building(source) : Optional.empty();
            if (file.isPresent()) {
                scene = Revision.of(scene, link, file.get(), source);
                List<Revised> changes = scene.linkOf(link.id()).orElseThrow().revised();
                if (!changes.isEmpty()) {
                    warnings.add(Messages.quote(source) + " has changed since the scene was saved: "
                            + Revised.counted(changes) + " ("
                            + Messages.quoteSome(
                                    changes.stream().map(Revised::name).toList()) + ")");
                }
            }
        }
        if (!buildings.isEmpty()) {
            scene.objects().forEachDefined(placed -> {
                if (placed.form() instanceof Form.Model model
                        && model.mesh() == null
                        && model.fault() == null
                        && buildings
                                .getOrDefault(model.source(), Optional.empty())
                                .isPresent()) {
                    noPart(model.source(), model.part());
                }
            });
        }
        return scene;
    }

    private static boolean isBuilding(String source) {
        return Formats.BUILDINGS.contains(
                source.substring(source.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
    }

    private Optional<Scene> building(String source) {
        return buildings.computeIfAbsent(
                source, unused -> load(source, file -> BuildingFiles.read(file, ReadOptions.NONE)));
    }

    private Optional<ModelMesh> noPart(String source, @Nullable String part) {
        return placeholder(source, "has no part " + Messages.quote(String.valueOf(part)));
    }

    private Optional<ModelMesh> meshOf(ModelFile file, String source, @Nullable String part) {
        try {
            return Optional.ofNullable(file.mesh(part)).or(() -> noPart(source, part));
        } catch (IllegalArgumentException e) {
            return placeholder(source, "cannot be shown (" + e.getMessage() + ")");
        }
    }

    private <T> Optional<T> load(String source, Reader<T> reader) {
        Optional<Path> file = LocalPaths.find(folder, source);
        if (file.isEmpty()) {
            return placeholder(source, LocalPaths.whyMissing(folder, source));
        }
        Warnings own = new Warnings();
        try {
            T model = reader.read(Source.of(file.get(), share -> progress.report(Progress.UNKNOWN), own));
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
