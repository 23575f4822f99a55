package dev.skewer.cli;

import dev.skewer.base.UserError;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.lists.NumberRows;
import dev.skewer.formats.text.UnicodeText;
import dev.skewer.formats.text.Warnings;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Streams a file of pixels or rays in batches, so that its length does not matter. {@code -} is standard input. */
record RayFile(Path file, List<String> columns, Function<double[], Query> toQuery) {
    private static final int BATCH = 4096;

    interface Batches {
        void accept(List<Query> queries) throws IOException;
    }

    /** The rows before a bad one are still answered. */
    void stream(Console console, Batches action) throws IOException {
        String title = file.toString().equals("-") ? "standard input" : file.toString();
        Warnings warnings = new Warnings();
        try (BufferedReader text = FileErrors.guard(title, () -> UnicodeText.open(open()))) {
            NumberRows rows = FileErrors.guard(title, () -> new NumberRows(text, columns, warnings));
            for (boolean more = true; more; ) {
                List<Query> batch = new ArrayList<>();
                try {
                    more = FileErrors.guard(title, () -> fill(batch, rows, text));
                } finally {
                    action.accept(batch);
                    console.flush(0);
                }
            }
        }
        console.warn(title, warnings.list());
    }

    private InputStream open() throws IOException {
        if (file.toString().equals("-")) {
            return System.in;
        }
        // Only FileInputStream can tell how much waits in a pipe; only Files' stream says clearly why it failed.
        return Files.isReadable(file) && !Files.isDirectory(file)
                ? new FileInputStream(file.toFile())
                : Files.newInputStream(file);
    }

    /** Stops early when a pipe has nothing more for now, so that a program can ask and wait for its answer. */
    private boolean fill(List<Query> batch, NumberRows rows, BufferedReader text) throws IOException {
        do {
            double[] numbers = rows.next();
            if (numbers == null) {
                return false;
            }
            try {
                batch.add(toQuery.apply(numbers));
            } catch (IllegalArgumentException e) {
                throw UserError.at(rows.place(), e);
            }
        } while (batch.size() < BATCH && text.ready());
        return true;
    }
}
