package dev.skewer.formats;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.formats.dxf.DxfReader;
import dev.skewer.formats.raster.PageSize;
import dev.skewer.formats.raster.PdfReader;
import dev.skewer.formats.raster.PictureReader;
import dev.skewer.formats.text.LocalPaths;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.model.underlay.LineDrawing;
import dev.skewer.model.underlay.RasterDrawing;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayContent;
import dev.skewer.model.underlay.UnderlayPlacement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** Finds and reads the drawings and pictures that underlays show. A scene opens without reading them; a window then asks. */
public final class UnderlayFiles {
    /** A picture does not say how large its subject is. It starts this wide, or at this scale if its paper's size is known. */
    public static final double DEFAULT_WIDTH = 30;

    public static final double DEFAULT_SCALE = 100;

    private UnderlayFiles() {}

    /**
     * A file that has just been read.
     *
     * @param underlay at the origin, in the stated unit or else in a likely one
     * @param unit the one that a DXF states
     */
    public record Original(Underlay underlay, Optional<Unit> unit, List<String> warnings) {}

    /** Whether it is a DXF or a DWG, which has lines, layers and a unit. */
    public static boolean isCad(Path file) {
        return isCad(file.toString());
    }

    public static boolean isCad(String source) {
        return Stream.of(Formats.DXF, Formats.DWG)
                .anyMatch(extension -> source.toLowerCase(Locale.ROOT).endsWith("." + extension));
    }

    public static boolean hasPages(String source) {
        return source.toLowerCase(Locale.ROOT).matches("(?s).*\\.(pdf|tiff?)");
    }

    private static boolean isPdf(Path file) {
        return Formats.extensionOf(file).equals(Formats.PDF);
    }

    /** Of a PDF or a picture. */
    public static List<PageSize> pagesOf(Path file, Progress progress) {
        return FileErrors.guard(file, () -> {
            Source source = Source.of(file, progress, new Warnings());
            return isPdf(file) ? PdfReader.pages(pdfSource(source)) : PictureReader.pages(source);
        });
    }

    public static Original open(Path file, int page, Progress progress) {
        return open(file, page, true, progress);
    }

    private static Original open(Path file, int page, boolean upright, Progress progress) {
        return FileErrors.guard(file, () -> read(Source.of(file, progress, new Warnings()), page, upright));
    }

    /** A scene of one underlay, for a command. */
    static Scene asScene(Source source, ReadOptions options) throws IOException {
        Original original = read(source, 1, true);
        Underlay underlay = original.underlay;
        if (isCad(source.file()) && options.unit().isPresent()) {
            underlay = underlay.withPlacement(
                    new UnderlayPlacement(Vec3.ZERO, 0, options.unit().get().factor()));
        } else if (original.unit.isEmpty()) {
            source.warnings().add("the file states no unit, so its size is a guess");
        }
        source.warnings().add("a drawing becomes an underlay: it has no objects, and is never a hit");
        return Scene.EMPTY.withUnderlays(List.of(underlay));
    }

    /** The first usual unit in which a drawing this large is the size of a building. */
    public static Optional<Unit> likelyUnit(Envelope extents) {
        return Stream.of(Unit.MILLIMETRE, Unit.METRE, Unit.CENTIMETRE)
                .filter(unit -> isLikely(extents, unit))
                .findFirst();
    }

    public static boolean isLikely(Envelope extents, Unit unit) {
        double metres = extents.maxExtent() * unit.factor();
        return metres >= 5 && metres <= 1000;
    }

