package dev.skewer.ui.files;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.Editor;
import dev.skewer.formats.Formats;
import dev.skewer.formats.Inputs;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.formats.table.CsvWriter;
import dev.skewer.model.document.Scene;
import dev.skewer.output.ifc.IfcExport;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Pictures;
import dev.skewer.ui.kit.Tasks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import javafx.scene.image.Image;

/** Writes the open scene, or something made from it, to a file that the user chooses. */
public final class Exports {
    public final HandOverCheck check;

    private final Editor editor;

    private final Documents documents;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final FilePrompts prompts;
    private final Supplier<Future<Image>> picture;

    public Exports(
            Editor editor,
            Documents documents,
            Tasks tasks,
            Dialogs dialogs,
            FilePrompts prompts,
            HandOverCheck check,
            Supplier<Future<Image>> picture) {
        this.check = check;
        this.editor = editor;

        this.documents = documents;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.prompts = prompts;
        this.picture = picture;
    }

    public void export(String kind, String extension) {
        check.before(() -> {
            Scene scene = editor.state().committed().scene();
            Path folder = documents.document.get().folder();
            exportTo(kind, extension, "", (file, progress) -> SceneFiles.export(scene, file, folder, progress));
        });
    }

    public void exportIfc() {
        check.before(() -> {
            Scene scene = editor.state().committed().scene();
            String name = sceneName();
            exportTo("IFC4 model", Formats.IFC, "", (file, progress) -> IfcExport.write(scene, name, file, progress));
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
            SafeFile.writeText(file, out -> CsvWriter.write(lines, out));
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
        check.unlessModelsAreMissing(() -> askAndWrite(kind, extension, suffix, export));
    }

    private void askAndWrite(String kind, String extension, String suffix, Export export) {
        Document document = documents.document.get();
        Scene scene = editor.state().committed().scene();
        String usual = document.stem() + suffix + "." + extension;
        // A building's own file is never written over, so its name is not offered.
        boolean taken = scene.links().stream()
                .flatMap(link -> link.sourceIn(scene.objects()).stream())
                .anyMatch(source -> ("/" + source.replace('\\', '/')).endsWith("/" + usual));
        prompts.toSave(kind, extension, taken ? document.stem() + "-layout." + extension : usual)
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
        progress.waitFor(image);
        try {
            return image.get();
        } catch (InterruptedException | ExecutionException failure) {
            throw new IOException("the view could not be drawn", failure);
        }
    }
}
