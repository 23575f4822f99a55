package dev.skewer.formats.text;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.model.Limits;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;

/** A file being read. Reading it reports progress, and so can be cancelled. */
public record Source(Path file, long size, Progress progress, Warnings warnings) {
    private static final int OPENING = 1024;

    /** For bytes that fit no encoding well. */
    public static final Charset DEFAULT_CHARSET = Charset.forName("windows-1252");

    /** Refuses what is not a plain file, and a file that is empty or past the limit. */
    public static Source of(Path file, Progress progress, Warnings warnings) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new UserError("", attributes.isDirectory() ? "this is a folder, not a file" : "not a plain file");
        }
        if (attributes.size() == 0) {
            throw new UserError("", "the file is empty");
        }
        if (attributes.size() > Limits.FILE_BYTES) {
            throw new UserError("", "the file is larger than the limit of 2 GB");
        }
        return new Source(file, attributes.size(), progress, warnings);
    }

    /** The file's name without its extension. */
    public String stem() {
        return file.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** The encoding that the file's bytes make likeliest. */
    public Charset charset() throws IOException {
        try (InputStream in = bytes()) {
            return charsetNamed(UniversalDetector.detectCharset(in));
        }
    }

    /** The encoding that these bytes make likeliest. */
    public static Charset charsetOf(byte[] text) {
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(text);
        detector.dataEnd();
        return charsetNamed(detector.getDetectedCharset());
    }

    private static Charset charsetNamed(@Nullable String name) {
        return name != null && Charset.isSupported(name) ? Charset.forName(name) : DEFAULT_CHARSET;
    }

    /** Text of a format that has no fixed encoding. */
    public BufferedReader text() throws IOException {
        return text(charset());
    }

    /** The same, once its {@link #charset} is known. */
    public BufferedReader text(Charset charset) throws IOException {
        if (!charset.name().matches("UTF.*|US-ASCII")) {
            warnings.add(
                    "the text is not UTF-8, and was read as " + charset + "; if letters are wrong, save it as UTF-8");
        }
        return new BufferedReader(new InputStreamReader(new UnicodeBOMInputStream(bytes()), charset), 1 << 16);
    }

    /** Text of a format that is always Unicode. A guess could misread a file with few accents, so none is made. */
    public BufferedReader unicode() throws IOException {
        return UnicodeText.open(bytes(), CodingErrorAction.REPORT);
    }

    public InputStream bytes() throws IOException {
        return new BufferedInputStream(new Reporting(Files.newInputStream(file)), 1 << 16);
    }

    /** The first {@code count} bytes, or all if there are fewer. */
    public byte[] start(int count) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(count);
        }
    }

    /** Refuses binary data, which read as text could be one endless line. Zeros that pad a short file's end may stay. */
    public void requireText(String kind) throws IOException {
        String opening = opening();
        if ((size > OPENING ? opening : opening.trim()).indexOf(0) >= 0) {
            throw new UserError(
                    "", "this is binary data, not the text of " + kind + "; if it is text, save it as UTF-8");
        }
    }

    /** The file's first few lines. */
    public String opening() throws IOException {
        try (BufferedReader text = UnicodeText.open(new ByteArrayInputStream(start(OPENING)))) {
            return text.lines().collect(Collectors.joining("\n"));
        }
    }

    /** How often the byte {@code wanted} occurs: a quick upper bound on what the file holds. */
    public long count(char wanted) throws IOException {
        long count = 0;
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = Files.newInputStream(file)) {
            for (int length = in.read(buffer); length > 0; length = in.read(buffer)) {
                progress.report(0);
                // A string is searched with vector instructions.
                String text = new String(buffer, 0, length, StandardCharsets.ISO_8859_1);
                for (int at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
                    count++;
                }
            }
        }
        return count;
    }

    private final class Reporting extends FilterInputStream {
        private long done;

        Reporting(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            progress.report(Math.min(1, (double) done / size));
            int count = in.read(into, offset, length);
            done += Math.max(0, count);
            return count;
        }
    }
}
