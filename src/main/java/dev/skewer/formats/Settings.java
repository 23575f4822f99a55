package dev.skewer.formats;

import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.formats.text.UnicodeText;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;

/** The user's preferences and recent files. Damaged lines are skipped, and unknown keys are kept. */
public final class Settings {
    private static final String VERSION = "version";
    private static final String RECENT = "recent.";
    private static final int MAX_RECENT = 10;

    private final Path file;
    private final Properties values;
    private final Properties changed = new Properties();
    private final Set<String> removed = new HashSet<>();

    private Settings(Path file) {
        this.file = file;
        this.values = read(file);
    }

    public static Settings load() {
        return new Settings(UserFolders.settings().resolve("settings.properties"));
    }

    public synchronized String get(String key, String fallback) {
        return values.getProperty(key, fallback);
    }

    public synchronized void put(String key, String value) {
        removed.remove(key);
        if (!value.equals(values.setProperty(key, value))) {
            changed.setProperty(key, value);
        }
    }

    public synchronized void remove(String key) {
        values.remove(key);
        changed.remove(key);
        removed.add(key);
    }

    /** What follows {@code prefix} in each key that starts with it. */
    public synchronized List<String> keysUnder(String prefix) {
        return values.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .toList();
    }

    /** The latest first. A file that is not there now stays listed, since its drive may come back. */
    public synchronized List<Path> recentFiles() {
        List<Path> files = new ArrayList<>();
        for (int i = 1; i <= MAX_RECENT; i++) {
            try {
                files.add(Path.of(get(RECENT + i, "")));
            } catch (InvalidPathException e) {
                // A damaged entry is left out.
            }
        }
        return files.stream().filter(Path::isAbsolute).distinct().toList();
    }

    public synchronized void addRecent(Path file) {
        Path latest = file.toAbsolutePath().normalize();
        List<Path> files = new ArrayList<>(recentFiles());
        files.remove(latest);
        files.add(0, latest);
        for (int i = 0; i < Math.min(files.size(), MAX_RECENT); i++) {
            put(RECENT + (i + 1), files.get(i).toString());
        }
    }

    /** Writes what was changed here over what the file holds now, so that two open editors keep each other's changes. */
    public synchronized void save() {
        Properties stored = read(file);
        // Drops what another editor has removed, unless the whole file is lost.
        if (!stored.isEmpty()) {
            values.clear();
        }
        values.putAll(stored);
        values.putAll(changed);
        removed.forEach(values::remove);
        values.putIfAbsent(VERSION, "1");
        FileErrors.guard(file, () -> Files.createDirectories(file.resolveSibling("")));
        SafeFile.writeText(file, out -> {
            StringWriter text = new StringWriter();
            values.store(text, null);
            for (String line : text.toString()
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .sorted()
                    .toList()) {
                out.append(line).append('\n');
            }
        });
        changed.clear();
        removed.clear();
    }

    private static Properties read(Path file) {
        Properties values = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            UnicodeText.open(in).lines().forEach(line -> readLine(line, values));
        } catch (IOException | UncheckedIOException e) {
            // With no readable file, every setting has its default.
        }
        return values;
    }

    private static void readLine(String line, Properties into) {
        try {
            if (line.contains("=")) {
                into.load(new StringReader(line));
            }
        } catch (IOException | IllegalArgumentException e) {
            // A damaged line is left out.
        }
    }
}
