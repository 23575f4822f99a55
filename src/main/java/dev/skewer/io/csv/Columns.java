package dev.skewer.io.csv;

import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.UniqueNames;
import dev.skewer.units.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The header of a box list: which column holds what, and in which unit. */
final class Columns {
    static final List<String> LENGTHS = List.of("x", "y", "z", "width", "height", "depth");
    static final List<String> ANGLES = List.of("rx", "ry", "rz");
    static final List<String> TEXTS = List.of("name", "id", "parent", "shape", "color", "visible", "locked");

    private static final Map<String, String> ALIASES = Map.of("yaw", "ry", "colour", "color");
    private static final Pattern WITH_UNIT =
            Pattern.compile("([a-z]+)(?:\\s*[(\\[]([^)\\]]*)[)\\]]|(?:\\s+in\\s+|[\\s_/]+)(\\S+))");
    private static final Map<String, Unit> LENGTH_UNITS = withBlankAs(Unit.METRE, Unit.LENGTHS);
    private static final Map<String, Unit> ANGLE_UNITS = withBlankAs(Unit.DEGREE, Unit.ANGLES);

    private final Map<String, Integer> places = new HashMap<>();
    private final Map<String, String> units = new HashMap<>();
    private final Map<String, Integer> notes = new LinkedHashMap<>();
    private final List<String> repeated = new ArrayList<>();
    private final int count;

    Columns(List<String> header) {
        count = header.size();
        UniqueNames noteNames = new UniqueNames();
        for (int i = 0; i < count; i++) {
            String title = DelimitedRows.trimmed(header.get(i));
            if (!claim(title, i)) {
                notes.put(noteNames.like(title.isEmpty() ? "column " + (i + 1) : CsvWriter.unguarded(title)), i);
            }
        }
    }

    private static Map<String, Unit> withBlankAs(Unit usual, Map<String, Unit> units) {
        Map<String, Unit> table = new HashMap<>(units);
        table.put("", usual);
        return table;
    }

    /** Whether {@code row} holds only units, as the second row of a header does. */
    static boolean areUnits(List<String> row) {
        return row.stream()
                .map(Columns::unitIn)
                .allMatch(unit -> LENGTH_UNITS.containsKey(unit) || ANGLE_UNITS.containsKey(unit));
    }

    static Columns withUnits(List<String> header, List<String> units) {
        List<String> titles = new ArrayList<>(header);
        for (int i = 0; i < Math.min(titles.size(), units.size()); i++) {
            String unit = unitIn(units.get(i));
            titles.set(i, unit.isEmpty() ? titles.get(i) : DelimitedRows.trimmed(titles.get(i)) + " (" + unit + ")");
        }
        return new Columns(titles);
    }

    private static String unitIn(String cell) {
        return DelimitedRows.trimmed(cell).replaceAll("[-–()\\[\\]]", "").toLowerCase(Locale.ROOT);
    }

    /** Whether a column with this title means something to a box list, so that a note cannot have it. */
    static boolean isReserved(String title) {
        return new Columns(List.of(title)).known() == 1;
    }

    private boolean claim(String title, int place) {
        String lower = title.toLowerCase(Locale.ROOT)
                .replace('ı', 'i')
                .replace("i̇", "i")
                .replaceAll("[\\p{Z}\\s]+", " ");
        Matcher parts = WITH_UNIT.matcher(lower);
        boolean hasUnit = parts.matches();
        String typed = hasUnit ? parts.group(1) : lower;
        String name = ALIASES.getOrDefault(typed, typed);
        boolean bracketed = hasUnit && parts.group(2) != null;
        String unit = !hasUnit ? "" : parts.group(bracketed ? 2 : 3).strip();
        boolean measured = LENGTHS.contains(name) || ANGLES.contains(name);
        if (measured ? !bracketed && !tableFor(name).containsKey(unit) : hasUnit || !TEXTS.contains(name)) {
            return false;
        }
        if (places.putIfAbsent(name, place) != null) {
            repeated.add(name);
        }
        units.put(name, unit);
        return true;
    }

    /** How many columns are recognised. */
    int known() {
        return places.size();
    }

    int count() {
        return count;
    }

    /** Each other column's title and place. */
    Map<String, Integer> notes() {
        return notes;
    }

    void requireComplete() {
        List<String> missing =
                LENGTHS.stream().filter(name -> !places.containsKey(name)).toList();
        if (!missing.isEmpty()) {
            throw new IllegalArgumentException("the header lacks the column" + (missing.size() > 1 ? "s " : " ")
                    + String.join(", ", missing) + "; a box list has name, x, y, z, width, height and depth");
        }
        if (!repeated.isEmpty()) {
            throw new IllegalArgumentException("the header is ambiguous: two columns both mean " + repeated.get(0));
        }
        units.forEach((name, unit) -> {
            if (!tableFor(name).containsKey(unit)) {
                throw new IllegalArgumentException(
                        "the column " + name + " has the unknown unit " + BadInput.quote(unit)
                                + "; the units are mm, cm, m, km, in, ft and yd, and for angles deg and rad");
            }
        });
    }

    /** Whether some lengths have a unit other than metres while others name none. */
    boolean leavesUnitsOpen() {
        List<String> given =
                LENGTHS.stream().map(name -> units.getOrDefault(name, "")).toList();
        return given.contains("")
                && given.stream().anyMatch(unit -> LENGTH_UNITS.getOrDefault(unit, Unit.METRE) != Unit.METRE);
    }

    /** The cell of {@code row} in the column {@code name}; empty if there is none. */
    String cell(List<String> row, String name) {
        int place = places.getOrDefault(name, row.size());
        return place < row.size() ? row.get(place) : "";
    }

    /** The cell in metres or degrees. A unit in the cell, as in {@code 80 cm}, overrides the column's. */
    double measure(List<String> row, String name, CellNumbers numbers) {
        String cell = DelimitedRows.trimmed(cell(row, name));
        String number = numberIn(cell);
        String own = cell.substring(number.length()).toLowerCase(Locale.ROOT);
        Unit unit = tableFor(name).get(own.isEmpty() ? units.getOrDefault(name, "") : own);
        if (unit == null || (number.isEmpty() && !cell.isEmpty())) {
            throw new IllegalArgumentException(BadInput.quote(cell) + " is not a finite number");
        }
        return BadInput.requireCoordinate(unit.toBase(numbers.read(number)));
    }

    /** {@code cell} without the unit at its end. */
    static String numberIn(String cell) {
        int end = cell.length();
        while (end > 0 && (Character.isLetter(cell.charAt(end - 1)) || "°\"'".indexOf(cell.charAt(end - 1)) >= 0)) {
            end--;
        }
        return cell.substring(0, end);
    }

    private static Map<String, Unit> tableFor(String name) {
        return ANGLES.contains(name) ? ANGLE_UNITS : LENGTH_UNITS;
    }
}
