package dev.skewer.formats.lists;

import dev.skewer.base.units.Unit;
import dev.skewer.formats.table.CellLength;
import dev.skewer.formats.table.DelimitedRows;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the title of a column says.
 *
 * @param role what it could hold
 * @param standard whether it is a box list's own word for that, and not one that other lists use
 * @param unit as written; empty if there is none
 */
record ColumnTitle(ColumnRole role, boolean standard, String unit) {
    private static final String NOTE_PREFIX = "note: ";
    private static final Pattern WITH_UNIT =
            Pattern.compile("([a-z]+)(?:\\s*[(\\[]([^)\\]]*)[)\\]]|(?:\\s+in\\s+|[\\s_/]+)(\\S+))");
    private static final Map<String, ColumnRole> STANDARD = standardWords();
    private static final Map<String, ColumnRole> OTHERS = otherWords();

    private static Map<String, ColumnRole> standardWords() {
        Map<String, ColumnRole> words = new HashMap<>(Map.of("colour", ColumnRole.COLOR));
        Stream.of(ColumnRole.values()).forEach(role -> words.put(role.word(), role));
        words.keySet().removeAll(Set.of("note", "length", "quantity", "unit"));
        return words;
    }

    private static Map<String, ColumnRole> otherWords() {
        Map<String, ColumnRole> words =
                new HashMap<>(Map.of("w", ColumnRole.WIDTH, "h", ColumnRole.HEIGHT, "d", ColumnRole.DEPTH));
        Stream.of("length", "len", "l").forEach(word -> words.put(word, ColumnRole.LENGTH));
        Stream.of("quantity", "qty", "count", "pcs", "pieces").forEach(word -> words.put(word, ColumnRole.QUANTITY));
        Stream.of("item", "description", "product", "article", "part", "label")
                .forEach(word -> words.put(word, ColumnRole.NAME));
        return words;
    }

    static ColumnTitle of(String title) {
        String lower = title.toLowerCase(Locale.ROOT)
                .replace('ı', 'i')
                .replace("i̇", "i")
                .replaceAll("[\\p{Z}\\s]+", " ");
        Matcher match = WITH_UNIT.matcher(lower);
        boolean hasUnit = match.matches();
        String word = hasUnit ? match.group(1) : lower.replaceFirst("(?<=^qty)\\.$", "");
        boolean bracketed = hasUnit && match.group(2) != null;
        String unit = !hasUnit ? "" : unitIn(match.group(bracketed ? 2 : 3));
        ColumnRole role = STANDARD.getOrDefault(word, OTHERS.getOrDefault(word, ColumnRole.NOTE));
        boolean fits = !hasUnit
                || (role.isMeasured()
                        ? bracketed || unitsFor(role).containsKey(unit)
                        : role == ColumnRole.QUANTITY && bracketed);
        return fits && role != ColumnRole.NOTE
                ? new ColumnTitle(role, STANDARD.containsKey(word), unit)
                : new ColumnTitle(ColumnRole.NOTE, false, "");
    }

    /** A cell that holds only a unit, as {@link Unit} spells it: "[MM]" is "mm", and "ft-in" is "ft". */
    static String unitIn(String cell) {
        return DelimitedRows.trimmed(CellLength.plain(cell).replaceAll("[-–()\\[\\].]", " "))
                .replaceFirst("^(ft|feet)\\s*(/|&|\\+|and)?\\s*in(ches)?$", "ft")
                .replaceFirst("^in\\s+", "");
    }

    static Map<String, Unit> unitsFor(ColumnRole role) {
        return ColumnRole.ANGLES.contains(role) ? Unit.ANGLES : Unit.LENGTHS;
    }

    /** The title under which a note is written, so that it is never taken for one of the list's own columns. */
    static String ofNote(String name) {
        return needsPrefix(name) ? NOTE_PREFIX + name : name;
    }

    /** Undoes {@link #ofNote}. */
    static String noteName(String title) {
        return title.startsWith(NOTE_PREFIX) && needsPrefix(title) ? title.substring(NOTE_PREFIX.length()) : title;
    }

    private static boolean needsPrefix(String name) {
        String bare = name;
        while (bare.startsWith(NOTE_PREFIX)) {
            bare = bare.substring(NOTE_PREFIX.length());
        }
        return of(DelimitedRows.trimmed(bare)).standard || UnitColumns.isTitle(bare);
    }
}
