package dev.skewer.base.jobs;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Runs numbered tasks on all cores. */
public final class Parallel {
    private static final int BATCHES = 64;

    /** Does the work for the numbers from {@code from} up to, but not including, {@code to}. */
    public interface RangeTask {
        void run(int from, int to);
    }

    private Parallel() {}

    /** Progress is reported between batches and on the calling thread, so cancelling leaves no work running. */
    public static void forEach(int count, Progress progress, IntConsumer task) {
        int batch = Math.max(count / BATCHES, 4 * Runtime.getRuntime().availableProcessors());
        for (int from = 0; from < count; from += batch) {
            progress.report((double) from / count);
            IntStream.range(from, Math.min(count, from + batch)).parallel().forEach(task);
        }
    }

    /** As {@link #forEach}, for work too small to be a task each: {@code length} numbers make one. */
    public static void forEachRange(int count, int length, Progress progress, RangeTask task) {
        forEach(
                (count + length - 1) / length,
                progress,
                range -> task.run(range * length, Math.min(count, (range + 1) * length)));
    }
}
