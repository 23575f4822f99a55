package dev.skewer.base.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOFunction;

/** Runs a program that may crash or hang on a bad file. */
public final class ChildProcess {
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final int BYTES_PER_EXTRA_SECOND = 250_000;

    private ChildProcess() {}

    /** The folder is removed afterwards, however the work ends. */
    public static <T> T inScratchFolder(String program, IOFunction<Path, T> work) throws IOException {
        Path folder = Files.createTempDirectory("skewer-" + program);
        try {
            return work.apply(folder);
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    /** The time that a program may take over a file of this size. */
    public static Duration limitFor(long bytes) {
        return PATIENCE.plusSeconds(bytes / BYTES_PER_EXTRA_SECOND);
    }

    /** Its exit status; empty if it ran past the limit. It is then stopped, as it is on cancelling, with all that it started. */
    public static OptionalInt await(Process child, Duration limit, Progress progress) {
        long start = System.nanoTime();
        try {
            while (!child.waitFor(50, TimeUnit.MILLISECONDS)) {
                progress.report(Progress.UNKNOWN);
                if (System.nanoTime() - start > limit.toNanos()) {
                    return OptionalInt.empty();
                }
            }
            return OptionalInt.of(child.exitValue());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            List<ProcessHandle> started = child.isAlive() ? child.descendants().toList() : List.of();
            child.destroyForcibly().onExit().join();
            started.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
