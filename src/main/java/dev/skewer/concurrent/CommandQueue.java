package dev.skewer.concurrent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;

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
    private final Signal<Optional<Running>> running = new Signal<>(Optional.empty());
    private boolean inCommand;
    private boolean onWorker;

    /** The work that the worker is doing. */
    public static final class Running implements Progress {
        private final String title;
        private volatile double share = UNKNOWN;
        private volatile boolean cancelled;

        private Running(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        public double share() {
            return share;
        }

        /** Stops this work, and leaves what waits behind it. */
        public void cancel() {
            cancelled = true;
        }

        @Override
        public void report(double done) {
            share = done;
            if (cancelled) {
                throw new CancellationException();
            }
        }
    }

    public CommandQueue(Threads threads) {
        this.threads = threads;
    }

    public Signal<Optional<Running>> running() {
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

    /** Runs {@code work} on the worker in its turn, and then {@code done} unless it was cancelled. No command comes between. */
    public <T> void submit(String title, Function<Progress, T> work, Consumer<T> done) {
        submit(() -> {
            Running job = new Running(title);
            onWorker = true;
            running.set(Optional.of(job));
            threads.worker().execute(() -> perform(job, work, done));
        });
    }

    private <T> void perform(Running job, Function<Progress, T> work, Consumer<T> done) {
        Runnable outcome = () -> {};
        try {
            T result = Cancellation.during(() -> job.cancelled, () -> work.apply(job));
            outcome = () -> done.accept(result);
        } catch (CancellationException cancelled) {
            // The user asked for this, and all is as it was.
        } finally {
            Runnable next = outcome;
            threads.ui().execute(() -> {
                onWorker = false;
                waiting.addFirst(next);
                advance();
            });
        }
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
