package dev.skewer.editor;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.concurrent.Signal;
import dev.skewer.concurrent.Threads;
import dev.skewer.geometry.Transform;
import dev.skewer.scene.Refusal;
import dev.skewer.scene.Scene;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The open document. Every change enters through {@link #edit}; views follow {@link #states}. */
public final class Editor {

    private final Threads threads;
    private final Signal<EditorState> states = Signal.byIdentity(EditorState.opening(Scene.EMPTY, true));
    private final Signal<Transform> motion = Signal.byIdentity(Transform.IDENTITY);
    private final Signal<Notice> notices = Signal.byIdentity(new Notice("", false));
    private final StateQueue queue;
    private final AtomicInteger previews = new AtomicInteger();
    private final AtomicInteger cancellations = new AtomicInteger();
    private boolean compacting;

    /** A passing message for the status bar. */
    public record Notice(String text, boolean problem) {}

    public Editor(Threads threads) {
        this.threads = threads;
        this.queue = new StateQueue(threads, states);
        states.listen(this::compactIndexIfWorn);
    }

    public EditorState state() {
        return states.get();
    }

    public Signal<EditorState> states() {
        return states;
    }

    /** How far the selection has been dragged from where the committed scene has it. */
    public Signal<Transform> motion() {
        return motion;
    }

    public Signal<Notice> notices() {
        return notices;
    }

    /** The name of an edit that is taking a while, or an empty string. */
    public Signal<String> busyWith() {
        return queue.busyWith();
    }

    public Threads threads() {
        return threads;
    }

    public boolean isIdle() {
        return queue.isIdle();
    }

    public void say(String text) {
        notices.set(new Notice(text, false));
    }

    public void complain(String text) {
        notices.set(new Notice(text, true));
    }

    /** Replaces the document and its history. This cannot be cancelled: the window's file has changed with it. */
    public void open(EditorState opened) {
        cancel();
        queue.submit("Opening", state -> opened, () -> {});
    }

    /** Makes one step of the history, and ends any preview. An edit that leaves the document as it is adds no step. */
    public void edit(String name, Edit edit) {
        edit(name, edit, this::complain);
    }

    /** As {@link #edit(String, Edit)}, but the reason for a {@link Refusal} goes to {@code refused}. */
    public void edit(String name, Edit edit, Consumer<String> refused) {
        settle(name, state -> {
            Snapshot before = state.committed();
            Snapshot after = attempt(before, edit, refused);
            return after.scene().equals(before.scene())
                    ? state.settledAt(before.with(after.selection()), state.history())
                    : state.settledAt(after, state.history().plus(new History.Step(name, before, after)));
        });
    }

    public void select(Selection selection) {
        edit("Selecting", snapshot -> snapshot.with(selection));
    }

    public void select(UnaryOperator<Selection> change) {
        edit("Selecting", snapshot -> snapshot.with(change.apply(snapshot.selection())));
    }

    /** Shows what {@code edit} would do, in place of any earlier preview, until the next edit or {@link #endPreview}. */
    public void preview(Edit edit) {
        queue.submit("Previewing", latestPreview(edit, false), () -> {});
    }

    /** Previews a move of the selection. The view follows {@link #motion} at once; the state follows when it can. */
    public void previewMotion(Transform worldMotion, Edit move) {
        motion.set(worldMotion);
        queue.post(latestPreview(move, true), () -> {});
    }

    public void endPreview() {
        settle("Cancelling", state -> state.settledAt(state.committed(), state.history()));
    }

    public void undo() {
        settle("Undo", state -> state.history()
                .nextUndo()
                .map(step -> state.settledAt(step.before(), state.history().back()))
                .orElse(state));
    }

    public void redo() {
        settle("Redo", state -> state.history()
                .nextRedo()
                .map(step -> state.settledAt(step.after(), state.history().forward()))
                .orElse(state));
    }

    public void markSaved(Scene scene) {
        queue.submit("Saving", state -> state.withSaved(scene), () -> {});
    }

    /** Runs {@code action} on the interface's thread once every edit asked for so far has landed. */
    public void afterEdits(Runnable action) {
        queue.post(state -> state, action);
    }

    /** Drops the edits that have not landed yet. */
    public void cancel() {
        cancellations.incrementAndGet();
        endPreview();
    }

    @SuppressWarnings("ReferenceEquality") // A newer drag has its own transform, which must stay.
    private void settle(String name, UnaryOperator<EditorState> change) {
        previews.incrementAndGet();
        Transform ended = motion.get();
        int epoch = cancellations.get();
        UnaryOperator<EditorState> unlessCancelled = state -> {
            EditorState next = epoch == cancellations.get() ? change.apply(state) : state;
            return epoch == cancellations.get() ? next : state;
        };
        queue.submit(name, unlessCancelled, () -> motion.update(now -> now == ended ? Transform.IDENTITY : now));
    }

    private UnaryOperator<EditorState> latestPreview(Edit edit, boolean asMotion) {
        int ticket = previews.incrementAndGet();
        return state -> ticket == previews.get()
                ? state.previewing(attempt(state.committed(), edit, this::complain), asMotion)
                : state;
    }

    private Snapshot attempt(Snapshot before, Edit edit, Consumer<String> refused) {
        try {
            Snapshot after = edit.apply(before);
            Validity.require(before.objects(), after.objects());
            return after.pruned();
        } catch (Refusal refusal) {
            threads.ui().execute(() -> refused.accept(refusal.reason()));
            return before;
        }
    }

    private void compactIndexIfWorn(EditorState state) {
        if (!compacting && state.picker().isFragmented()) {
            compacting = true;
            threads.background().execute(() -> {
                ScenePicker fresh = state.picker().compacted();
                queue.post(newest -> newest.withPicker(fresh), () -> compacting = false);
            });
        }
    }
}
