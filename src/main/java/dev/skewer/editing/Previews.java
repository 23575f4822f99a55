package dev.skewer.editing;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.jobs.Threads;
import dev.skewer.geometry.Transform;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Shows what a gesture in progress would do. A preview changes nothing, so it holds up no command: it is worked out in the
 * background, and only the newest one matters.
 */
final class Previews {
    /** The view shows a move from its motion alone, so the edit of a larger selection waits until the pointer rests. */
    private static final int MAX_MOVED_AT_EACH_STEP = 5000;

    private static final Duration REST = Duration.ofMillis(500);
    private static final int REST_STEPS = 50;

    final Signal<Transform> motion = Signal.byIdentity(Transform.IDENTITY);
    final Signal<Boolean> late = new Signal<>(false);

    private final Signal<EditorState> states;

    private final LatestJob<Runnable> job;

    Previews(Threads threads, Signal<EditorState> states, Consumer<String> refused) {
        this.states = states;
        this.job = new LatestJob<>(threads, Runnable::run, error -> {
            late.set(false);
            removeFromState();
            refused.accept(error.reason());
        });
    }

    boolean isIdle() {
        return job.isIdle();
    }

    void show(Edit edit) {
        late.set(true);
        request(edit, false);
    }

    void showMotion(Transform worldMotion, Edit move) {
        motion.set(worldMotion);
        request(move, true);
    }

    /** Has the view show a move of the selection at once, if the edit will take a while. */
    void anticipate(Transform worldMotion) {
        if (states.get().committedSelected().moving().size() > MAX_MOVED_AT_EACH_STEP) {
            motion.set(worldMotion);
        }
    }

    /** Stops working on previews, and leaves the one that is shown. */
    void freeze() {
        job.cancel();
        late.set(false);
    }

    void end() {
        freeze();
        removeFromState();
        motion.set(Transform.IDENTITY);
    }

    private void removeFromState() {
        states.update(state -> state.isPreviewing() ? state.withPreview(null) : state);
    }

    private void request(Edit edit, boolean onlyMoves) {
        EditorState base = states.get();
        job.requestNext(progress -> {
            if (onlyMoves && base.committedSelected().members().size() > MAX_MOVED_AT_EACH_STEP && !comesToRest()) {
                return () -> states.update(EditorState::startingToMove);
            }
            EditorState.Preview preview =
                    base.previewOf(Validity.apply(edit, base.committed(), base.committedPicker()), onlyMoves);
            return () -> {
                late.set(!onlyMoves && job.isOutdated());
                states.update(state -> state.withPreview(preview));
            };
        });
    }

    /** Waits until no newer preview has been asked for in a while, and returns false if one is. */
    private boolean comesToRest() {
        for (int step = 0; step < REST_STEPS && !job.isOutdated(); step++) {
            Job.pause(REST.dividedBy(REST_STEPS));
        }
        return !job.isOutdated();
    }
}
