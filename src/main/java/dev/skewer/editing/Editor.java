package dev.skewer.editing;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.CommandQueue;
import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.jobs.Threads;
import dev.skewer.geometry.Transform;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The open document. Every command takes its turn in one {@link CommandQueue}, and every change enters through {@link
 * #edit}. Views follow {@link #states}.
 */
public final class Editor {
    private final Threads threads;
    private final CommandQueue queue;
    private final Draft draft = new Draft();
    private final Signal<EditorState> states = Signal.byIdentity(EditorState.opening(Scene.EMPTY, true));
    private final Signal<Notice> notices = Signal.byIdentity(new Notice("", false));
    private final Signal<Boolean> addsToOption = new Signal<>(true);
    private final Previews previews;
    private boolean compacting;

    /** A passing message for the status bar. */
    public record Notice(String text, boolean problem) {}

    public Editor(Threads threads) {
        this.threads = threads;
        this.queue = new CommandQueue(threads);
        this.previews = new Previews(threads, states, this::complain);
        states.listen(this::compactIndexIfFragmented);
    }

    /** The state after the last command that finished. A command reads it in its turn; at other times it is only to be drawn. */
    public EditorState state() {
        return states.get();
    }

    public Signal<EditorState> states() {
        return states;
    }

    /** How far the selection has been dragged from where the committed scene has it. */
    public Signal<Transform> motion() {
        return previews.motion;
    }

    /** Whether a preview that was asked for is still being worked out. */
    public Signal<Boolean> previewIsLate() {
        return previews.late;
    }

    public Signal<Notice> notices() {
        return notices;
    }

    public CommandQueue queue() {
        return queue;
    }

    public Draft draft() {
        return draft;
    }

    public Threads threads() {
        return threads;
    }

    public boolean isIdle() {
        return queue.isIdle() && previews.isIdle();
    }

    public void say(String text) {
        notices.set(new Notice(text, false));
    }

    public void complain(String text) {
        notices.set(new Notice(text, true));
    }

    /** Runs a command of the user's once all earlier ones have finished, and what is typed in a field has been applied. */
    public void inTurn(Runnable command) {
        draft.apply();
        queue.submit(command);
    }

    /** Replaces the document and its history. */
    public void open(EditorState opened) {
        inTurn(() -> publish(opened));
    }

    /** Makes one step of the history, and ends any preview. An edit that leaves the document as it is adds no step. */
    public void edit(String name, Edit edit) {
        edit(name, edit, () -> {});
    }

    /** As {@link #edit(String, Edit)}; {@code made} runs next, unless the edit was refused or cancelled. */
    public void edit(String name, Edit edit, Runnable made) {
        edit(name, edit, made, this::complain);
    }

    /** As {@link #edit(String, Edit, Runnable)}, but the reason for a {@link UserError} goes to {@code refused}. */
    public void edit(String name, Edit edit, Runnable made, Consumer<String> refused) {
        Edit whole = addsToOption.get() ? OtherOptions.excludedFromNew(edit) : edit;
        step(
                name,
                state -> {
                    Snapshot after = Validity.apply(whole, state.committed(), state.committedPicker());
                    return after.with(
                            OtherOptions.following(state.committed().scene(), after.scene(), state.committedPicker()));
                },
                made,
                refused);
    }

    /** Makes a step that changes the options, or what is in which. What comes or goes by that is neither new nor deleted, so nothing follows it. */
    public void editOptions(String name, Edit edit) {
        stepAsItIs(name, edit);
    }

    private void stepAsItIs(String name, Edit edit) {
        step(name, state -> edit.apply(state.committed()).pruned(), () -> {}, this::complain);
    }

    /** Whether what is added to a scene with options is in the current one only. */
    public Signal<Boolean> addsToOption() {
        return addsToOption;
    }

    private void step(String name, Function<EditorState, Snapshot> next, Runnable made, Consumer<String> refused) {
        change(
                name,
                state -> {
                    Snapshot before = state.committed();
                    Snapshot after = next.apply(state);
                    return after.scene().equals(before.scene())
                            ? state.settledAt(after.with(before.scene()), state.history())
                            : state.settledAt(after, state.history().plus(new History.Step(name, before, after)));
                },
                made,
                refused);
    }

    /** As {@link #edit(String, Edit)}, for one that only moves the selection. A large one is drawn there before the edit is made. */
    public void move(String name, Transform worldMotion, Edit move) {
        inTurn(() -> {
            previews.anticipate(worldMotion);
            edit(name, move);
        });
    }

    public void select(Selection selection) {
        select(old -> selection);
    }

    public void select(UnaryOperator<Selection> change) {
        choose(snapshot -> snapshot.with(change.apply(snapshot.selection())));
    }

    /** Changes only what is selected, or which whole the user is in. Unlike an edit, it sees open instances as they are. */
    public void choose(Edit choice) {
        stepAsItIs("Selecting", choice);
    }

    public void undo() {
        change(
                "Undo",
                state -> state.history()
                        .nextUndo()
                        .map(step ->
                                state.settledAt(step.before(), state.history().back()))
                        .orElse(state),
                () -> {},
                this::complain);
    }

    public void redo() {
        change(
                "Redo",
                state -> state.history()
                        .nextRedo()
                        .map(step ->
                                state.settledAt(step.after(), state.history().forward()))
                        .orElse(state),
                () -> {},
                this::complain);
    }

    /** Shows what {@code edit} would do, in place of any earlier preview, until the next edit or {@link #endPreview}. */
    public void preview(Edit edit) {
        inTurn(() -> previews.show(edit));
    }

    /** Previews {@code move}. The view follows {@link #motion} at once; the state follows when it can. */
    public void previewMotion(Transform worldMotion, Edit move) {
        inTurn(() -> {
            // A part moves in every instance, which no one transform can show.
            if (state().committed().openInstances().isEmpty()) {
                previews.showMotion(worldMotion, move);
            } else {
                previews.show(move);
            }
        });
    }

    public void endPreview() {
        queue.submit(previews::end);
    }

    public void markSaved(Scene scene) {
        queue.submit(() -> states.set(state().withSaved(scene)));
    }

    private void change(String name, UnaryOperator<EditorState> change, Runnable made, Consumer<String> refused) {
        inTurn(() -> {
            EditorState before = state().withPreview(null);
            // The last preview stays on screen until the edit replaces it.
            previews.freeze();
            queue.submit(
                    name,
                    progress -> {
                        EditorState after = change.apply(before);
                        Job.checkCancelled();
                        return after;
                    },
                    after -> {
                        publish(after);
                        made.run();
                    },
                    error -> refused.accept(error.reason()));
            endPreview();
        });
    }

    private void publish(EditorState next) {
        previews.freeze();
        states.set(next);
        previews.end();
    }

    private void compactIndexIfFragmented(EditorState state) {
        if (!compacting && state.committedPicker().isFragmented()) {
            compacting = true;
            new LatestJob<ScenePicker>(
                            threads, fresh -> queue.submitLast(() -> adopt(fresh, state.document())), threads::alert)
                    .request(progress -> state.committedPicker().compacted());
        }
    }

    private void adopt(ScenePicker fresh, int document) {
        EditorState before = state();
        if (before.document() == document) {
            queue.submit(
                    "Indexing",
                    progress -> fresh.update(before.committed().objects()),
                    picker -> states.set(state().withPicker(picker)));
        }
        queue.submit(() -> compacting = false);
    }
}
