package dev.skewer.ui.files;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.LargeSample;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.Recovery;
import dev.skewer.formats.Sample;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.Settings;
import dev.skewer.formats.UnderlayFiles;
import dev.skewer.formats.disk.FileStamp;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Camera;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Tasks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens and saves the window's scene. Each command takes its turn, so nothing can change the scene between its question and its end. Whatever fails or is cancelled, the open scene and its edits stay. */
public final class Documents {
    public final Signal<Document> document = new Signal<>(Document.unsaved("Untitled", null));

    /** Whether the open scene is about to be replaced by one that is being read. */
    public final Signal<Boolean> opening = new Signal<>(false);

    private final Editor editor;
    private final ViewState view;
    private final Tasks tasks;
    private final Readers readers;
    private final Dialogs dialogs;
    private final FilePrompts prompts;
    private final Settings settings;
    private final Signal<DensityBands> lastBands;
    private final Signal<Boolean> showOverlaps;

    /** The view as the file has it. Saving stores the view only if it has moved from this. */
    private Camera storedView;

    private @Nullable Camera storedCamera;

    /** What a file held, and its stamp from before it was read. */
    record Read(FileStamp stamp, Loaded loaded) {}

    private record Opened(EditorState state, Camera view, Document document, List<String> warnings) {}

    public Documents(
            Editor editor,
            Units units,
            Signal<Boolean> showOverlaps,
            Signal<DensityBands> lastBands,
            ViewState view,
            Tasks tasks,
            Dialogs dialogs,
            FilePrompts prompts,
            Settings settings) {
        this.editor = editor;
        this.view = view;
        this.tasks = tasks;
        this.lastBands = lastBands;
        this.showOverlaps = showOverlaps;
        this.readers = new Readers(editor, units, dialogs);
        this.dialogs = dialogs;
        this.prompts = prompts;
        this.settings = settings;
        this.storedView = view.camera.get();
    }

    public void newScene() {
        Scene empty = Scene.EMPTY.withBands(lastBands.get());
        unlessWorkWouldBeLost(() ->
                load("Untitled", progress -> prepare(empty, List.of(), Document.unsaved("Untitled", null), true)));
    }

    public void openSample(Sample sample) {
        openSample(sample, progress -> sample.open());
    }

    void openSample(Sample sample, Job.Work<Loaded> reading) {
        unlessWorkWouldBeLost(() -> load(
                sample.title(),
                progress -> prepare(
                        reading.run(progress).scene(), List.of(), Document.unsaved(sample.title(), null), true)));
    }

    public void generate(int objects) {
        String name = "Large warehouse";
        unlessWorkWouldBeLost(() -> load(
                name,
                progress -> prepare(
                        LargeSample.warehouse(objects, progress), List.of(), Document.unsaved(name, null), true)));
    }

    public void chooseAndOpen() {
        prompts.toOpen("Open").ifPresent(this::open);
    }

    public void startFromDrawing() {
        prompts.toOpenDrawing("Start from a Drawing: DXF, DWG, PDF or a Picture")
                .ifPresent(this::open);
    }

    /** Opens any readable file. For a model or a box list, it first asks how to read it. */
    public void open(Path file) {
        unlessWorkWouldBeLost(() -> open(file, (steps, done) -> readers.read(file, "Open", steps, done)));
    }

    /** Opens a file named on the command line: a model or a box list is read as the commands read it. */
    public void openAsItIs(Path file, ReadOptions how) {
        if (SceneFiles.contentOf(file) == SceneFiles.Content.UNDERLAY) {
            editor.inTurn(
                    () -> open(file, (steps, done) -> readers.readUnderlay(file, "Open", how.unit(), steps, done)));
        } else {
            openRead(file, progress -> read(file, how, progress));
        }
    }

    static Read read(Path file, ReadOptions how, Progress progress) throws IOException {
        FileStamp stamp = FileStamp.of(file);
        return new Read(stamp, UnderlayFiles.withContent(SceneFiles.open(file, how, progress), progress));
    }

    void openRead(Path given, Job.Work<Read> reading) {
        Path file = given.toAbsolutePath().normalize();
        editor.inTurn(() -> load(String.valueOf(file.getFileName()), progress -> prepare(file, reading.run(progress))));
    }

    /** Opens the copy that a crash left. It counts as unsaved, and is dropped once {@code adopted} has run. */
    public void recover(Recovery.Abandoned copy, Runnable adopted) {
        Path file = copy.originalFile();
        // With no stamp, the first save asks before it replaces the file: it may be newer than the copy.
        Document recovered =
                file == null ? Document.unsaved("Recovered scene", null) : documentAt(file, FileStamp.ABSENT);
        unlessWorkWouldBeLost(() -> load(
                recovered.name(),
                progress -> {
                    Loaded loaded = UnderlayFiles.withContent(copy.open(progress), progress);
                    return prepare(loaded.scene(), loaded.warnings(), recovered, false);
                },
                adopted));
    }

    public void save() {
        editor.inTurn(() -> save(() -> {}));
    }

    public void saveAs() {
        editor.inTurn(() -> saveAs(() -> {}));
    }

    /** Runs {@code close} once there is nothing to lose. Edits made while the scene is being saved are asked about in turn. */
    public void beforeClosing(Runnable close) {
        askIfUnsaved(() -> editor.queue().submitLast(() -> beforeClosing(close)), close);
    }

    /** Runs {@code action} if there is nothing to lose, or once the user has saved or given up the changes. */
    private void unlessWorkWouldBeLost(Runnable action) {
        askIfUnsaved(action, action);
    }

