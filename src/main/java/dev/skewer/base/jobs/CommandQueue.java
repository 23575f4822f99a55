package dev.skewer.base.jobs;

import dev.skewer.base.UserError;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Runs a window's commands one at a time, so that each sees all that the one before did, however long that took.
 *
 * <p>A command runs on the interface's thread, and may hand slow work to the worker. What it submits runs next, ahead of
 * all that was waiting. So the order never depends on speed: it is that of a machine on which nothing takes time. Use it
 * from the interface's thread only.
 */
public final class CommandQueue {
    private final Threads threads;
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final Deque<Runnable> followUps = new ArrayDeque<>();
    private final Signal<Optional<Job<?>>> running = new Signal<>(Optional.empty());
    private boolean inCommand;
    private boolean onWorker;

    public CommandQueue(Threads threads) {
        this.threads = threads;
    }

    /** The job that the worker is doing. Cancelling it leaves what waits behind it. */
    public Signal<Optional<Job<?>>> running() {
        return running;
    }

    public boolean isIdle() {
        return !inCommand && !onWorker && waiting.isEmpty();
    }

    /** Runs {@code command} in its turn: at once if nothing is under way. */
    public void submit(Runnable command) {
        (inCommand ? followUps : waiting).add(command);
        advance();
    }

    /** As {@link #submit(Runnable)}, but behind all that is waiting even when a command submits it. */
    public void submitLast(Runnable command) {
        waiting.add(command);
        advance();
    }

    /** Runs {@code work} on the worker in its turn, and then {@code done} or {@code failed}, unless it was cancelled. No command comes between. */
    public <T> void submit(String title, Job.Work<T> work, Consumer<T> done, Consumer<UserError> failed) {
        submit(() -> {
            Job<T> job = new Job<>(title, work);
            onWorker = true;
            running.set(Optional.of(job));
            threads.worker().execute(() -> {
                Job.Outcome<T> outcome = job.run();
                threads.ui().execute(() -> {
                    onWorker = false;
                    waiting.addFirst(() -> outcome.tell(done, failed));
                    advance();
                });
            });
        });
    }

    /** The same for work that is not expected to fail. If it does, the user gets a dialog. */
    public <T> void submit(String title, Job.Work<T> work, Consumer<T> done) {
        submit(title, work, done, threads::alert);
    }

    private void advance() {
        if (inCommand) {
            return;
        }
        try {
            while (!onWorker && !waiting.isEmpty()) {
                run(waiting.remove());
            }
        } finally {
            if (!onWorker) {
                running.set(Optional.empty());
                // Only a command that threw leaves others waiting.
                if (!waiting.isEmpty()) {
                    threads.ui().execute(this::advance);
                }
            }
        }
    }

    private void run(Runnable command) {
        inCommand = true;
        try {
            command.run();
        } finally {
            inCommand = false;
            while (!followUps.isEmpty()) {
                waiting.addFirst(followUps.removeLast());
            }
        }
    }
}
