package dev.skewer.io;

import dev.skewer.io.text.LocalPaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** A file could not be read or written. The message, which is for the user, names the file, the place and the cause. */
public final class FileProblem extends IOException {
    private static final long serialVersionUID = 1;

    /** Work on one file. */
    @FunctionalInterface
    public interface Work<T> {
        T run() throws IOException;
    }

    public FileProblem(Object file, @Nullable String cause) {
        super(file + ": " + cause);
    }

    /** Runs {@code work}, and reports its expected failures, such as bad input, as a problem with {@code file}. */
    public static <T> T guard(Object file, Work<T> work) throws FileProblem {
        try {
            return work.run();
        } catch (FileProblem e) {
            throw e;
        } catch (IOException e) {
            throw causedBy(e, file, LocalPaths.causeOf(e));
        } catch (UncheckedIOException e) {
            throw causedBy(e, file, e.getCause() == null ? e.getMessage() : LocalPaths.causeOf(e.getCause()));
        } catch (IllegalArgumentException e) {
            throw causedBy(e, file, e.getMessage());
        } catch (OutOfMemoryError e) {
            throw causedBy(e, file, heapAdvice());
        }
    }

    public static String heapAdvice() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return "this needs more memory than the heap's " + megabytes + " MB; to raise it, set SKEWER_OPTS=-Xmx"
                + Math.max(4, megabytes / 512 + 1) + "g";
    }

    private static FileProblem causedBy(Throwable cause, Object file, @Nullable String message) {
        FileProblem problem = new FileProblem(file, message);
        problem.initCause(cause);
        return problem;
    }
}
