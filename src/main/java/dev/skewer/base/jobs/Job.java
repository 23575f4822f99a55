package dev.skewer.base.jobs;

import dev.skewer.base.UserError;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Slow work off the interface's thread. It ends in a result, a failure or a cancellation. A {@link CommandQueue} runs jobs in their
 * turn, and a {@link LatestJob} only the newest.
 */
public final class Job<T> implements Progress {
    private static final ThreadLocal<@Nullable Job<?>> CURRENT = new ThreadLocal<>();
    private static final Duration POLL = Duration.ofMillis(5);

    @FunctionalInterface
    public interface Work<T> {
        T run(Progress progress) throws IOException;
    }

    sealed interface Outcome<T> {
        /** A fault in Skewer is told as a failure, and then thrown on, to the crash log. */
        default void tell(Consumer<? super T> done, Consumer<UserError> failed) {}
    }

    private record Done<T>(T result) implements Outcome<T> {
        @Override
        public void tell(Consumer<? super T> done, Consumer<UserError> failed) {
            done.accept(result);
        }
    }

    private record Failed<T>(UserError error) implements Outcome<T> {
        @Override
        public void tell(Consumer<? super T> done, Consumer<UserError> failed) {
            failed.accept(error);
            error.fault().ifPresent(fault -> {
                throw fault;
            });
        }
    }

    private record Cancelled<T>() implements Outcome<T> {}

    private final String title;
    private final Work<T> work;
    private volatile double share = UNKNOWN;
    private volatile boolean cancelled;

    Job(String title, Work<T> work) {
        this.title = title;
        this.work = work;
    }

    /**
     * Begins work before there is a queue to give it its turn, as a file's reading does at launch. Returns the work of waiting for it, which
     * reports its progress, can cancel it, and ends as it does.
     */
    public static <T> Work<T> startEarly(Work<T> work) {
        Job<T> job = new Job<>("", work);
        CompletableFuture<Outcome<T>> outcome = CompletableFuture.supplyAsync(
                job::run,
                task -> Threads.daemons("skewer-early").newThread(task).start());
        return progress -> {
            try {
                Progress waiting = unknown -> progress.report(job.share);
                waiting.waitFor(outcome);
            } finally {
                job.cancel();
            }
            CompletableFuture<T> result = new CompletableFuture<>();
            CompletableFuture<UserError> error = new CompletableFuture<>();
            outcome.join().tell(result::complete, error::complete);
            if (error.isDone()) {
                throw error.join();
            }
            return result.join();
        };
    }

    /**
     * Lets the job on this thread be cancelled deep inside code that takes no {@link Progress}. Cheap enough to call for each object.
     *
     * @throws CancellationException if it is not wanted any more
     */
    public static void checkCancelled() {
        Job<?> current = CURRENT.get();
        if (current != null && current.cancelled) {
            throw new CancellationException();
        }
    }

    /** Lets the job on this thread wait, unless it is cancelled meanwhile. */
    public static void pause(Duration time) {
        for (long end = System.nanoTime() + time.toNanos(); System.nanoTime() < end; ) {
            checkCancelled();
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    public String title() {
        return title;
    }

    public double share() {
        return share;
    }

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

    /** Does the work on this thread. */
    Outcome<T> run() {
        Job<?> outer = CURRENT.get();
        CURRENT.set(this);
        try {
            return new Done<>(work.run(this));
        } catch (CancellationException unwanted) {
            return new Cancelled<>();
        } catch (UserError error) {
            return new Failed<>(error);
        } catch (IOException problem) {
            return new Failed<>(new UserError(String.valueOf(problem.getMessage())));
        } catch (OutOfMemoryError tooBig) {
            return new Failed<>(UserError.outOfMemory());
        } catch (RuntimeException | Error fault) {
            return new Failed<>(UserError.of(fault));
        } finally {
            CURRENT.set(outer);
        }
    }
}
