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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Numbers the doors and windows, so that a plan and a schedule call each by one mark. One whose name is such as D7 keeps that number, and
 * the rest take the lowest that are free.
 */
public final class OpeningNumbering {
    private static final Pattern NUMBERED = Pattern.compile("([DW])(\\d{1,6})");

    private OpeningNumbering() {}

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
        found.sort(Comparator.comparingDouble(marked -> marked.storey.elevation()));
        Map<Boolean, List<Marked>> byOption = found.stream()
                .collect(Collectors.partitioningBy(one -> scene.objects().optionOf(one.wall.id()) != null));
        Set<String> taken = new HashSet<>();
        List<Marked> all = new ArrayList<>(marked(byOption.getOrDefault(false, List.of()), taken));
        all.addAll(marked(byOption.getOrDefault(true, List.of()), taken));
        return List.copyOf(all);
    }

    private static List<Marked> marked(List<Marked> found, Set<String> taken) {
        List<String> claimed = new ArrayList<>();
        for (Marked one : found) {
            Matcher name = NUMBERED.matcher(one.opening.name());
            String mark = name.matches() ? markOf(one.opening.kind(), Integer.parseInt(name.group(2))) : "";
            claimed.add(!mark.isEmpty() && mark.startsWith(name.group(1)) && taken.add(mark) ? mark : "");
        }
        Map<Opening.Kind, Integer> counts = new EnumMap<>(Opening.Kind.class);
        List<Marked> all = new ArrayList<>();
        for (Marked one : found) {
            String mark = claimed.get(all.size());
            while (mark.isEmpty() && one.opening.kind() != Opening.Kind.GAP) {
                String next = markOf(one.opening.kind(), counts.merge(one.opening.kind(), 1, Integer::sum));
                mark = taken.add(next) ? next : "";
            }
            all.add(new Marked(mark, one.storey, one.wall, one.spec, one.opening));
        }
        return all;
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
