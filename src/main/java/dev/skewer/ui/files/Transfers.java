package dev.skewer.ui.files;

import dev.skewer.concurrent.Progress;
import dev.skewer.editor.Snapshot;
import dev.skewer.editor.edits.Creation;
import dev.skewer.editor.edits.Grouping;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.io.Loaded;
import dev.skewer.io.SafeFile;
import dev.skewer.io.SceneFiles;
import dev.skewer.io.SceneText;
import dev.skewer.io.csv.CsvWriter;
import dev.skewer.scene.Scene;
import dev.skewer.tools.ViewState;
import dev.skewer.tools.camera.Navigator;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Tasks;
import dev.skewer.units.Decimals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;

/** Brings objects into the open scene and sends them out of it: import, export and the clipboard. */
public final class Transfers {
    private final ViewState viewState;
    private final Documents documents;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final FilePrompts prompts;
    private final Supplier<Image> picture;

    public Transfers(
            ViewState viewState,
            Documents documents,
            Tasks tasks,
            Dialogs dialogs,
            FilePrompts prompts,
            Supplier<Image> picture) {
        this.viewState = viewState;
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
        record Read(Loaded loaded, Bounds bounds) {}
        tasks.run(
                "Importing " + name,
                "Could not import " + name,
                progress -> {
                    Loaded loaded = SceneFiles.open(file, progress);
                    Scene scene = Creation.withAbsoluteSources(loaded.scene(), file.toAbsolutePath());
                    return new Read(
                            new Loaded(scene, loaded.warnings(), loaded.sceneFile()),
                            ImportDialog.isModel(file) ? scene.bounds() : Bounds.EMPTY);
                },
                read -> ImportDialog.askIfAny(
                        read.bounds, "Import", name, dialogs, viewState.options.unit.get(), conversion -> {
                            viewState.editor.edit(
                                    "Import",
                                    Creation.insert(read.loaded.scene().objects(), conversion));
                            viewState.editor.afterEdits(() -> new Navigator(viewState)
                                    .bringIntoView(viewState.state().selected().bounds()));
                            dialogs.warn("Imported " + name + ", with warnings", read.loaded.warnings());
                        }));
    }

    public void export(String kind, String extension) {
        Scene scene = viewState.state().committed().scene();
        Path folder = documents.document.get().folder();
        exportTo(kind, extension, "", (file, progress) -> SceneFiles.export(scene, file, folder, progress));
    }

    public void exportPicture() {
        Image image = picture.get();
        exportTo("PNG picture", "png", "", (file, progress) -> {
            Pictures.writePng(image, file);
            return List.of();
        });
    }

    public void exportTable(String subject, List<List<?>> lines) {
        exportTo("CSV table", "csv", "-" + subject, (file, progress) -> {
            SafeFile.writeText(file, out -> {
                CsvWriter csv = new CsvWriter(out);
                for (List<?> line : lines) {
                    csv.row(line);
                }
            });
            return List.of();
        });
    }

    public void copy() {
        copy(copied -> {});
    }

    public void cut() {
        copy(copied -> viewState.editor.edit("Cut", before -> Grouping.delete()
                .apply(before.with(copied.selection()).pruned())));
    }

    public void paste() {
        String text = Clipboard.getSystemClipboard().getString();
        if (text == null || !text.contains("skewer-scene")) {
            viewState.editor.complain("The clipboard holds no objects");
            return;
        }
        tasks.run("Pasting", "Could not paste", progress -> SceneText.read(text), loaded -> {
            viewState.editor.edit("Paste", Creation.insert(loaded.scene().objects(), Transform.IDENTITY));
            viewState.editor.say(
                    "Pasted " + Decimals.count(loaded.scene().objects().size(), "object") + " in place");
            dialogs.warn("Pasted, with warnings", loaded.warnings());
        });
    }

    private void copy(Consumer<Snapshot> afterwards) {
        Snapshot snapshot = viewState.state().committed();
        Path folder = documents.document.get().folder();
        tasks.run(
                "Copying", "Could not copy", progress -> SceneText.write(Creation.extract(snapshot), folder), text -> {
                    Bind.copyToClipboard(text);
                    viewState.editor.say(
                            "Copied " + Decimals.count(snapshot.selection().size(), "object"));
                    afterwards.accept(snapshot);
                });
    }

    private interface Export {
        /** Returns the warnings. */
        List<String> write(Path file, Progress progress) throws IOException;
    }

    private void exportTo(String kind, String extension, String suffix, Export export) {
        prompts.toSave(kind, extension, documents.document.get().stem() + suffix + "." + extension)
                .ifPresent(file -> {
                    String name = String.valueOf(file.getFileName());
                    tasks.run(
                            "Exporting " + name,
                            "Could not export " + name,
                            progress -> export.write(file, progress),
                            warnings -> {
                                viewState.editor.say("Exported " + name);
                                dialogs.warn("Exported " + name + ", with warnings", warnings);
                            });
                });
    }
}
