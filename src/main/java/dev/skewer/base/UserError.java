package dev.skewer.base;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What cannot be done or read, and why, in words for the user. Nothing has changed. Any other exception is a fault in Skewer.
 *
 * <p>The cause is known deepest down. On the way up, a reader adds the place, and whoever opened the file adds its name.
 */
public class UserError extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** How much of where it lies the message says. */
    private enum Locus {
        CAUSE,
        PLACE,
        FILE,
        /** Nothing, since it lies in Skewer. */
        FAULT
    }

    private final Locus locus;

    private UserError(String message, Locus locus, @Nullable Throwable origin) {
        super(message, origin);
        this.locus = locus;
    }

    public UserError(String cause) {
        this(cause, Locus.CAUSE, null);
    }

    /** An empty place stands for the whole input. */
    public UserError(String place, String cause) {
        this(place.isEmpty() ? cause : place + ": " + cause, Locus.PLACE, null);
    }

    public static UserError inFile(Object file, @Nullable String cause) {
        return new UserError(file + ": " + cause, Locus.FILE, null);
    }

    /** {@code error} with the name of its file, unless it has one already. */
    public static UserError inFile(Object file, IllegalArgumentException error) {
        return extended(error, file + ": ", Locus.FILE);
    }

    /** {@code error} with its place, unless it has one already. */
    public static UserError at(String place, IllegalArgumentException error) {
        return extended(error, place.isEmpty() ? "" : place + ": ", Locus.PLACE);
    }

    private static UserError extended(IllegalArgumentException error, String prefix, Locus locus) {
        return error instanceof UserError known && known.locus.compareTo(locus) >= 0
                ? known
                : new UserError(prefix + error.getMessage(), locus, error);
    }

    /** Builds a value whose own checks throw {@link IllegalArgumentException}, as those of the geometry library do. */
    public static <T> T unlessValid(Supplier<T> build) {
        try {
            return build.get();
        } catch (IllegalArgumentException impossible) {
            throw extended(impossible, "", Locus.CAUSE);
        }
    }

    public static UserError outOfMemory() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return new UserError("this needs more memory than the heap's " + megabytes
                + " MB; to raise it, set SKEWER_OPTS=-Xmx" + Math.max(4, megabytes / 512 + 1) + "g");
    }

    /** All that the user need read of a fault in Skewer. */
    public static UserError of(Throwable fault) {
        return new UserError("something went wrong; the log has the details", Locus.FAULT, fault);
    }

    /** The fault in Skewer that it stands for, if any. */
    public Optional<RuntimeException> fault() {
        return locus != Locus.FAULT
                ? Optional.empty()
                : Optional.of(
                        getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(getCause()));
    }

    /** The message as the window shows it: as a sentence, unless it begins with a file's name. */
    public String reason() {
        String message = String.valueOf(getMessage());
        return locus == Locus.FILE || message.isEmpty()
                ? message
                : message.substring(0, 1).toUpperCase(Locale.ROOT) + message.substring(1);
    }
}
