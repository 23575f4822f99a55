package dev.skewer.concurrent;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Runs numbered tasks on all cores. */
public final class Parallel {
    private static final int BATCHES = 64;

    private Parallel() {}

    /** Progress is reported between batches and on the calling thread, so cancelling leaves no work running. */
    public static void forEach(int count, Progress progress, IntConsumer task) {
        int batch = Math.max(count / BATCHES, 4 * Runtime.getRuntime().availableProcessors());
        for (int from = 0; from < count; from += batch) {
            progress.report((double) from / count);
            IntStream.range(from, Math.min(count, from + batch)).parallel().forEach(task);
        }
    }
}
