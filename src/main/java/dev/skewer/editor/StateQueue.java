package dev.skewer.editor;

import dev.skewer.concurrent.Signal;
import dev.skewer.concurrent.Threads;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;

/**
 * Applies changes to the editor's state in order, off the interface's thread.
 *
 * <p>The caller waits a moment for each, so a small edit has landed when the call returns. A large one lands later, and
 * the window goes on answering meanwhile.
 */
final class StateQueue {
    private static final long PATIENCE_MILLIS = 30;

    private final Threads threads;
    private final Signal<EditorState> published;
    private final Signal<String> busyWith = new Signal<>("");

    private final AtomicInteger unfinished = new AtomicInteger();

    private volatile EditorState newest;

    StateQueue(Threads threads, Signal<EditorState> published) {
        this.threads = threads;
        this.published = published;

        this.newest = published.get();
    }

    Signal<String> busyWith() {
        return busyWith;
    }

    boolean isIdle() {
        return unfinished.get() == 0;
    }

    /** Queues {@code change} and waits a moment for it. {@code afterwards} runs on the interface's thread in any case. */
    void submit(String name, UnaryOperator<EditorState> change, Runnable afterwards) {
        boolean behindOthers = !isIdle();
        CountDownLatch done = post(change, afterwards);
        try {
            if (done.await(behindOthers ? 0 : PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
                published.set(newest);
            } else if (busyWith.get().isEmpty()) {
                busyWith.set(name);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Queues {@code change} without waiting. */
    CountDownLatch post(UnaryOperator<EditorState> change, Runnable afterwards) {
        CountDownLatch done = new CountDownLatch(1);
        unfinished.incrementAndGet();
        threads.edits().execute(() -> {
            try {
                newest = change.apply(newest);
            } finally {
                unfinished.decrementAndGet();
                done.countDown();
                threads.ui().execute(() -> publish(afterwards));
            }
        });
        return done;
    }

    private void publish(Runnable afterwards) {
        published.set(newest);
        if (isIdle()) {
            busyWith.set("");
        }
        afterwards.run();
    }
}
