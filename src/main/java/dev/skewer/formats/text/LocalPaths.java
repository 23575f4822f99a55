package dev.skewer.formats.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the file that another file names, though the name was written on another system. */
public final class LocalPaths {
    /** An address with a scheme, or a Windows network share. */
    private static final Pattern REMOTE = Pattern.compile("[a-zA-Z][\\w+.-]+://|[/\\\\]{2}");

    private LocalPaths() {}

    public static Path folderOf(Path file) {
        Path absolute = file.toAbsolutePath();
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }

    public static boolean isRemote(String name) {
        return REMOTE.matcher(name).lookingAt();
    }

    /** Whether following {@code name} would reach out over a network: anywhere but to the share that {@code folder} is on. */
    public static boolean reachesOut(Path folder, String name) {
        if (!isRemote(name)) {
            return false;
        }
        Path share = folder.toAbsolutePath().getRoot();
        try {
            // Only names are compared. Merely asking whether a share exists would hand it the user's Windows login.
            return share == null
                    || !isRemote(share.toString())
                    || !share.equals(folder.getFileSystem().getPath(name).getRoot());
        } catch (InvalidPathException e) {
            return true;
        }
    }

    /** Ends a sentence that begins with a file that {@link #find} did not find. */
    public static String whyMissing(Path folder, String name) {
        return reachesOut(folder, name) ? "is on a network, which Skewer never uses" : "is missing";
    }

    /** Where {@code name} points from {@code folder}, whether or not a file is there; empty if it is no path or {@linkplain #reachesOut reaches out}. */
    public static Optional<Path> resolve(Path folder, String name) {
        try {
            return reachesOut(folder, name) ? Optional.empty() : Optional.of(folder.resolve(name.replace('\\', '/')));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** The plain file at {@code name}, or else one whose path differs only as Windows and macOS let it. */
    public static Optional<Path> find(Path folder, String name) {
        return resolve(folder, name).flatMap(LocalPaths::existing).filter(Files::isRegularFile);
    }

    private static Optional<Path> existing(Path path) {
        Path at = path.toAbsolutePath().getRoot();
        if (at == null || Files.exists(path)) {
            return Optional.of(path);
        }
        for (Path step : path.toAbsolutePath()) {
            Optional<Path> next = Files.exists(at.resolve(step)) ? Optional.of(at.resolve(step)) : lookalike(at, step);
            if (next.isEmpty()) {
                return next;
            }
            at = next.get();
        }
        return Optional.of(at);
    }

    private static Optional<Path> lookalike(Path folder, Path name) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> composed(file.getFileName()).equalsIgnoreCase(composed(name)))
                    .sorted()
                    .findFirst();
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }

    private static String composed(Path name) {
        return Normalizer.normalize(name.toString(), Normalizer.Form.NFC);
    }

    /** Why the system refused, in words, without the path that Java's messages repeat. */
    public static String causeOf(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException refusal ? refusal.getReason() : e.getMessage();
        return reason == null ? e.getClass().getSimpleName() : reason;
    }
}
