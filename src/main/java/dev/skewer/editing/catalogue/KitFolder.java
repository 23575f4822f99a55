package dev.skewer.editing.catalogue;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.ModelConversion;
import dev.skewer.formats.Settings;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.geometry.Axis;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A folder of the user's own scenes and models, and how to read them.
 *
 * @param unit of its models; if empty, the one that each file declares, or else metres
 * @param up of its models; if empty, the one that each file declares, or else Y
 * @param scale of its models and scenes
 */
public record KitFolder(Path path, Optional<Unit> unit, Optional<Axis> up, double scale) {
    public static final double MIN_SCALE = 1e-6;
    public static final double MAX_SCALE = 1e6;
    private static final String KEY = "catalogue.folder.";

    public static KitFolder at(Path path) {
        return new KitFolder(path.toAbsolutePath().normalize(), Optional.empty(), Optional.empty(), 1);
    }

    public static boolean allowsScale(double scale) {
        return scale >= MIN_SCALE && scale <= MAX_SCALE;
    }

    public String name() {
        return Objects.requireNonNullElse(path.getFileName(), path).toString();
    }

    ModelSpace spaceOf(Optional<ModelSpace> declared) {
        return declared.orElse(ModelConversion.AS_IT_IS).overruledBy(unit, up).scaled(scale);
    }

    /** The folders that the settings hold, by name. A damaged unit, axis or scale counts as not given. */
    public static List<KitFolder> allIn(Settings settings) {
        return settings.keysUnder(KEY).stream()
                .flatMap(path -> parse(path, settings.get(KEY + path, "")).stream())
                .sorted(Comparator.comparing(KitFolder::name, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(KitFolder::path))
                .toList();
    }

    /** Each folder has a key of its own, so that two windows keep each other's. */
    public void rememberIn(Settings settings) {
        settings.put(
                KEY + path,
                unit.map(Unit::symbol).orElse("auto") + " " + up.map(Axis::name).orElse("auto") + " "
                        + Decimals.exact(scale));
    }

    public void forgetIn(Settings settings) {
        settings.remove(KEY + path);
    }

    private static Optional<KitFolder> parse(String path, String value) {
        List<String> words = List.of((value.strip() + "   ").split(" ", -1));
        Optional<Axis> up = Stream.of(Axis.values())
                .filter(axis -> axis.name().equalsIgnoreCase(words.get(1)))
                .findFirst();
        try {
            return Optional.of(new KitFolder(
                            Path.of(path),
                            Optional.ofNullable(Unit.LENGTHS.get(words.get(0))),
                            up,
                            scaleIn(words.get(2))))
                    .filter(folder -> folder.path.isAbsolute());
        } catch (InvalidPathException damaged) {
            return Optional.empty();
        }
    }

    private static double scaleIn(String word) {
        try {
            double scale = Double.parseDouble(word);
            return allowsScale(scale) ? scale : 1;
        } catch (NumberFormatException damaged) {
            return 1;
        }
    }
}
