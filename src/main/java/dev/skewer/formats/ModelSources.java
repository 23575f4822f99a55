package dev.skewer.formats;

import dev.skewer.formats.text.LocalPaths;
import dev.skewer.model.Form;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rewrites the sources of a scene's models, so that they lead to the same files from somewhere else. */
final class ModelSources {
    private static final Pattern ABSOLUTE = Pattern.compile("[/\\\\]|[a-zA-Z]:");

    private ModelSources() {}

    /** Sources that work from any folder. */
    static Function<Form.Model, String> absolute(@Nullable Path from) {
        return cached(model -> absolute(from, model.source()));
    }

    /** Sources that work from the folder {@code to}: relative, unless the two have only the root in common. */
    static Function<Form.Model, String> moved(@Nullable Path from, Path to) {
        Path folder = real(to);
        boolean sameFolder = from != null && real(from).equals(folder);
        return cached(model -> {
            boolean absolute = ABSOLUTE.matcher(model.source()).lookingAt();
            if (absolute ? model.mesh() == null : sameFolder) {
                return model.source();
            }
            return locate(absolute ? to : from, model.source())
                    .map(file -> spelled(seenFrom(folder, file, absolute)))
                    .orElse(model.source());
        });
    }

    /** One source, so that it works from any folder. */
    static String absolute(@Nullable Path from, String source) {
        return locate(from, source).map(ModelSources::spelled).orElse(source);
    }

    /** An absolute source as it is written in a file in {@code folder}. */
    static String relative(Path folder, String source) {
        return locate(LocalPaths.isRemote(source) ? folder : null, source)
                .map(file -> spelled(seenFrom(real(folder), file, true)))
                .orElse(source);
    }

    private static Path seenFrom(Path folder, Path file, boolean wasAbsolute) {
        Path real = real(LocalPaths.folderOf(file)).resolve(String.valueOf(file.getFileName()));
        if (!real.getRoot().equals(folder.getRoot())) {
            return file;
        }
        boolean related = folder.getNameCount() == 0 || real.getName(0).equals(folder.getName(0));
        return related || !wasAbsolute ? folder.relativize(real) : file;
    }

    /** Empty for a source that cannot be followed here, such as one on another system's drive. */
    private static Optional<Path> locate(@Nullable Path from, String source) {
        // A path on a share is followed only from a folder on that share.
        boolean needsFolder =
                LocalPaths.isRemote(source) || !ABSOLUTE.matcher(source).lookingAt();
        Path base = from != null && needsFolder ? from.toAbsolutePath() : Path.of("");
        return LocalPaths.resolve(base, source)
                .filter(file -> file.isAbsolute() && file.getNameCount() > 0)
                .map(ModelSources::tidied);
    }

    /** Without {@code ..}, which after a symbolic link leads elsewhere than it seems to. */
    private static Path tidied(Path absolute) {
        return absolute.normalize().equals(absolute)
                ? absolute
                : real(LocalPaths.folderOf(absolute))
                        .resolve(absolute.getFileName())
                        .normalize();
    }

    /** The real path of as much of {@code folder} as exists, and then the rest. */
    static Path real(Path folder) {
        Path absolute = folder.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException e) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : real(parent).resolve(absolute.getFileName()).normalize();
        }
    }

    /** The source that leads to {@code file} from any folder. */
    static String of(Path file) {
        return spelled(tidied(file.toAbsolutePath()));
    }

    /** With forward slashes, which every system reads. */
    private static String spelled(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    private static Function<Form.Model, String> cached(Function<Form.Model, String> rewrite) {
        Map<String, String> known = new HashMap<>();
        return model -> known.computeIfAbsent(model.source(), source -> rewrite.apply(model));
    }
}
