package dev.skewer.formats;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.disk.FileStamp;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.formats.scene.SceneReader;
import dev.skewer.formats.scene.SceneWriter;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.model.Form;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One running editor's copy of its unsaved work. The editor holds a lock beside the copy, and the system lets go of it
 * however the process ends; so a copy whose lock is free was left by a crash.
 */
public final class Recovery implements AutoCloseable {
    private static final String COPY = ".skewer.json";
    private static final String FIELD = "skewer.recovery";

    /** Closing any channel to a file drops this process's lock on it, so our own slots are never probed. */
    private static final Set<Path> OURS = ConcurrentHashMap.newKeySet();

    private final Path copy;
    private final FileChannel lock;

    private Recovery(Path copy, FileChannel lock) {
        this.copy = copy;
        this.lock = lock;
    }

    public static Recovery start() {
        Path folder = UserFolders.recovery();
        return FileErrors.guard(folder, () -> {
            Path copy = Files.createDirectories(folder).resolve(UUID.randomUUID() + COPY);
            OURS.add(copy);
            FileChannel lock = FileChannel.open(lockOf(copy), CREATE, WRITE);
            lock.lock();
            return new Recovery(copy, lock);
        });
    }

    /** Replaces the copy. It is an ordinary scene file with one more field, which names {@code originalFile}. */
    public synchronized void write(Scene scene, @Nullable Path originalFile, @Nullable Path sourcesRelativeTo) {
        if (!lock.isOpen()) {
            return;
        }
        String original =
                originalFile == null ? "" : originalFile.toAbsolutePath().toString();
        Map<String, String> fields = new LinkedHashMap<>(Map.of(FIELD, JsonLine.quoted(original)));
        scene.extras().fields().forEach(fields::putIfAbsent);
        Function<Form.Model, String> absolute = ModelSources.absolute(sourcesRelativeTo);
        // A missing model's source stays as saving would write it, since it cannot be made relative again once it is
        // absolute.
        Function<Form.Model, String> asSaved = originalFile == null
                ? absolute
                : ModelSources.moved(sourcesRelativeTo, LocalPaths.folderOf(originalFile));
        SafeFile.writeText(
                copy,
                out -> SceneWriter.write(
                        scene.withExtras(new Extras(fields)),
                        out,
                        model -> (model.mesh() == null ? asSaved : absolute).apply(model),
                        Progress.NONE));
    }

    /** Removes the copy, once the work is saved or given up. */
    public synchronized void clear() {
        copy.toFile().delete();
    }

    /** Frees the slot. A copy that was not {@linkplain #clear cleared} is offered at the next start. */
    @Override
    public synchronized void close() {
        try {
            lock.close();
        } catch (IOException e) {
            // The lock ends with the process in any case.
        }
        lockOf(copy).toFile().delete();
        OURS.remove(copy);
    }

    /** The copies that no running editor holds, the latest first. */
    public static List<Abandoned> abandoned() {
        try (Stream<Path> files = Files.list(UserFolders.recovery())) {
            return files
                    .map(file ->
                            file.resolveSibling(file.getFileName().toString().replaceFirst("\\.lock$", "")))
                    .distinct()
                    .toList()
                    .stream()
                    .filter(copy -> copy.toString().endsWith(COPY) && !OURS.contains(copy) && release(copy))
                    .filter(Files::isRegularFile)
                    .map(copy -> new Abandoned(
                            copy,
                            originalOf(copy),
                            FileStamp.of(copy).modified().toInstant()))
                    .sorted(Comparator.comparing(Abandoned::savedAt).reversed())
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    /** Removes the slot's lock file, unless an editor holds it. */
    private static synchronized boolean release(Path copy) {
        try (FileChannel channel = FileChannel.open(lockOf(copy), CREATE, WRITE)) {
            if (channel.tryLock() == null) {
                return false;
            }
        } catch (IOException e) {
            // If the lock cannot be tested, offer the copy: that is safer than hiding unsaved work.
        }
        lockOf(copy).toFile().delete();
        return true;
    }

    private static @Nullable Path originalOf(Path copy) {
        try {
            String original = SceneReader.textField(() -> Files.newBufferedReader(copy), FIELD);
            return original.isEmpty() ? null : Path.of(original);
        } catch (IOException | IllegalArgumentException e) {
            return null;
        }
    }

    private static Path lockOf(Path copy) {
        return copy.resolveSibling(copy.getFileName() + ".lock");
    }

    /**
     * Work that an editor left unsaved.
     *
     * @param originalFile null for a scene that was never saved
     */
    public record Abandoned(Path copy, @Nullable Path originalFile, Instant savedAt) {
        /** Relative sources refer to the folder of {@link #originalFile}. */
        public Loaded open(Progress progress) {
            Path folder = LocalPaths.folderOf(originalFile == null ? copy : originalFile);
            Loaded loaded = SceneText.read(copy.toString(), () -> Files.newBufferedReader(copy), folder, progress);
            Map<String, String> fields =
                    new LinkedHashMap<>(loaded.scene().extras().fields());
            fields.remove(FIELD);
            return new Loaded(loaded.scene().withExtras(new Extras(fields)), loaded.warnings(), true);
        }

        public void discard() {
            copy.toFile().delete();
        }
    }
}
