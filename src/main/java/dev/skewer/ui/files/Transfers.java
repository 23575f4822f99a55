package dev.skewer.ui.files;

import dev.skewer.concurrent.Progress;
import dev.skewer.concurrent.Signal;
import dev.skewer.editor.Editor;
import dev.skewer.editor.edits.Creation;
import dev.skewer.editor.edits.Grouping;
import dev.skewer.editor.edits.ModelEdits;
import dev.skewer.editor.edits.UnderlayEdits;
import dev.skewer.io.FileProblem;
import dev.skewer.io.Inputs;
import dev.skewer.io.SafeFile;
import dev.skewer.io.SceneFiles;
import dev.skewer.io.csv.CsvWriter;
import dev.skewer.scene.Form;
import dev.skewer.scene.Refusal;
import dev.skewer.scene.document.Scene;
import dev.skewer.tools.Options;
import dev.skewer.tools.Views;
import dev.skewer.tools.camera.Navigator;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Tasks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.scene.image.Image;

/** Brings objects into the open scene and sends them out of it: import and export. */
public final class Transfers {
    private final Editor editor;
    private final Options options;
    private final Views views;
    private final Documents documents;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final FilePrompts prompts;
    private final Supplier<Future<Image>> picture;

    public Transfers(
            Editor editor,
            Options options,
            Views views,
            Documents documents,
            Tasks tasks,
            Dialogs dialogs,
            FilePrompts prompts,
            Supplier<Future<Image>> picture) {
        this.editor = editor;
        this.options = options;
        this.views = views;
        this.documents = documents;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.prompts = prompts;
        this.picture = picture;
    }

    public void chooseAndImport() {
        prompts.toOpen("Import").ifPresent(this::importFile);
    }

    /** A scene file that is dropped by itself opens; anything else is imported. */
    public void drop(List<Path> files) {
        if (files.size() == 1
                && files.get(0).toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
            documents.open(files.get(0));
        } else {
            files.forEach(this::importFile);
        }
    }

    public void importFile(Path file) {
        String name = String.valueOf(file.getFileName());
        Readers.Steps steps =
                new Readers.Steps(tasks, "Importing " + name, "Could not import " + name, new Signal<>(false));
        new Readers(editor, options, dialogs)
                .read(
                        file,
                        "Import",
                        steps,
                        loaded -> editor.edit(
                                "Import",
                                before -> Creation.insert(
                                                ModelEdits.withAbsoluteSources(loaded.scene(), file.toAbsolutePath())
                                                        .objects())
                                        .then(
                                                SceneFiles.contentOf(file) == SceneFiles.Content.MODEL
                                                        ? Grouping.setWhole(true)
                                                        : after -> after)
                                        .then(UnderlayEdits.add(loaded.scene().underlays()))
                                        .apply(before),
                                () -> {
                                    Navigator navigator = new Navigator(views.active());
                                    if (loaded.scene().objects().size() == 0) {
                                        navigator.frameFromAbove(loaded.scene().underlayBounds());
                                    }
                                    navigator.bringIntoView(
                                            editor.state().selected().bounds());
                                    dialogs.warn("Imported " + name + ", with warnings", loaded.warnings());
                                }));
    }

    /** Asks for a file to take the place of the selected model, wherever the scene uses that. */
    public void relinkModel() {
        Optional<String> source = ModelEdits.sourceIn(editor.state().committed());
        if (source.isEmpty()) {
            editor.complain("Select a model first");
            return;
        }
        prompts.toOpen("Relink or Swap Model").ifPresent(file -> relink(source.get(), file));
    }

    private void relink(String source, Path file) {
        String name = String.valueOf(file.getFileName());
        if (SceneFiles.contentOf(file) != SceneFiles.Content.MODEL) {
            editor.complain(name + " is not a model file");
            return;
        }
        Supplier<Form.Model> whole = () -> {
            try {
                return SceneFiles.wholeModel(file, Progress.NONE);
            } catch (FileProblem problem) {
                throw new Refusal(String.valueOf(problem.getMessage()));
            }
        };
        Readers.Steps steps =
                new Readers.Steps(tasks, "Reading " + name, "Could not read " + name, new Signal<>(false));
        new Readers(editor, options, dialogs)
                .read(
                        file,
                        "Use",
                        steps,
                        loaded -> editor.edit(
                                "Relink Model",
                                ModelEdits.relink(source, loaded.scene().objects(), whole),
                                () -> {
                                    editor.say("The scene now uses " + name + " in that model's place");
                                    dialogs.warn("Read " + name + ", with warnings", loaded.warnings());
                                }));
    }

    public void export(String kind, String extension) {
        editor.inTurn(() -> {
            Scene scene = editor.state().committed().scene();
            Path folder = documents.document.get().folder();
            exportTo(kind, extension, "", (file, progress) -> SceneFiles.export(scene, file, folder, progress));
        });
    }

    public void exportPicture() {
        Future<Image> image = picture.get();
        exportTo("PNG picture", "png", "", (file, progress) -> {
            Pictures.writePng(await(image, progress), file);
            return List.of();
        });
    }

    public void exportTable(String subject, List<List<?>> lines) {
        exportTo("CSV table", "csv", "-" + subject, (file, progress) -> {
            SafeFile.writeText(file, out -> new CsvWriter(out).markedFor(lines).rows(lines));
            return List.of();
        });
    }

    /** The name of the open scene, without extensions. */
    public String sceneName() {
        return documents.document.get().stem();
    }

    public interface Export {
        /** Returns the warnings. */
        List<String> write(Path file, Progress progress) throws IOException;
    }

    /** Asks for a file that is none of the scene's inputs, and writes it in the background. */
    public void exportTo(String kind, String extension, String suffix, Export export) {
        Document document = documents.document.get();
        Scene scene = editor.state().committed().scene();
        prompts.toSave(kind, extension, document.stem() + suffix + "." + extension)
                .ifPresent(file -> {
                    String name = String.valueOf(file.getFileName());
                    tasks.run(
                            "Exporting " + name,
                            "Could not export " + name,
                            progress -> {
                                Inputs.of(scene, document.folder(), document.origin())
                                        .refuse(file);
                                return export.write(file, progress);
                            },
                            warnings -> {
                                editor.say("Exported " + name);
                                dialogs.warn("Exported " + name + ", with warnings", warnings);
                            });
                });
    }

    private static Image await(Future<Image> image, Progress progress) throws IOException {
        while (true) {
            progress.report(Progress.UNKNOWN);
            try {
                return image.get(100, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillDrawing) {
                // Goes round, so that a cancellation is noticed.
            } catch (InterruptedException | ExecutionException failure) {
                throw new IOException("the view could not be drawn", failure);
            }
        }
    }
}
