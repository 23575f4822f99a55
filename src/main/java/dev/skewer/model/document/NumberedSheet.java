package dev.skewer.model.document;

import dev.skewer.geometry.Bounds;
import dev.skewer.model.storeys.Storey;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A plan, section or elevation of a scene's set. One {@link Drawing} may stand for several.
 *
 * @param number counts the sheets that are printed; empty for one that is not
 * @param letter what marks a section's line on the plans; empty for the others
 */
public record NumberedSheet(
        Drawing drawing,
        String number,
        String letter,
        String title,
        @Nullable Storey storey,
        @Nullable SectionLine line) {
    /** In the order of the scene's drawings. */
    public static List<NumberedSheet> of(Scene scene) {
        List<NumberedSheet> sheets = new ArrayList<>();
        boolean hasOutside = !scene.links().isEmpty()
                || scene.objects().builtIds().stream()
                        .map(scene.objects()::get)
                        .anyMatch(placed ->
                                placed.isDrawn() && placed.form().asRoof().isPresent());
        Bounds bounds = null;
        int sections = 0;
        for (Drawing drawing : scene.currentDrawings()) {
            Optional<SectionLine> line = drawing.line();
            if (line.isPresent()) {
                String letter = letterFor(sections++);
                add(sheets, drawing, letter, "Section " + letter, null, line.get());
            } else if (drawing.kind() == Drawing.Kind.PLAN) {
                for (Storey storey : scene.storeys().all()) {
                    if (drawing.storey() == null || drawing.storey().equals(storey.id())) {
                        add(sheets, drawing, "", storey.id() == null ? "Plan" : storey.name(), storey, null);
                    }
                }
            } else if (drawing.kind() == Drawing.Kind.ELEVATION && (hasOutside || drawing.side() != null)) {
                bounds = bounds == null ? scene.bounds() : bounds;
                for (SectionLine.Side side : SectionLine.Side.values()) {
                    if (!bounds.isEmpty() && (drawing.side() == null || drawing.side() == side)) {
                        add(
                                sheets,
                                drawing,
                                "",
                                titleOf(side),
                                null,
                                side.before(bounds, scene.plan().north()));
                    }
                }
            }
        }
        return sheets;
    }

    public static String titleOf(SectionLine.Side side) {
        return side.name().charAt(0) + side.name().substring(1).toLowerCase(Locale.ROOT) + " elevation";
    }

    /** A to Z, then AA. It counts from 0. */
    public static String letterFor(int section) {
        return (section < 26 ? "" : letterFor(section / 26 - 1)) + (char) ('A' + section % 26);
    }

    private static void add(
            List<NumberedSheet> sheets,
            Drawing drawing,
            String letter,
            String usual,
            @Nullable Storey storey,
            @Nullable SectionLine line) {
        long before = sheets.stream().filter(sheet -> sheet.drawing.printed()).count();
        String number = drawing.printed() ? String.format(Locale.ROOT, "A%02d", before + 1) : "";
        boolean several = letter.isEmpty() && drawing.storey() == null && drawing.side() == null;
        String title = drawing.name().isBlank()
                ? usual
                : several || !letter.isEmpty() ? usual + ": " + drawing.name() : drawing.name();
        sheets.add(new NumberedSheet(drawing, number, letter, title, storey, line));
    }
}
