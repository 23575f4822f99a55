package dev.skewer.editor;

import dev.skewer.concurrent.Cancellation;
import dev.skewer.concurrent.LatestJob;
import dev.skewer.concurrent.Signal;
import dev.skewer.concurrent.Threads;
import dev.skewer.geometry.Transform;
import dev.skewer.scene.Refusal;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Shows what a gesture in progress would do. A preview changes nothing, so it holds up no command: it is worked out in the
 * background, and only the newest one matters.
 */
final class Previews {
    /** The view shows a move from its motion alone, so the edit of a larger selection waits until the pointer rests. */
    private static final int MOST_MOVED_AT_EACH_STEP = 5000;

    private static final long REST_NANOS = 500_000_000;

    final Signal<Transform> motion = Signal.byIdentity(Transform.IDENTITY);
    final Signal<Boolean> late = new Signal<>(false);

    private final Signal<EditorState> states;
    private final Consumer<String> refused;
    private final LatestJob<Runnable> job;

    /** Counts the gestures that have ended, so that a preview can tell whether its own has. */
    private final AtomicInteger ended = new AtomicInteger();

    Previews(Threads threads, Signal<EditorState> states, Consumer<String> refused) {
        this.states = states;
        this.refused = refused;
        this.job = new LatestJob<>(threads, Runnable::run);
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

    /** Stops working on previews, and leaves the one that is shown. */
    void freeze() {
        ended.incrementAndGet();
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
        int gesture = ended.get();
        BooleanSupplier hasEnded = () -> ended.get() != gesture;
        job.request(progress -> {
            boolean stillMoving = onlyMoves
                    && base.committedSelected().members().size() > MOST_MOVED_AT_EACH_STEP
                    && !comesToRest(hasEnded);
            Runnable outcome = stillMoving
                    ? () -> states.update(EditorState::startingToMove)
                    : Cancellation.during(hasEnded, () -> workOut(base, edit, onlyMoves));
            return () -> {
                if (!hasEnded.getAsBoolean()) {
                    late.set(!onlyMoves && job.isOutdated());
                    outcome.run();
                }
            };
        });
    }

    /** Waits until no newer preview has been asked for in a while, and returns false if one is. */
    private boolean comesToRest(BooleanSupplier hasEnded) {
        long deadline = System.nanoTime() + REST_NANOS;
        while (!job.isOutdated() && !hasEnded.getAsBoolean() && System.nanoTime() < deadline) {
            LockSupport.parkNanos(REST_NANOS / 50);
        }
        return !job.isOutdated() && !hasEnded.getAsBoolean();
    }

    private Runnable workOut(EditorState base, Edit edit, boolean onlyMoves) {
        try {
            EditorState.Preview preview = base.previewOf(Validity.apply(edit, base.committed()), onlyMoves);
            return () -> states.update(state -> state.withPreview(preview));
        } catch (Refusal refusal) {
            return () -> {
                removeFromState();
                refused.accept(refusal.reason());
            };
        }
    }
}
