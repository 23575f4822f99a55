package dev.skewer.cli;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.Inputs;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.model.StandIns;
import dev.skewer.model.document.Scene;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Answers go to standard output and all else to standard error, both in UTF-8 unless they go straight to a Windows console. */
final class Console {
    private static final Pattern LINE_BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    private final OutputStream out;
    private final Charset charset;
    private final PrintStream err;

    Console(OutputStream out, OutputStream err) {
        this.charset = Terminal.outputCharset(Terminal::charset);
        this.out = new BufferedOutputStream(out, 1 << 16);
        this.err = new PrintStream(err, true, charset);
    }

    /** Opens a file and passes on its warnings. */
    Scene open(Path file, InputOptions input) {
        Loaded loaded = SceneFiles.open(file, input.chosen(), Progress.NONE);
        warn(file, loaded.warnings());
        return input.inChosenOption(loaded.scene());
    }

    /** As {@link #open}, for a command that hands the scene over, perhaps to {@code output}, which must be none of the files read. */
    Scene openToWrite(Path file, InputOptions input, @Nullable Path output) {
        Scene scene = open(file, input);
        if (output != null) {
            Inputs.of(scene, file).refuse(output);
        }
        return FileErrors.guard(file, () -> {
            StandIns.requireNone(scene.objects());
            return scene;
        });
    }

    /** A name from a file can neither break a line nor send the terminal an escape. */
    static String oneLine(String text) {
        return LINE_BREAKS.matcher(text).replaceAll(" ");
    }

    void print(CharSequence text) throws IOException {
        out.write(text.toString().getBytes(charset));
    }

    void line(Object text) throws IOException {
        print(text.toString());
        out.write('\n');
    }

    int flush(int status) throws IOException {
        out.flush();
        return status;
    }

    void warn(Object file, List<String> warnings) {
        warnings.forEach(warning -> note("warning: " + file + ": " + warning));
    }

    void note(String message) {
        err.println("skewer: " + oneLine(message));
    }

    /** Shows the share done on a terminal, and nothing to a script. The next line written covers it. */
    Progress progress(String doing) {
        return Terminal.charset().isEmpty()
                ? Progress.NONE
                : share -> {
                    String text = doing + " " + Math.round(100 * share) + "%";
                    err.print("\r" + (share < 1 ? text : " ".repeat(text.length())) + "\r");
                    err.flush();
                };
    }

    int fail(String message) {
        note(message);
        return Skewer.BAD_INPUT;
    }

    int fail(Exception e) {
        if (e instanceof IllegalArgumentException) {
            return fail(String.valueOf(e.getMessage()));
        }
        if (e instanceof IOException) {
            // A reader such as `head` has closed the pipe, which is no error.
            return "Broken pipe".equals(e.getMessage()) ? 0 : fail("standard output: " + e.getMessage());
        }
        if (e.getCause() instanceof OutOfMemoryError) {
            return fail(UserError.outOfMemory());
        }
        note("this is a fault in Skewer, not in the input:");
        e.printStackTrace(err);
        return Skewer.BAD_INPUT;
    }
}
