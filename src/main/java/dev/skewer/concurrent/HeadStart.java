package dev.skewer.concurrent;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Work that begins on a thread of its own before there is a queue to give it its turn, as a file's reading does at launch. */
public final class HeadStart<T> {
    private static final long REPORT_MILLIS = 20;

    private final FutureTask<T> task;
    private volatile double share = Progress.UNKNOWN;

    public interface Work<T> {
        T run(Progress progress) throws IOException;
    }

    private HeadStart(Work<T> work) {
        this.task = new FutureTask<>(() -> work.run(this::report));
    }

    public static <T> HeadStart<T> of(Work<T> work) {
        HeadStart<T> started = new HeadStart<>(work);
        Thread thread = new Thread(
                () -> Cancellation.during(started.task::isCancelled, () -> {
                    started.task.run();
                    return started;
                }),
                "skewer-head-start");
        thread.setDaemon(true);
        thread.start();
        return started;
    }

    /** Waits as if the work ran here: {@code progress} hears of it and can cancel it, and what it throws is thrown. */
    public T finish(Progress progress) throws IOException {
        try {
            while (true) {
                try {
                    return task.get(REPORT_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException notYet) {
                    progress.report(share);
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof IOException problem) {
                throw problem;
            } else if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw failed.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(failed);
        } finally {
            task.cancel(false);
        }
    }

    private void report(double done) {
        share = done;
        Cancellation.check();
    }
}
