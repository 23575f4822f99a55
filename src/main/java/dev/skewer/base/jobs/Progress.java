package dev.skewer.base.jobs;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;

/** Lets long work say how far it is, and be cancelled. */
@FunctionalInterface
public interface Progress {
    Progress NONE = share -> {};

    /** The share to report when it is not known. */
    double UNKNOWN = -1;

    /**
     * Reports the share done, from 0 to 1, or {@link #UNKNOWN}. Cheap enough to call often.
     *
     * @throws CancellationException if the work is not wanted any more
     */
    void report(double share);

    /** Waits for work on another thread, and can be cancelled meanwhile. */
    default void waitFor(Future<?> work) {
        while (!work.isDone()) {
            report(UNKNOWN);
            Job.pause(Duration.ofMillis(5));
        }
    }
}
