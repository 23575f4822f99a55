package dev.skewer.base.jobs;

import dev.skewer.base.UserError;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs of which only the newest matters, one at a time. Of those asked for meanwhile, all but the last are dropped. Use it from the
 * interface's thread, where the results and failures arrive too.
 */
public final class LatestJob<T> {
    private final Threads threads;
    private final Consumer<T> done;
    private final Consumer<UserError> failed;
    private @Nullable Job<T> waiting;
    private @Nullable Job<T> running;
    private volatile boolean outdated;
    private boolean dropped;

    /** {@code failed} must tell the user, and take away any earlier result that would now pass for this one. */
    public LatestJob(Threads threads, Consumer<T> done, Consumer<UserError> failed) {
        this.threads = threads;
        this.done = done;
        this.failed = failed;
    }

    /** After a failure it delivers {@code nothing} in place of the earlier result, and the user gets a dialog. */
    public static <T> LatestJob<T> orElse(T nothing, Threads threads, Consumer<T> done) {
        return new LatestJob<>(threads, done, error -> {
            done.accept(nothing);
            threads.alert(error);
        });
    }

    /** Cancels the running job for this one. If that ends all the same, its result still arrives. */
    public void request(Job.Work<T> work) {
        if (running != null) {
            running.cancel();
        }
        requestNext(work);
    }

    /** Lets the running job end first, so that a steady drag sees results. */
    public void requestNext(Job.Work<T> work) {
        waiting = new Job<>("", work);
        outdated = true;
        startNext();
    }

    /** Nothing more arrives of what has been asked for. */
    public void cancel() {
        waiting = null;
        outdated = true;
        dropped = true;
        if (running != null) {
            running.cancel();
        }
    }

    public boolean isIdle() {
        return running == null;
    }

    /** Whether the running job has been cancelled, or a newer one waits. Any thread may ask. */
    public boolean isOutdated() {
        return outdated;
    }

    private void startNext() {
        Job<T> job = waiting;
        if (running != null || job == null) {
            return;
        }
        waiting = null;
        running = job;
        outdated = false;
        dropped = false;
        threads.background().execute(() -> {
            Job.Outcome<T> outcome = job.run();
            threads.ui().execute(() -> finish(outcome));
        });
    }

    private void finish(Job.Outcome<T> outcome) {
        try {
            if (!dropped) {
                outcome.tell(done, failed);
            }
        } finally {
            running = null;
            startNext();
        }
    }
}
