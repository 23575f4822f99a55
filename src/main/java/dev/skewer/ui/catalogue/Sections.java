package dev.skewer.ui.catalogue;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.catalogue.BuiltIns;
import dev.skewer.editing.catalogue.CameraItem;
import dev.skewer.editing.catalogue.FolderListing;
import dev.skewer.editing.catalogue.KitFolder;
import dev.skewer.editing.catalogue.SceneComponent;
import dev.skewer.formats.Settings;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.sensor.CameraType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiFunction;

/** What the catalogue lists. All of it is read in the background, and only while the panel shows. */
final class Sections {
    static final String CAMERAS = "Cameras";

    private static final FolderListing LOOKING = new FolderListing(List.of(), "Looking…");
    private static final FolderListing UNLISTED = new FolderListing(List.of(), "This folder could not be listed.");

    /** The scene's components, then the user's folders, the built-in things and the camera types. */
    final Signal<List<TileSection>> all = Signal.byIdentity(List.of());

    /** By component id. */
    final Signal<Map<String, Long>> counts = new Signal<>(Map.of());

    private final Editor editor;
    private final Settings settings;
    private final Job.Work<List<BuiltIns.Category>> readBuiltIns;
    private final BiFunction<KitFolder, Progress, FolderListing> listFolder;
    private final LatestJob<List<BuiltIns.Category>> readingBuiltIns;
    private final LatestJob<Map<String, Long>> counting;
    private final Map<Path, Watched> folders = new HashMap<>();
    private List<TileSection> builtIns = List.of();
    private List<CameraType> cameraTypes = List.of();
    private Hierarchy listed = Hierarchy.EMPTY;
    private CompletableFuture<Void> firstListing = new CompletableFuture<>();
    private boolean shown;

    /** Whether the last reading of the built-in things has ended, in a failure too. */
    private boolean builtInsRead;

    /** Each folder has a job of its own, so that one on a slow drive holds up no other. */
    private final class Watched {
        private final LatestJob<FolderListing> job = LatestJob.orElse(UNLISTED, editor.threads(), this::found);
        private FolderListing listing = LOOKING;

        private void found(FolderListing found) {
            listing = found;
            publish();
        }
    }

    Sections(
            Editor editor,
            Settings settings,
            Job.Work<List<BuiltIns.Category>> readBuiltIns,
            BiFunction<KitFolder, Progress, FolderListing> listFolder) {
        this.editor = editor;
        this.settings = settings;
        this.readBuiltIns = readBuiltIns;
        this.listFolder = listFolder;
        this.counting = LatestJob.orElse(Map.of(), editor.threads(), counts::set);
        this.readingBuiltIns = LatestJob.orElse(List.of(), editor.threads(), categories -> {
            builtIns = categories.stream()
                    .map(category -> TileSection.of(category.title(), category.items()))
                    .toList();
            builtInsRead = true;
            publish();
        });
        editor.states().listen(state -> followScene());
    }

    void setShown(boolean now) {
        shown = now;
        if (shown && builtIns.isEmpty()) {
            builtInsRead = false;
            readingBuiltIns.request(readBuiltIns);
        }
        followScene();
        lookAgain();
    }

    /** Finds the files that were added, changed or removed meanwhile. */
    void lookAgain() {
        if (shown) {
            KitFolder.allIn(settings).forEach(this::list);
            publish();
        }
    }

    void offer(List<CameraType> types) {
        if (!types.equals(cameraTypes)) {
            cameraTypes = types;
            publish();
        }
    }

    /** The folder at that path as it was added before, or else a new one. */
    KitFolder folderAt(Path path) {
        KitFolder fresh = KitFolder.at(path);
        return KitFolder.allIn(settings).stream()
                .filter(known -> known.path().equals(fresh.path()))
                .findFirst()
                .orElse(fresh);
    }

    void put(KitFolder folder) {
        folder.rememberIn(settings);
        // Until it is listed again, its old items would be placed at their old size.
        folders.remove(folder.path());
        list(folder);
        save();
    }

    void remove(KitFolder folder) {
        folder.forgetIn(settings);
        folders.remove(folder.path());
        save();
    }

    /** Done once every section has been listed, or has failed. */
    Future<?> whenListed() {
        return firstListing;
    }

    boolean isIdle() {
        return readingBuiltIns.isIdle()
                && counting.isIdle()
                && folders.values().stream().allMatch(folder -> folder.job.isIdle());
    }

    private void list(KitFolder folder) {
        folders.computeIfAbsent(folder.path(), path -> new Watched())
                .job
                .request(progress -> listFolder.apply(folder, progress));
    }

    /** At once, since a folder takes more setting up than a switch and a crash must not lose it. */
    void save() {
        publish();
        editor.queue()
                .submit(
                        "Saving the settings",
                        progress -> {
                            try {
                                settings.save();
                                return Optional.<String>empty();
                            } catch (UserError problem) {
                                return Optional.of("The catalogue could not be saved: " + problem.getMessage());
                            }
                        },
                        problem -> problem.ifPresent(editor::complain));
    }

    @SuppressWarnings("ReferenceEquality") // Comparing contents would cost as much as the work it saves.
    private void followScene() {
        Hierarchy objects = editor.state().committed().objects();
        if (shown && objects != listed) {
            boolean redefined = objects.components() != listed.components();
            listed = objects;
            counting.requestNext(progress -> objects.instanceCounts());
            if (redefined) {
                publish();
            }
        }
    }

    private void publish() {
        List<TileSection> sections = new ArrayList<>();
        if (!listed.components().isEmpty()) {
            sections.add(TileSection.of("In this scene", SceneComponent.allOf(listed.components())));
        }
        for (KitFolder folder : KitFolder.allIn(settings)) {
            Watched watched = folders.get(folder.path());
            sections.add(TileSection.of(folder, watched == null ? LOOKING : watched.listing));
        }
        sections.addAll(builtIns);
        if (!cameraTypes.isEmpty()) {
            sections.add(TileSection.of(
                    CAMERAS, cameraTypes.stream().map(CameraItem::of).toList()));
        }
        all.set(sections);
        if (builtInsRead && folders.values().stream().noneMatch(folder -> folder.listing.equals(LOOKING))) {
            firstListing.complete(null);
        } else if (firstListing.isDone()) {
            firstListing = new CompletableFuture<>();
        }
    }
}
