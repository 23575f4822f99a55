package dev.skewer.ui.files;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.LinkEdits;
import dev.skewer.editing.edits.ModelEdits;
import dev.skewer.editing.edits.StoreyEdits;
import dev.skewer.editing.edits.UnderlayEdits;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.formats.SceneFiles;
import dev.skewer.model.Form;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Tasks;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Brings files into the open scene. */
public final class Imports {
    public final Links links;

    private final Editor editor;
    private final Views views;
    private final Documents documents;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final FilePrompts prompts;
    private final Readers readers;

    public Imports(
            Editor editor,
            Views views,
            Units units,
            Documents documents,
            Tasks tasks,
            Dialogs dialogs,
            FilePrompts prompts) {
        this.editor = editor;
        this.views = views;
        this.documents = documents;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.prompts = prompts;
        this.links = new Links(editor, documents, tasks, dialogs, prompts);
        this.readers = new Readers(editor, units, dialogs);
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
        readers.read(
                file,
                "Import",
                steps("Importing " + name, "Could not import " + name),
                loaded -> editor.edit("Import", insertion(loaded.scene(), file), () -> {
                    show(loaded.scene());
                    dialogs.warn("Imported " + name + ", with warnings", loaded.warnings());
                }));
    }

    /** A model's parts come as one whole. The heights in anything but a scene count from the current storey's floor. */
    private static Edit insertion(Scene scene, Path file) {
        if (SceneFiles.contentOf(file) == SceneFiles.Content.BUILDING) {
            return LinkEdits.add(scene);
        }
        return before -> Creation.insert(ModelEdits.withAbsoluteSources(scene, file.toAbsolutePath())
                        .objects())
                .then(SceneFiles.contentOf(file) == SceneFiles.Content.MODEL ? Grouping.setWhole(true) : after -> after)
                .then(LinkEdits.bringAlong(scene, before))
                .then(UnderlayEdits.add(scene.underlays()))
                .then(
                        SceneFiles.contentOf(file) == SceneFiles.Content.SCENE
                                ? after -> after
                                : StoreyEdits.ontoCurrent())
                .apply(before);
    }

    private void show(Scene imported) {
        Navigator navigator = new Navigator(views.active());
        if (imported.objects().size() == 0) {
            navigator.frameFromAbove(imported.underlayBounds());
        }
        navigator.bringIntoView(editor.state().selected().bounds());
    }

    /** Asks for a file to take the place of the selected model, wherever the scene uses that. */
    public void relinkModel() {
        if (links.selected().isPresent()) {
            links.chooseRevision();
            return;
        }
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
        readers.read(file, "Use", steps("Reading " + name, "Could not read " + name), loaded -> {
            Scene scene = editor.state().committed().scene();
            Job.Work<Optional<Form.Model>> readWhole =
                    progress -> ModelEdits.showsWholeFile(scene.withAllOptions().objects(), source)
                            ? Optional.of(SceneFiles.wholeModel(file, progress))
                            : Optional.empty();
            tasks.run(
                    "Reading " + name,
                    "Could not read " + name,
                    readWhole,
                    whole -> editor.edit(
                            "Relink Model",
                            ModelEdits.relink(source, loaded.scene().objects(), whole),
                            () -> {
                                editor.say("The scene now uses " + name + " in that model's place");
                                dialogs.warn("Read " + name + ", with warnings", loaded.warnings());
                            }));
        });
    }

    private Readers.Steps steps(String title, String failure) {
        return new Readers.Steps(tasks, title, failure, new Signal<>(false));
    }
}
