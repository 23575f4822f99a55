package dev.skewer.formats.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.skewer.formats.text.LocalPaths;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a file so that it is whole whatever happens: beside the old one, then synced, then renamed over it. The
 * file's permissions stay, and so does a symbolic link to it.
 */
public final class SafeFile {
    private static final int MAX_LINKS = 40;
    private static final Pattern DRAFT = Pattern.compile("\\.skewer-(\\d{1,18})-\\p{XDigit}+\\.tmp");

    private SafeFile() {}

    /** Writes a file's bytes. It may close the stream, and need not. */
    @FunctionalInterface
    public interface ByteContent {
        void writeTo(OutputStream stream) throws IOException;
    }

    /** Writes a file's text. */
    @FunctionalInterface
    public interface TextContent {
        void writeTo(Writer text) throws IOException;
    }

    public static void write(Path file, ByteContent content) {
        FileErrors.guard(file + ": not written", () -> replace(linkTarget(file.toAbsolutePath()), content));
    }

    /** As {@link #write}, in UTF-8. */
    public static void writeText(Path file, TextContent content) {
        write(file, stream -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16);
            content.writeTo(text);
            text.close();
        });
    }

    private static Path linkTarget(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new IOException("its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static Path replace(Path file, ByteContent content) throws IOException {
        Path folder = LocalPaths.folderOf(file);
        requireWritable(file, folder);
        removeAbandonedDrafts(folder);
        Path draft = folder.resolve(
                ".skewer-" + ProcessHandle.current().pid() + "-" + Long.toHexString(System.nanoTime()) + ".tmp");
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                copyPermissions(file, draft);
                OutputStream stream = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
                    @Override
                    public void close() throws IOException {
                        flush();
                    }
                };
                content.writeTo(stream);
                stream.flush();
                channel.force(true);
            }
            RetriedMove.run(
                    () -> Files.move(draft, file, ATOMIC_MOVE),
                    millis -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis)));
        } finally {
            discard(draft);
        }
        sync(folder);
        return file;
    }

    private static void discard(Path draft) {
        try {
            Files.deleteIfExists(draft);
        } catch (IOException e) {
            // A later save removes it, and the failure to report is that of this save.
        }
    }

    private static void requireWritable(Path file, Path folder) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException("this is not a plain file");
        }
        // A rename would replace a read-only file without asking.
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new IOException("the file is read-only");
        }
        if (Files.isDirectory(folder) && !Files.isWritable(folder)) {
            throw new IOException("the folder is read-only");
        }
    }

    private static void copyPermissions(Path from, Path to) {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        try {
            if (view != null && Files.exists(from)) {
                PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
                view.setPermissions(old.permissions());
                view.setGroup(old.group());
                view.setOwner(old.owner());
            }
        } catch (IOException e) {
            // Only root may change an owner, and some file systems have no permissions; the save still goes ahead.
        }
    }

    private static void sync(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, READ)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder; there the rename is durable by itself.
        }
    }

    /** A process that is killed while saving leaves its draft behind. */
    private static void removeAbandonedDrafts(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".skewer-*.tmp")) {
            for (Path draft : drafts) {
                Matcher name = DRAFT.matcher(draft.getFileName().toString());
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(draft);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // Failing to remove old drafts must not stop a save; if the folder cannot be used, the save itself says so.
        }
    }
}