    private static Original read(Source source, int page, boolean upright) throws IOException {
        Path file = source.file();
        UnderlayContent content;
        Optional<Unit> unit = Optional.empty();
        double scale;
        if (isCad(file)) {
            DxfReader.Drawing drawing = DxfReader.read(source);
            content = drawing.lines();
            if (content.extents().isNull()) {
                throw new UserError(
                        "",
                        Stream.concat(Stream.of("it has no lines or text"), source.warnings().list().stream())
                                .collect(Collectors.joining("; ")));
            }
            unit = drawing.unit();
            scale = unit.or(() -> likelyUnit(drawing.lines().extents(LineDrawing.Layer::on)))
                    .orElse(Unit.METRE)
                    .factor();
        } else if (Formats.UNDERLAYS.contains(Formats.extensionOf(file))) {
            RasterDrawing picture =
                    isPdf(file) ? PdfReader.read(pdfSource(source), page) : PictureReader.read(source, page, upright);
            content = picture;
            scale = picture.paperUnit().isPresent()
                    ? DEFAULT_SCALE * picture.paperUnit().getAsDouble()
                    : DEFAULT_WIDTH / picture.width();
        } else {
            throw new UserError("", "an underlay is one of ." + String.join(" .", Formats.UNDERLAYS));
        }

        Underlay underlay = Underlay.of(
                source.stem(),
                new Underlay.Reference(
                        ModelSources.of(file),
                        page,
                        upright && Formats.extensionOf(file).startsWith("tif"),
                        content),
                new UnderlayPlacement(Vec3.ZERO, 0, scale));
        // White paper would glare, and hide a floor's colour.
        return new Original(
                isCad(file) ? underlay : underlay.withOpacity(0.7),
                unit,
                source.warnings().list());
    }

    /** PDFBox would otherwise leave its list of fonts in the user's home folder. */
    private static Source pdfSource(Source source) {
        UserFolders.settings().toFile().mkdirs();
        System.getProperties()
                .putIfAbsent("pdfbox.fontcache", UserFolders.settings().toString());
        return source;
    }

    /** With sources that work from any folder, and a warning for each file that is not there. */
    static Scene located(Scene scene, Path folder, Warnings warnings) {
        return changed(scene, underlay -> {
            String source = underlay.file().source();
            Optional<Path> found = LocalPaths.find(folder, source);
            if (found.isEmpty()) {
                warnings.add(notShown(source, LocalPaths.whyMissing(folder, source)));
            }
            return underlay.file()
                    .withSource(ModelSources.absolute(
                            folder,
                            found.map(file -> file.toAbsolutePath().toString()).orElse(source)))
                    .with(found.isEmpty() ? UnderlayContent.Absent.UNREADABLE : underlay.content());
        });
    }

    /** With sources that work from {@code folder}. */
    static Scene savedIn(Scene scene, Path folder) {
        return changed(scene, underlay -> underlay.file()
                .withSource(ModelSources.relative(folder, underlay.file().source())));
    }

    /** Reads what the scene's underlays show. One that cannot be read stays, with a warning. */
    public static Loaded withContent(Loaded loaded, Progress progress) {
        List<String> warnings = new ArrayList<>(loaded.warnings());
        Map<Underlay.Reference, UnderlayContent> known = new HashMap<>();
        Scene scene = changed(
                loaded.scene(),
                underlay -> underlay.content() != UnderlayContent.Absent.UNREAD
                        ? underlay.file()
                        : underlay.file().with(known.computeIfAbsent(underlay.file(), file -> {
                            try {
                                return open(Path.of(file.source()), file.page(), file.upright(), progress)
                                        .underlay
                                        .content();
                            } catch (UserError problem) {
                                warnings.add(
                                        notShown(underlay.name(), "cannot be read (" + problem.getMessage() + ")"));
                                return UnderlayContent.Absent.UNREADABLE;
                            }
                        })));
        return new Loaded(scene, warnings, loaded.sceneFile());
    }

    private static String notShown(String name, String reason) {
        return "the underlay \"" + Messages.printable(name) + "\" " + reason + "; it is kept, but not shown";
    }

    private static Scene changed(Scene scene, Function<Underlay, Underlay.Reference> change) {
        return scene.underlays().isEmpty()
                ? scene
                : scene.withUnderlays(scene.underlays().stream()
                        .map(underlay -> underlay.withFile(change.apply(underlay)))
                        .toList());
    }
}
