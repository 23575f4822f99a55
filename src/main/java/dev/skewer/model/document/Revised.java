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
 * @param edited whether its name or its properties have changed, whatever else has
 * @param orphans the names of the user's own things that were attached to one that is gone
 */
public record Revised(
        Kind kind, String id, String name, double distance, Bounds was, boolean edited, List<String> orphans) {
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
        this(kind, id, name, distance, Bounds.EMPTY, kind == Kind.EDITED, List.of());
    }

    /** As one entry with another change of the same element. */
    Revised and(Revised other) {
        Revised first = kind.compareTo(other.kind) <= 0 ? this : other;
        return new Revised(
                first.kind, id, first.name, first.distance, first.was, edited || other.edited, first.orphans);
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
