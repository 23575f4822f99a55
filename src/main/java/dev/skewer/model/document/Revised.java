package dev.skewer.model.document;

import dev.skewer.geometry.Bounds;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * An element or a room that a linked file has changed.
 *
 * @param distance how far it has moved
 * @param was where one that is gone stood
 * @param orphans the names of the user's own things that were attached to one that is gone
 */
public record Revised(Kind kind, String id, String name, double distance, Bounds was, List<String> orphans) {
    /** Of several that apply, the first is listed. */
    public enum Kind {
        ADDED,
        REMOVED,
        MOVED,
        RESHAPED,
        /** Its name or its properties have changed. */
        EDITED;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    Revised(Kind kind, String id, String name, double distance) {
        this(kind, id, name, distance, Bounds.EMPTY, List.of());
    }

    /** Such as "2 added, 1 moved". */
    public static String counted(List<Revised> all) {
        Map<Kind, Long> counts = all.stream()
                .collect(Collectors.groupingBy(Revised::kind, () -> new EnumMap<>(Kind.class), Collectors.counting()));
        return counts.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey().word())
                .collect(Collectors.joining(", "));
    }
}
