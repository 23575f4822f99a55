package dev.skewer.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skewer.base.Messages;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.disk.SafeFile;
import dev.skewer.formats.mesh.MtlWriter;
import dev.skewer.formats.mesh.ObjWriter;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.Hierarchy;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes an OBJ with its material library and pictures. These take names that are free, or that an earlier export to
 * the same OBJ took and nothing else uses.
 */
final class ObjExport {
    /** An OBJ names its library near its start. */
    private static final int OBJ_START = 1 << 12;

    private static final int MAX_LIBRARY_BYTES = 1 << 24;

    private final Path obj;
    private final Inputs inputs;
    private final String signature;

    private ObjExport(Path obj, Inputs inputs) {
        this.obj = obj;
        this.inputs = inputs;
        this.signature = "# Skewer: the materials of " + Messages.printable(String.valueOf(obj.getFileName())) + "\n";
    }

    static void write(Hierarchy objects, Path to, Inputs inputs, Warnings warnings, Progress progress) {
        new ObjExport(to, inputs).write(objects, warnings, progress);
    }

    private void write(Hierarchy objects, Warnings warnings, Progress progress) {
        String stem = MtlWriter.oneWord(String.valueOf(obj.getFileName()).replaceFirst("\\.[^.]*$", ""));
        Set<String> claimed = librariesOfOtherModels();
        String libraryName = freeName(
                stem + ".mtl",
                name -> !claimed.contains(name.toLowerCase(Locale.ROOT))
                        && (isAbsent(name) || !ownLibrary(name).isEmpty()));
        String earlier = ownLibrary(libraryName);
        MtlWriter library = new MtlWriter(warnings);
        SafeFile.writeText(obj, out -> new ObjWriter(libraryName, library, warnings).write(objects, out, progress));
        String text = FileErrors.guard(
                obj,
                () -> library.text(picture -> freeName(
                        libraryName.replaceFirst("\\.mtl$", "_") + picture,
                        name -> isAbsent(name) || (earlier.contains(" " + name + "\n") && isReplaceable(name)))));
        SafeFile.writeText(obj.resolveSibling(libraryName), out -> out.write(signature + text));
        for (Map.Entry<String, byte[]> picture : library.pictures().entrySet()) {
            SafeFile.write(obj.resolveSibling(picture.getKey()), out -> out.write(picture.getValue()));
        }
    }

    private static String freeName(String wanted, Predicate<String> isFree) {
        int dot = wanted.lastIndexOf('.');
        String name = wanted;
        for (int number = 2; !isFree.test(name); number++) {
            name = wanted.substring(0, dot) + "-" + number + wanted.substring(dot);
        }
        return name;
    }

    /** Also in another letter case, since a model finds its files in any. */
    private boolean isAbsent(String name) {
        return !Files.exists(obj.resolveSibling(name), LinkOption.NOFOLLOW_LINKS)
                && LocalPaths.find(LocalPaths.folderOf(obj), name).isEmpty();
    }

    private boolean isReplaceable(String name) {
        Path file = obj.resolveSibling(name);
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && !inputs.contains(file);
    }

    /** The text of a library that an earlier export to this OBJ wrote; empty for any other file. */
    private String ownLibrary(String name) {
        String text = isReplaceable(name) ? start(obj.resolveSibling(name), MAX_LIBRARY_BYTES) : "";
        return text.startsWith(signature) ? text : "";
    }

    /** In lower case. A renamed copy of an earlier export still uses that export's library. */
    private Set<String> librariesOfOtherModels() {
        try (Stream<Path> files = Files.list(LocalPaths.folderOf(obj))) {
            return files.filter(file -> Formats.extensionOf(file).equals("obj")
                            && Files.isRegularFile(file)
                            && !Inputs.isSame(file, obj))
                    .flatMap(file ->
                            start(file, OBJ_START).toLowerCase(Locale.ROOT).lines())
                    .filter(line -> line.startsWith("mtllib"))
                    .flatMap(line -> Stream.of(line.split("[\\s\"]+(\\./)?", -1)))
                    .collect(Collectors.toSet());
        } catch (IOException | UncheckedIOException e) {
            // If the folder cannot be used, writing says so.
            return Set.of();
        }
    }

    private static String start(Path file, int bytes) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(bytes), UTF_8);
        } catch (IOException e) {
            return "";
        }
    }
}
