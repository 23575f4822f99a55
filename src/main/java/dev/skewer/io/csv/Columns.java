package dev.skewer.io.csv;

import dev.skewer.geometry.Axis;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Numbers;
import dev.skewer.io.text.UniqueNames;
import dev.skewer.units.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The header of a box list: which column holds what, and in which unit. */
final class Columns {
    private final List<String> titles;
    private final List<ColumnTitle> meanings;
    private final List<ColumnRole> roles;
    private final Map<ColumnRole, Integer> places = new EnumMap<>(ColumnRole.class);
    private final Map<String, Integer> notes = new LinkedHashMap<>();

    /** {@code chosen} gives each column's role; if it is empty, the titles do. */
    Columns(List<String> header, List<ColumnRole> chosen) {
        this.titles = header.stream().map(DelimitedRows::trimmed).toList();
        this.meanings = titles.stream().map(ColumnTitle::of).toList();
        this.roles = chosen.size() == titles.size() ? chosen : rolesOf(meanings);
        UniqueNames noteNames = new UniqueNames();
        for (int place = 0; place < titles.size(); place++) {
            String title = titles.get(place);
            if (roles.get(place) == ColumnRole.NOTE) {
                notes.put(
                        noteNames.like(
                                title.isEmpty()
                                        ? "column " + (place + 1)
                                        : ColumnTitle.noteName(CsvWriter.unguarded(title))),
                        place);
            } else {
                places.putIfAbsent(roles.get(place), place);
            }
        }
    }

    /** In a list that has all the standard columns, every other is a note. Other lists' words only fill what is missing. */
    private static List<ColumnRole> rolesOf(List<ColumnTitle> titles) {
        List<ColumnRole> roles = new ArrayList<>(titles.stream()
                .map(title -> title.standard() ? title.role() : ColumnRole.NOTE)
                .toList());
        boolean positioned = ColumnRole.POSITION.stream().anyMatch(roles::contains);
        boolean sized = roles.containsAll(List.of(ColumnRole.WIDTH, ColumnRole.HEIGHT, ColumnRole.DEPTH));
        for (int place = 0; place < titles.size() && !(positioned && sized); place++) {
            ColumnRole role = titles.get(place).role();
            boolean needless = (role == ColumnRole.QUANTITY && positioned) || (role == ColumnRole.LENGTH && sized);
            if (!roles.contains(role) && !needless) {
                roles.set(place, role);
            }
        }
        return roles;
    }

    /** How many columns are recognised. */
    int known() {
        return places.size();
    }

    int count() {
        return titles.size();
    }

    List<String> titles() {
        return titles;
    }

    List<ColumnRole> roles() {
        return List.copyOf(roles);
    }

    boolean has(ColumnRole role) {
        return places.containsKey(role);
    }

    boolean hasPositions() {
        return ColumnRole.POSITION.stream().anyMatch(this::has);
    }

    /** Whether a quantity is given that is only kept as a note. */
    boolean ignoresQuantities() {
        return !has(ColumnRole.QUANTITY) && meanings.stream().anyMatch(title -> title.role() == ColumnRole.QUANTITY);
    }

    /** Each other column's title and place. */
    Map<String, Integer> notes() {
        return notes;
    }

    /** The columns for the size along X, upwards, and along the other level axis. */
    List<ColumnRole> size() {
        return has(ColumnRole.LENGTH)
                ? List.of(
                        ColumnRole.LENGTH,
                        ColumnRole.HEIGHT,
                        has(ColumnRole.DEPTH) ? ColumnRole.DEPTH : ColumnRole.WIDTH)
                : List.of(ColumnRole.WIDTH, ColumnRole.HEIGHT, ColumnRole.DEPTH);
    }

    void requireComplete(Axis up) {
        boolean needsPositions = hasPositions() || !size().stream().allMatch(this::has);
        List<String> missing = Stream.concat(
                        ColumnRole.POSITION.stream().filter(role -> needsPositions && !has(ColumnRole.QUANTITY)),
                        size().stream())
                .filter(role -> !has(role))
                .map(ColumnRole::word)
                .toList();
        if (!missing.isEmpty()) {
            throw new IllegalArgumentException(
                    "the header lacks the column" + (missing.size() > 1 ? "s " : " ") + String.join(", ", missing)
                            + "; a box list has name, x, y, z, width, height and depth, or length, width and height");
        }
        ColumnRole aboutUp = up == Axis.Z ? ColumnRole.RZ : ColumnRole.RY;
        for (ColumnRole role : places.keySet()) {
            if (Collections.frequency(roles, role) > 1 || (role == aboutUp && has(ColumnRole.YAW))) {
                throw new IllegalArgumentException("the header is ambiguous: two columns both mean " + role.word());
            }
            if (role.isMeasured()
                    && !unitOf(role).isEmpty()
                    && !ColumnTitle.unitsFor(role).containsKey(unitOf(role))) {
                throw new IllegalArgumentException(
                        "the column " + role.word() + " has the unknown unit " + BadInput.quote(unitOf(role))
                                + "; the units are mm, cm, m, km, in, ft and yd, and for angles deg and rad");
            }
        }
        if (has(ColumnRole.LENGTH) && has(ColumnRole.WIDTH) && has(ColumnRole.DEPTH)) {
            throw new IllegalArgumentException(
                    "the header is ambiguous: a box has only two of length, width and depth");
        }
        if (has(ColumnRole.QUANTITY) && hasPositions()) {
            throw new IllegalArgumentException("a list has either positions or quantities, not both");
        }
    }

    /** The units that the columns of lengths name, with an empty string for each that names none. */
    List<String> lengthUnits() {
        return ColumnRole.LENGTHS.stream().filter(this::has).map(this::unitOf).toList();
    }

    /** The cell of {@code row} in that column; empty if there is none. */
    String cell(TableRow row, ColumnRole role) {
        return row.cell(places.getOrDefault(role, Integer.MAX_VALUE));
    }

    boolean isStoredAsNumber(TableRow row, ColumnRole role) {
        return has(role) && row.isNumber(places.getOrDefault(role, 0));
    }

    /** The cell in metres or degrees. A unit in the cell, as in {@code 80 cm}, overrides the column's, and that {@code usual}. */
    double measure(TableRow row, ColumnRole role, CellNumbers numbers, Unit usual) {
        String cell = DelimitedRows.trimmed(cell(row, role));
        String number = numberIn(cell);
        String own = cell.substring(number.length()).toLowerCase(Locale.ROOT);
        String named = own.isEmpty() && role.isMeasured() ? unitOf(role) : own;
        Unit unit = named.isEmpty() || role == ColumnRole.QUANTITY
                ? usual
                : ColumnTitle.unitsFor(role).get(named);
        if (unit == null || (number.isEmpty() && !cell.isEmpty())) {
            throw new IllegalArgumentException(BadInput.quote(cell) + " is not a finite number");
        }
        return BadInput.requireNumber(
                unit.toBase(isStoredAsNumber(row, role) ? Numbers.parse(number.strip()) : numbers.read(number)));
    }

    /** {@code cell} without the unit at its end. */
    static String numberIn(String cell) {
        int end = cell.length();
        while (end > 0 && (Character.isLetter(cell.charAt(end - 1)) || "°\"'".indexOf(cell.charAt(end - 1)) >= 0)) {
            end--;
        }
        return cell.substring(0, end);
    }

    private String unitOf(ColumnRole role) {
        Integer place = places.get(role);
        return place == null ? "" : meanings.get(place).unit();
    }
}
