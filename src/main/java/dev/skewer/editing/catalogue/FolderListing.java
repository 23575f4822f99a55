package dev.skewer.editing.catalogue;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.disk.FileStamp;
import dev.skewer.formats.text.LocalPaths;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The scenes and models in a folder and the folders inside it. No model is read.
 *
 * @param note why the list is empty or cut short; otherwise empty
 */
public record FolderListing(List<CatalogueItem> items, String note) {
    private static final int MAX_FILES = 10_000;
    private static final int MAX_ENTRIES = 200_000;
    private static final int MAX_DEPTH = 8;
    private static final String SCENE_SUFFIX = ".skewer.json";
    private static final int HEAD_BYTES = 4096;
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    public static FolderListing of(KitFolder folder, Progress progress) {
        if (!Files.isDirectory(folder.path())) {
            return new FolderListing(List.of(), "This folder is not there now.");
        }
        Finder finder = new Finder(folder.path(), progress);
        try {
            Files.walkFileTree(folder.path(), Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, finder);
        } catch (IOException unreadable) {
            return new FolderListing(List.of(), "This folder cannot be read: " + LocalPaths.causeOf(unreadable));
        }
        Map<String, Long> sameName =
                finder.files.stream().collect(Collectors.groupingBy(FolderListing::stemOf, Collectors.counting()));
        List<CatalogueItem> items = finder.files.stream()
                .map(file -> Map.entry(sortKey(stemOf(file)) + " " + file, file))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .map(file -> new CatalogueItem(
                        sameName.getOrDefault(stemOf(file), 0L) > 1 ? String.valueOf(file.getFileName()) : stemOf(file),
                        folder.name() + " " + folder.path().relativize(file),
                        new KitFile(file, FileStamp.of(file), folder)))
                .toList();
        if (finder.isFull()) {
            return new FolderListing(items, "Too large to list in full. Add the folders inside it instead.");
        }
        return new FolderListing(items, items.isEmpty() ? "It holds no scenes or models." : "");
    }

    static String stemOf(Path file) {
        String name = String.valueOf(file.getFileName());
        int end = isNamedAsScene(file) ? name.length() - SCENE_SUFFIX.length() : name.lastIndexOf('.');
        return end > 0 ? name.substring(0, end) : name;
    }

    /** Puts wall-2 before wall-10. */
    private static String sortKey(String name) {
        return DIGITS.matcher(name.toLowerCase(Locale.ROOT))
                .replaceAll(digits -> "0".repeat(Math.max(0, 12 - digits.group().length())) + digits.group());
    }

    private static boolean isNamedAsScene(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(SCENE_SUFFIX);
    }

    private static boolean isOffered(Path file) {
        return SceneFiles.isModel(file)
                || isNamedAsScene(file)
                || (SceneFiles.contentOf(file) == SceneFiles.Content.SCENE && startsAsScene(file));
    }

    /** Kits come with other JSON files too. */
    private static boolean startsAsScene(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            // Without its zero bytes, UTF-16 reads as ASCII.
            return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1)
                    .replace("\0", "")
                    .contains("skewer-scene");
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static final class Finder extends SimpleFileVisitor<Path> {
        private final List<Path> files = new ArrayList<>();
        private final Path root;
        private final Progress progress;
        private int entries;

        Finder(Path root, Progress progress) {
            this.root = root;
            this.progress = progress;
        }

        boolean isFull() {
            return files.size() >= MAX_FILES || entries >= MAX_ENTRIES;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(root) && isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : counted();
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !isHidden(file) && isOffered(file)) {
                files.add(file);
            }
            return counted();
        }

        /** A link that leads in a circle, or a locked folder inside, hides nothing else. */
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
            if (file.equals(root)) {
                throw cause;
            }
            return counted();
        }

        private FileVisitResult counted() {
            progress.report(Progress.UNKNOWN);
            entries++;
            return isFull() ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
        }

        private static boolean isHidden(Path path) {
            return String.valueOf(path.getFileName()).startsWith(".");
        }
    }
}
