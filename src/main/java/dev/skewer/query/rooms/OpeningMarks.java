package dev.skewer.query.rooms;

import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Numbers the doors and windows, so that a plan and a schedule call each by one mark. */
public final class OpeningMarks {
    private OpeningMarks() {}

    /** {@code mark} is D01 or W01 and so on; it is empty for a gap. */
    public record Marked(String mark, Storey storey, Placed wall, WallSpec spec, Opening opening) {}

    /**
     * The doors and windows of the walls that are drawn: from the lowest storey up, and within one in file order. Those that all options
     * share come first, and so have the same marks in each.
     */
    public static List<Marked> of(Scene scene) {
        return withGaps(scene).stream().filter(marked -> !marked.mark.isEmpty()).toList();
    }

    /** As {@link #of}, and the gaps too. */
    public static List<Marked> withGaps(Scene scene) {
        Storeys storeys = scene.storeys();
        List<Marked> found = new ArrayList<>();
        scene.objects().forEachWithParts(placed -> placed.form()
                .asWall()
                .filter(spec -> placed.isDrawn())
                .ifPresent(spec -> spec.openings()
                        .forEach(opening -> found.add(new Marked("", storeys.of(placed), placed, spec, opening)))));
        found.sort(Comparator.comparing((Marked marked) -> scene.objects().optionOf(marked.wall.id()) != null)
                .thenComparingDouble(marked -> marked.storey.elevation()));
        Map<Opening.Kind, Integer> counts = new EnumMap<>(Opening.Kind.class);
        found.replaceAll(one -> new Marked(
                markOf(one.opening.kind(), counts.merge(one.opening.kind(), 1, Integer::sum)),
                one.storey,
                one.wall,
                one.spec,
                one.opening));
        return List.copyOf(found);
    }

    private static String markOf(Opening.Kind kind, int number) {
        String digits = (number < 10 ? "0" : "") + number;
        return switch (kind) {
            case DOOR -> "D" + digits;
            case WINDOW -> "W" + digits;
            case GAP -> "";
        };
    }
}
