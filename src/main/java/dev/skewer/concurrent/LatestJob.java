package dev.skewer.concurrent;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Background work of which only the newest request matters. One job runs at a time; of those asked for meanwhile, all
 * but the last are dropped.
 */
public final class LatestJob<T> {
    private final Threads threads;
    private final Consumer<T> deliver;
    private @Nullable Function<Progress, T> waiting;
    private boolean running;
    private volatile boolean outdated;

    /** Results reach {@code deliver} on the interface's thread. */
    public LatestJob(Threads threads, Consumer<T> deliver) {
        this.threads = threads;
        this.deliver = deliver;
    }

    /** Asks for {@code job}. A running job that reports progress is cancelled; one that does not is still delivered. */
    public void request(Function<Progress, T> job) {
        waiting = job;
        outdated = true;
        startNext();
    }

    public boolean isIdle() {
        return !running;
    }

    /** Whether a newer request waits behind the one that is running. */
    public boolean isOutdated() {
        return outdated;
    }

    private void startNext() {
        Function<Progress, T> job = waiting;
        if (running || job == null) {
            return;
        }
        waiting = null;
        running = true;
        outdated = false;
        threads.background().execute(() -> run(job));
    }

    private void run(Function<Progress, T> job) {
        try {
            T result = job.apply(share -> {
                if (outdated) {
                    throw new CancellationException();
                }
            });
            threads.ui().execute(() -> deliver.accept(result));
        } catch (CancellationException superseded) {
            // The newer request starts below.
        } finally {
            threads.ui().execute(() -> {
                running = false;
                startNext();
            });
        }
    }
}
