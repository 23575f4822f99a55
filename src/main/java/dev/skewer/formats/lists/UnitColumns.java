package dev.skewer.formats.lists;

import dev.skewer.base.units.Unit;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The columns that give each row its own unit: "Unit", "Size UOM", or "Width unit" beside "Height unit". */
final class UnitColumns {
    private static final Pattern UNIT = Pattern.compile("unité|units?|uom|u/m|einheit|unidad");
    private static final Pattern FILLER = Pattern.compile("\\bof\\b|measure(ment)?s?|^ma(ß|ss)|\\P{L}");
    private static final Pattern SIZE = Pattern.compile("sizes?|dim(ension)?s?|lwh|lxwxh");
    private static final Pattern POSITION = Pattern.compile("pos(itions?)?|coord(inate)?s?|xyz");

    private UnitColumns() {}

    static boolean isTitle(String title) {
        return UNIT.matcher(title.toLowerCase(Locale.ROOT)).find()
                && !namedBy(title).isEmpty();
    }

    /** The cells decide too, since "Unit" may count pieces, and "Unit width" may be the width of one. */
    static boolean holdsUnits(String title, List<String> cells) {
        List<String> filled = cells.stream()
                .map(ColumnTitle::unitIn)
                .filter(cell -> !cell.isEmpty())
                .toList();
        long units = filled.stream().filter(Unit.LENGTHS::containsKey).count();
        if (title.isEmpty()) {
            return units > 0 && units == filled.size();
        }
        boolean words = !subjectOf(title).isEmpty() && filled.stream().noneMatch(cell -> cell.matches("(?s).*\\d.*"));
        return isTitle(title) && !filled.isEmpty() && (2 * units >= filled.size() || words);
    }

    /** The place of the unit column of each length that has one. */
    static Map<ColumnRole, Integer> assign(List<String> titles, List<ColumnRole> roles) {
        List<Integer> units = IntStream.range(0, roles.size())
                .filter(place -> roles.get(place) == ColumnRole.UNIT)
                .boxed()
                .toList();
        Map<ColumnRole, Integer> assigned = new EnumMap<>(ColumnRole.class);
        // A unit follows its numbers, unless the first comes before them all.
        boolean leading =
                !units.isEmpty() && roles.subList(0, units.get(0)).stream().noneMatch(ColumnRole.LENGTHS::contains);
        for (ColumnRole role : ColumnRole.LENGTHS) {
            int at = roles.indexOf(role);
            units.stream()
                    .filter(place ->
                            at >= 0 && scopeOf(titles.get(place), units.size()).contains(role))
                    .min(Comparator.<Integer>comparingInt(place ->
                                    scopeOf(titles.get(place), units.size()).size())
                            .thenComparing(place -> (place < at) != leading)
                            .thenComparing(place -> Math.abs(place - at)))
                    .ifPresent(place -> assigned.put(role, place));
        }
        return assigned;
    }

    /** A list's only "Length unit" is that of all its lengths, and so is a column that the user has said holds units. */
    private static List<ColumnRole> scopeOf(String title, int unitColumns) {
        List<ColumnRole> named = namedBy(title);
        return named.isEmpty() || (unitColumns == 1 && named.equals(List.of(ColumnRole.LENGTH)))
                ? ColumnRole.LENGTHS
                : named;
    }

    private static List<ColumnRole> namedBy(String title) {
        String subject = subjectOf(title);
        if (subject.isEmpty()) {
            return ColumnRole.LENGTHS;
        }
        if (SIZE.matcher(subject).matches()) {
            return ColumnRole.SIZES;
        }
        if (POSITION.matcher(subject).matches()) {
            return ColumnRole.POSITION;
        }
        ColumnRole role = ColumnTitle.of(subject).role();
        return ColumnRole.LENGTHS.contains(role) ? List.of(role) : List.of();
    }

    private static String subjectOf(String title) {
        String rest =
                UNIT.matcher(title.toLowerCase(Locale.ROOT).replace('_', ' ')).replaceAll(" ");
        return FILLER.matcher(rest).replaceAll("");
    }
}
