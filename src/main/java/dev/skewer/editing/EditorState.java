package dev.skewer.editing;

import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import java.lang.ref.SoftReference;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the editor knows at one moment, as an immutable value. */
public final class EditorState {
    private static final AtomicInteger DOCUMENTS = new AtomicInteger();

    /** What a gesture in progress would do. */
    record Preview(IndexedSnapshot result, boolean onlyMoves) {}

    /**
     * What belongs to the open document as a whole.
     *
     * @param saved the scene that is on disk; null if none is
     * @param chosenCamera the id of the named camera that was selected last
     * @param replaced what the last change to the objects replaced, so that undoing a large one needs no new index
     */
    private record Open(
            int document,
            @Nullable Scene saved,
            @Nullable String chosenCamera,
            SoftReference<@Nullable IndexedSnapshot> replaced) {}

    private final IndexedSnapshot committed;
    private final @Nullable Preview preview;
    private final History history;
    private final Open open;

    private EditorState(IndexedSnapshot committed, @Nullable Preview preview, History history, Open open) {
        this.committed = committed;
        this.preview = preview;
        this.history = history;
        this.open = open;
    }

    /** A scene with nothing selected and nothing to undo. Builds the index, so it is slow on a large scene. */
    public static EditorState opening(Scene scene, boolean saved) {
        return new EditorState(
                IndexedSnapshot.of(new Snapshot(scene, Selection.NONE)),
                null,
                History.EMPTY,
                new Open(DOCUMENTS.incrementAndGet(), saved ? scene : null, null, new SoftReference<>(null)));
    }

    /** A number that differs for each document that is opened. */
    public int document() {
        return open.document;
    }

    public History history() {
        return history;
    }

    /** The last step of the history. */
    public Snapshot committed() {
        return committed.snapshot();
    }

    public ResolvedSelection committedSelected() {
        return committed.selected();
    }

    /** What the user sees and picks: the committed snapshot, or the preview of a gesture in progress. */
    public Snapshot current() {
        return shown().snapshot();
    }

    public ResolvedSelection selected() {
        return shown().selected();
    }

    public ScenePicker picker() {
        return shown().picker();
    }

    public Scene scene() {
        return current().scene();
    }

    public Hierarchy objects() {
        return current().objects();
    }

    public Selection selection() {
        return current().selection();
    }

    public Storey storey() {
        return current().storey();
    }

    /** The id of the whole that the user has gone into. */
    public Optional<String> inside() {
        return Optional.ofNullable(current().inside());
    }

    /** What a click on this object or part takes. */
    public String wholeOf(String id) {
        return objects().contains(id) ? Wholes.taken(objects(), current().inside(), id) : id;
    }

    /** The walls that are drawn and can be edited, in no set order: those in a component only from inside it. */
    public Stream<Placed> walls() {
        Stream<Placed> parts = current().openInstances().stream()
                .flatMap(instance -> objects().assemblyOf(instance).orElseThrow().objects().stream()
                        .map(local -> local.asPartOf(instance)));
        return Stream.concat(objects().builtIds().stream().map(objects()::get), parts)
                .filter(placed -> placed.form().asWall().isPresent())
                .filter(Placed::shown)
                .filter(wall -> !wall.worldFromLocal().isSingular());
    }

    public Optional<Placed> active() {
        return selection().active().map(objects()::get);
    }

    /** The camera that camera commands act on: the one selected last, or before any was, the last in the scene. */
    public Optional<NamedCamera> currentCamera() {
        return Optional.ofNullable(open.chosenCamera)
                .flatMap(scene()::namedCamera)
                .or(() -> scene().cameras().stream().reduce((earlier, later) -> later));
    }

    @SuppressWarnings("ReferenceEquality") // Undo returns to the very scene that was saved.
    public boolean hasUnsavedChanges() {
        return committed().scene() != open.saved;
    }

    public boolean isPreviewing() {
        return preview != null;
    }

    /** Whether the preview only moves the selection, by {@link Editor#motion}. */
    public boolean moving() {
        return preview != null && preview.onlyMoves;
    }

    /** Whether a click can select the object: it exists and is not locked. */
    public boolean isClickable(String id) {
        Placed placed = objects().find(id);
        return placed != null && !placed.frozen();
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    EditorState settledAt(Snapshot snapshot, History steps) {
        Stream<NamedCamera> selected =
                snapshot
                        .selection()
                        .active()
                        .flatMap(id -> Sensors.cameraOf(snapshot.objects().get(id)))
                        .stream();
        String camera = Stream.concat(
                        snapshot.selection().elements().stream()
                                .flatMap(element -> element.cameraConcerned(snapshot.scene()).stream()),
                        selected)
                .reduce((earlier, later) -> later)
                .map(NamedCamera::id)
                .orElse(open.chosenCamera);
        IndexedSnapshot earlier = open.replaced.get();
        IndexedSnapshot nearest =
                earlier != null && earlier.snapshot().objects() == snapshot.objects() ? earlier : committed;
        SoftReference<@Nullable IndexedSnapshot> replaced =
                snapshot.objects() == committed().objects() ? open.replaced : new SoftReference<>(committed);
        return new EditorState(
                nearest.updatedTo(snapshot), null, steps, new Open(open.document, open.saved, camera, replaced));
    }

    Preview previewOf(Snapshot result, boolean onlyMoves) {
        return new Preview(committed.updatedTo(result), onlyMoves);
    }

    /** With a move under way, whose result is not worked out yet. */
    EditorState startingToMove() {
        return preview == null ? withPreview(new Preview(committed, true)) : this;
    }

    EditorState withPreview(@Nullable Preview next) {
        return new EditorState(committed, next, history, open);
    }

    public ScenePicker committedPicker() {
        return committed.picker();
    }

    EditorState withPicker(ScenePicker other) {
        return new EditorState(committed.withPicker(other), preview, history, open);
    }

    EditorState withSaved(Scene onDisk) {
        return new EditorState(
                committed, preview, history, new Open(open.document, onDisk, open.chosenCamera, open.replaced));
    }

    private IndexedSnapshot shown() {
        return preview == null ? committed : preview.result;
    }
}