    private void askIfUnsaved(Runnable afterSaving, Runnable action) {
        editor.inTurn(() -> {
            if (editor.state().hasUnsavedChanges()) {
                dialogs.ask(
                        "Save the changes to “" + document.get().name() + "”?",
                        "They will be lost otherwise.",
                        Dialogs.Choice.usual("Save", () -> editor.inTurn(() -> save(afterSaving))),
                        Dialogs.Choice.other("Discard", action),
                        Dialogs.Choice.CANCEL);
            } else {
                action.run();
            }
        });
    }

    private void open(Path given, BiConsumer<Readers.Steps, Consumer<Loaded>> read) {
        Path file = given.toAbsolutePath().normalize();
        String name = String.valueOf(file.getFileName());
        Readers.Steps steps = stepsOfOpening(name);
        steps.run(
                progress -> FileStamp.of(file),
                stamp -> read.accept(steps, loaded -> load(name, progress -> prepare(file, new Read(stamp, loaded)))));
    }

    private Opened prepare(Path file, Read read) {
        settings.addRecent(file);
        new DialogFolders(settings).moveTo(file);
        Document opened = read.loaded.sceneFile()
                ? documentAt(file, read.stamp)
                : Document.unsaved(String.valueOf(file.getFileName()), file.getParent());
        return prepare(read.loaded.scene(), read.loaded.warnings(), opened, true);
    }

    private static Document documentAt(Path file, FileStamp stamp) {
        return new Document(String.valueOf(file.getFileName()), file, file.getParent(), stamp);
    }

    private Opened prepare(Scene scene, List<String> warnings, Document source, boolean saved) {
        return new Opened(
                EditorState.opening(scene, saved),
                scene.cameraOrOverview(view.viewport.get().aspect()),
                source,
                warnings);
    }

    private void load(String name, Job.Work<Opened> work) {
        load(name, work, () -> {});
    }

    private void load(String name, Job.Work<Opened> work, Runnable afterwards) {
        stepsOfOpening(name).run(work, opened -> {
            showOverlaps.set(false);
            view.camera.set(opened.view);
            storedView = opened.view;
            storedCamera = opened.state.scene().camera();
            document.set(opened.document);
            editor.open(opened.state);
            Scene scene = opened.state.scene();
            if (scene.camera() == null && scene.objects().size() == 0) {
                editor.queue().submit(() -> new Navigator(view).frameFromAbove(scene.underlayBounds()));
            }
            dialogs.warn("Opened " + name + ", with warnings", opened.warnings);
            editor.queue().submit(afterwards);
        });
    }

    private Readers.Steps stepsOfOpening(String name) {
        return new Readers.Steps(tasks, "Opening " + name, "Could not open " + name, opening);
    }

    private void save(Runnable afterwards) {
        Path file = document.get().file();
        if (file == null) {
            saveAs(afterwards);
            return;
        }
        FileStamp now = FileStamp.of(file);
        if (now.equals(document.get().stamp()) || now.equals(FileStamp.ABSENT)) {
            write(file, afterwards);
        } else if (document.get().stamp().equals(FileStamp.ABSENT)) {
            dialogs.ask(
                    "Replace “" + file.getFileName() + "” with the recovered scene?",
                    "Anything saved to that file from elsewhere since it was opened would be lost.",
                    Dialogs.Choice.usual("Replace", () -> write(file, afterwards)),
                    Dialogs.Choice.other("Save As…", () -> saveAs(afterwards)),
                    Dialogs.Choice.CANCEL);
        } else {
            dialogs.ask(
                    "“" + file.getFileName() + "” has changed on disk",
                    "It may hold changes that are not in this window. Replacing it loses them.",
                    Dialogs.Choice.usual("Save As…", () -> saveAs(afterwards)),
                    Dialogs.Choice.other("Replace", () -> write(file, afterwards)),
                    Dialogs.Choice.CANCEL);
        }
    }

    private void saveAs(Runnable afterwards) {
        prompts.toSave("Scene", "json", document.get().stem() + ".skewer.json")
                .ifPresent(file -> write(file, afterwards));
    }

    private void write(Path file, Runnable afterwards) {
        String name = String.valueOf(file.getFileName());
        tasks.run(
                "Saving " + name,
                "Could not save. Your changes are still here.",
                progress -> SceneFiles.hasComments(file),
                commented -> {
                    if (commented) {
                        dialogs.ask(
                                "“" + name + "” has comments",
                                "Saving over it would lose them. A field of your own, such as \"comment\", is kept.",
                                Dialogs.Choice.usual("Save As…", () -> saveAs(afterwards)),
                                Dialogs.Choice.other("Drop the Comments", () -> replace(file, afterwards)),
                                Dialogs.Choice.CANCEL);
                    } else {
                        replace(file, afterwards);
                    }
                });
    }

    private void replace(Path file, Runnable afterwards) {
        editor.inTurn(() -> {
            Scene scene = editor.state().committed().scene();
            Camera camera = view.camera.get();
            Scene stored = scene.withCamera(camera.equals(storedView) ? storedCamera : camera);
            Path folder = document.get().folder();
            String name = String.valueOf(file.getFileName());
            tasks.run(
                    "Saving " + name,
                    "Could not save. Your changes are still here.",
                    progress -> {
                        SceneFiles.save(stored, file, folder, progress);
                        return FileStamp.of(file);
                    },
                    stamp -> {
                        settings.addRecent(file);
                        storedView = camera;
                        storedCamera = stored.camera();
                        document.set(new Document(name, file, folder, stamp));
                        editor.markSaved(scene);
                        saySaved(name);
                        editor.queue().submit(afterwards);
                    });
        });
    }

    private void saySaved(String name) {
        String refused = editor.draft().problem.get();
        if (refused.isEmpty()) {
            editor.say("Saved " + name);
        } else {
            editor.complain("Saved " + name + " without the value that was refused. " + refused);
        }
    }
}
