package dev.skewer.editor;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import dev.skewer.scene.Scene;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * All that the editor knows at one moment, as an immutable value.
 *
 * @param document differs for each document that is opened
 * @param committed the last step of the history
 * @param committedSelected the selection of {@code committed}
 * @param current what the user sees and picks: {@code committed}, or the preview of a gesture in progress
 * @param selected the selection of {@code current}
 * @param moving whether that preview only moves the selection, by {@link Editor#motion}
 * @param picker picks {@code current}
 * @param saved the scene that is on disk; null if none is
 */
public record EditorState(
        int document,
        Snapshot committed,
        ResolvedSelection committedSelected,
        Snapshot current,
        ResolvedSelection selected,
        boolean moving,
        ScenePicker picker,
        History history,
        @Nullable Scene saved) {
    private static final AtomicInteger DOCUMENTS = new AtomicInteger();

    /** A scene with nothing selected and nothing to undo. Builds the index, so it is slow on a large scene. */
    public static EditorState opening(Scene scene, boolean saved) {
        Snapshot start = new Snapshot(scene, Selection.NONE);
        ResolvedSelection selected = ResolvedSelection.of(start);
        ScenePicker picker = ScenePicker.of(scene.objects());
        return new EditorState(
                DOCUMENTS.incrementAndGet(),
                start,
                selected,
                start,
                selected,
                false,
                picker,
                History.EMPTY,
                saved ? scene : null);
    }

    public Scene scene() {
        return current.scene();
    }

    public Hierarchy objects() {
        return current.objects();
    }

    public Selection selection() {
        return current.selection();
    }

    public Optional<Placed> active() {
        return selection().active().map(objects()::get);
    }

    @SuppressWarnings("ReferenceEquality") // Undo returns to the very scene that was saved.
    public boolean hasUnsavedChanges() {
        return committed.scene() != saved;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isPreviewing() {
        return current != committed;
    }

    /** Whether a click can select the object: it exists and is not locked. */
    public boolean isClickable(String id) {
        Placed placed = objects().find(id);
        return placed != null && !placed.frozen();
    }

    @SuppressWarnings(
            "ReferenceEquality") // Views redraw when the reach is another object, so an unchanged one is kept.
    EditorState settledAt(Snapshot snapshot, History steps) {
        boolean unchanged = snapshot.objects() == committed.objects()
                && snapshot.selection().equals(committed.selection());
        ResolvedSelection next = unchanged ? committedSelected : ResolvedSelection.of(snapshot);
        return new EditorState(
                document, snapshot, next, snapshot, next, false, picker.update(snapshot.objects()), steps, saved);
    }

    EditorState previewing(Snapshot preview, boolean asMotion) {
        return new EditorState(
                document,
                committed,
                committedSelected,
                preview,
                ResolvedSelection.of(preview),
                asMotion,
                picker.update(preview.objects()),
                history,
                saved);
    }

    EditorState withPicker(ScenePicker other) {
        return new EditorState(
                document,
                committed,
                committedSelected,
                current,
                selected,
                moving,
                other.update(objects()),
                history,
                saved);
    }

    EditorState withSaved(Scene onDisk) {
        return new EditorState(
                document, committed, committedSelected, current, selected, moving, picker, history, onDisk);
    }
}
