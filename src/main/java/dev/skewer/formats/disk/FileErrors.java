package dev.skewer.formats.disk;

import dev.skewer.base.UserError;
import dev.skewer.formats.text.LocalPaths;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Puts what goes wrong with a file into words that name it. */
public final class FileErrors {
    /** Work on one file. */
    @FunctionalInterface
    public interface Work<T> {
        T run() throws IOException;
    }

    private FileErrors() {}

    /** Runs {@code work}, and throws its expected failures, such as bad input, as a {@link UserError} in {@code file}. */
    public static <T> T guard(Object file, Work<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw UserError.inFile(file, LocalPaths.causeOf(e));
        } catch (UncheckedIOException e) {
            throw UserError.inFile(file, e.getCause() == null ? e.getMessage() : LocalPaths.causeOf(e.getCause()));
        } catch (IllegalArgumentException e) {
            throw UserError.inFile(file, e);
        } catch (OutOfMemoryError e) {
            throw UserError.inFile(file, UserError.outOfMemory());
        }
    }
}
