package dev.skewer.ui;

import dev.skewer.base.jobs.Threads;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;

/** Counts all the work that a window hands to its threads, whichever panel or card asks for it. */
final class JobCount {
    private final AtomicLong begun = new AtomicLong();
    private final AtomicLong ended = new AtomicLong();

    /** A job hands its result to the interface's thread before it ends, so the count has no gap between the two. */
    Threads counting(Threads threads) {
        return new Threads(counting(threads.ui()), counting(threads.worker()), counting(threads.background()));
    }

    long ended() {
        return ended.get();
    }

    /** Whether no work is under way, and none has been since {@link #ended} returned {@code mark}. */
    boolean noneSince(long mark) {
        return begun.get() == mark;
    }

    private Executor counting(Executor executor) {
        return work -> {
            begun.incrementAndGet();
            executor.execute(() -> {
                try {
                    work.run();
                } finally {
                    ended.incrementAndGet();
                }
            });
        };
    }
}
