package dev.skewer.formats.lists;

import dev.skewer.base.units.Unit;
import dev.skewer.formats.table.CellLength;
import dev.skewer.formats.table.TableRow;
import dev.skewer.geometry.Axis;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a list says of itself in words, above its header or in a remark among or under its rows.
 *
 * @param units each that is mentioned; more than one leaves a doubt
 */
record ListTitles(List<Unit> units, Optional<Axis> up) {
    /** Not "m3" or "m/s", and not the unit of one number, as in "Tolerance (mm): 5". */
    private static final String ALONE = "(?![\\p{L}\\p{N}/]|[\\s:=]+\\d)";

    private static final Pattern UNIT = Pattern.compile(String.join(
            "|",
            // "(mm)"
            "[(\\[]\\s*(\\p{L}+|[\"'])\\.?\\s*[)\\]]" + ALONE,
            // "in mm"
            "\\b(?:in|en)\\s+(?=(\\p{L}+)" + ALONE + ")",
            // "Units: m", but not "Units: in stock"
            "(?:units?|uom|einheit|dimensions|sizes|measurements)\\s*(?:[:=]|\\sare\\s)[\\s:]*(\\p{L}++)(?!\\s+\\p{L})"
                    + ALONE,
            // "Packing list - mm", but not "5 mm"
            "(?<![\\p{L}\\p{N}./(\\[])(?<!\\d\\s)(mm|cm|inches)" + ALONE));

    private static final Pattern UP = Pattern.compile(
            "\\b([yz])[\\s-]*(?:axis\\s+)?(?:is\\s+|points\\s+|[:=]\\s*)?up(?:wards?)?\\b|\\bup(?:[\\s-]+axis)?\\s*(?:[:=]|\\sis\\s)[\\s:+]*([yz])\\b");
    private static final Pattern SIZES = Pattern.compile("size|dimension|ma(ß|ss)e");
    private static final Pattern POSITIONS = Pattern.compile("position|coordinate");

    /** A heading such as "Pipes (mm)" speaks of its own rows at most, and not of the list. */
    private static final Pattern OF_THE_LIST = Pattern.compile(
            "(?i)size|dimension|ma(ß|ss)e|position|coordinate|\\bunits?\\b|measure|length|\\ball\\b|\\bup\\b");

    static ListTitles of(Header header) throws IOException {
        List<String> texts = new ArrayList<>(header.titlesAbove());
        header.table().eachRow(row -> {
            if (header.isAbove(row) && row.holdsOneText() && !row.hidden()) {
                row.filled().limit(1).filter(OF_THE_LIST.asPredicate()).forEach(texts::add);
            }
        });
        return new ListTitles(
                texts.stream().flatMap(ListTitles::unitsIn).distinct().toList(),
                texts.stream()
                        .flatMap(text -> matchesOf(UP, text))
                        .map(axis -> Axis.valueOf(axis.toUpperCase(Locale.ROOT)))
                        .findFirst());
    }

    /** The row as one text, so that "Unit" and "mm" may stand in two cells. */
    static String textOf(TableRow row) {
        return row.filled().distinct().collect(Collectors.joining(": "));
    }

    static Stream<Unit> unitsIn(String text) {
        return matchesOf(UNIT, text).filter(Unit.LENGTHS::containsKey).map(Unit.LENGTHS::get);
    }

    /** The unit of such a column, if the titles give positions one and sizes another. */
    static Optional<Unit> unitFor(ColumnRole role, List<String> titles) {
        Optional<Unit> ofPositions = unitOf(POSITIONS, titles);
        Optional<Unit> ofSizes = unitOf(SIZES, titles);
        return ofPositions.isEmpty()
                        || ofSizes.isEmpty()
                        || ofPositions.equals(ofSizes)
                        || !ColumnRole.LENGTHS.contains(role)
                ? Optional.empty()
                : ColumnRole.POSITION.contains(role) ? ofPositions : ofSizes;
    }

    /** Metres if none is mentioned, and empty if several are. */
    Optional<Unit> unit() {
        return units.size() > 1 ? Optional.empty() : units.stream().findFirst().or(() -> Optional.of(Unit.METRE));
    }

    private static Optional<Unit> unitOf(Pattern subject, List<String> titles) {
        return titles.stream()
                .map(title -> title.toLowerCase(Locale.ROOT))
                .flatMap(title -> subject.matcher(title).results().map(found -> title.substring(found.start())))
                .flatMap(ListTitles::unitsIn)
                .findFirst();
    }

    private static Stream<String> matchesOf(Pattern pattern, String text) {
        return pattern.matcher(CellLength.plain(text)).results().flatMap(ListTitles::filledGroups);
    }

    private static Stream<String> filledGroups(MatchResult found) {
        return IntStream.rangeClosed(1, found.groupCount())
                .mapToObj(found::group)
                .filter(Objects::nonNull);
    }
}
