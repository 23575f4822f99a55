package dev.skewer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.base.OperatingSystem;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.function.Supplier;

/** The terminal that a command is typed in, as against a pipe or a file. */
final class Terminal {
    private Terminal() {}

    /** The terminal's encoding; empty if input or output is redirected. */
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test for a terminal.
    static Optional<Charset> charset() {
        return Optional.ofNullable(System.console()).map(java.io.Console::charset);
    }

    /**
     * What to write in. A Windows console shows bytes in its own code page, which the launcher sets to UTF-8 but
     * {@code java -jar} does not.
     */
    static Charset outputCharset(Supplier<Optional<Charset>> terminal) {
        return OperatingSystem.current() == OperatingSystem.WINDOWS
                ? terminal.get().orElse(UTF_8)
                : UTF_8;
    }
}
