package dev.skewer.ui.files;

import dev.skewer.base.jobs.Job;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.edits.LinkEdits;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneFiles;
import dev.skewer.model.document.Link;
import dev.skewer.model.document.Revised;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Tasks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the scene's linked buildings again. */
public final class Links {
    private final Editor editor;
    private final Documents documents;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final FilePrompts prompts;

    private record Reading(Edit edit, List<String> warnings) {}

    Links(Editor editor, Documents documents, Tasks tasks, Dialogs dialogs, FilePrompts prompts) {
        this.editor = editor;
        this.documents = documents;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.prompts = prompts;
    }

    public void reloadAll() {
        Scene scene = editor.state().committed().scene();
        Path folder = documents.document.get().folder();
        if (scene.links().isEmpty()) {
            editor.complain("The scene has no building from an IFC file");
            return;
        }
        apply(progress -> {
            Edit all = before -> before;
            List<String> warnings = new ArrayList<>();
            for (Link link : scene.links()) {
                for (String source :
                        link.sourceIn(scene.withAllOptions().objects()).stream().toList()) {
                    Loaded file = SceneFiles.open(SceneFiles.locate(source, folder), progress);
                    all = all.then(LinkEdits.reload(link.id(), file.scene(), source));
                    warnings.addAll(file.warnings());
                }
            }
            return new Reading(all, warnings);
        });
    }

    /** Asks for a file to take the place of the selected building's, or of the only one's. */
    public void chooseRevision() {
        Scene scene = editor.state().committed().scene();
        Optional<Link> link = selected().or(() -> scene.links().stream()
                .filter(only -> scene.links().size() == 1)
                .findFirst());
        if (link.isEmpty()) {
            editor.complain(
                    scene.links().isEmpty()
                            ? "The scene has no building from an IFC file"
                            : "Select the building that is revised");
            return;
        }
        prompts.toOpen("Load a Revised IFC File").ifPresent(file -> {
            if (SceneFiles.contentOf(file) != SceneFiles.Content.BUILDING) {
                editor.complain(file.getFileName() + " is not an IFC file");
                return;
            }
            apply(progress -> {
                Loaded read = SceneFiles.open(file, progress);
                return new Reading(LinkEdits.replace(link.get().id(), read.scene()), read.warnings());
            });
        });
    }

    Optional<Link> selected() {
        return editor.state()
                .committed()
                .selection()
                .active()
                .flatMap(editor.state().committed().scene()::linkOf);
    }

    private void apply(Job.Work<Reading> read) {
        tasks.run(
                "Reading the building",
                "Could not read the building. The scene is unchanged.",
                read,
                reading -> editor.edit("Reload Building", reading.edit, () -> {
                    List<Revised> changes = editor.state().scene().revised();
                    editor.say(
                            changes.isEmpty()
                                    ? "Reloaded; nothing has changed"
                                    : "Reloaded: " + Revised.counted(changes));
                    dialogs.warn("Reloaded, with warnings", reading.warnings);
                }));
    }
}
