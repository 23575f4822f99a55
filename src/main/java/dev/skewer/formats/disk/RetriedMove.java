package dev.skewer.formats.disk;

import dev.skewer.base.OperatingSystem;
import dev.skewer.formats.text.LocalPaths;
import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.function.LongConsumer;

/** Windows refuses to rename a file while a virus scanner, an indexer or a sync client has it open, which is soon over. */
final class RetriedMove {
    private static final long FIRST_PAUSE_MILLIS = 10;

    /** The pauses double, and add up to about five seconds. */
    private static final int MAX_PAUSES = 9;

    private RetriedMove() {}

    @FunctionalInterface
    interface Move {
        void run() throws IOException;
    }

    /** {@code pause} waits for so many milliseconds. */
    static void run(Move move, LongConsumer pause) throws IOException {
        for (int pauses = 0; ; pauses++) {
            try {
                move.run();
                return;
            } catch (NoSuchFileException | AtomicMoveNotSupportedException lasting) {
                throw lasting;
            } catch (FileSystemException refused) {
                if (OperatingSystem.current() != OperatingSystem.WINDOWS) {
                    throw refused;
                }
                if (pauses == MAX_PAUSES) {
                    throw new IOException(
                            "another program may have it open (" + LocalPaths.causeOf(refused) + ")", refused);
                }
                pause.accept(FIRST_PAUSE_MILLIS << pauses);
            }
        }
    }
}
