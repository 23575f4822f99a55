package dev.skewer.formats.lists;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.table.CsvWriter;
import dev.skewer.formats.table.DelimitedRows;
import dev.skewer.formats.table.TableRow;
import dev.skewer.formats.text.UniqueNames;
import dev.skewer.geometry.Axis;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The header of a box list: which column holds what, and in which unit. */
final class Columns {
    private final List<String> titles;
    private final List<ColumnTitle> meanings;
    private final List<ColumnRole> roles;
    private final Map<ColumnRole, Integer> places = new EnumMap<>(ColumnRole.class);
    private final Map<String, Integer> notes = new LinkedHashMap<>();
    private final Map<ColumnRole, Integer> unitPlaces;

    /** {@code chosen} gives each column's role; if it is empty, the titles do. */
    Columns(List<String> header, List<ColumnRole> chosen) {
        this.titles = header.stream().map(DelimitedRows::trimmed).toList();
        this.meanings = titles.stream().map(ColumnTitle::of).toList();
        this.roles = chosen.size() == titles.size() ? chosen : rolesOf(meanings);
        this.unitPlaces = UnitColumns.assign(titles, roles);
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
            } else if (roles.get(place) != ColumnRole.UNIT) {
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
        return !Collections.disjoint(places.keySet(), ColumnRole.POSITION);
    }

    boolean hasSizes() {
        return size().stream().allMatch(this::has);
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
        boolean needsPositions = hasPositions() || !hasSizes();
        List<String> missing = Stream.concat(
                        ColumnRole.POSITION.stream().filter(role -> needsPositions && !has(ColumnRole.QUANTITY)),
                        size().stream())
                .filter(role -> !has(role))
                .map(ColumnRole::word)
                .toList();
        if (!missing.isEmpty()) {
            throw new UserError(
                    "the header lacks the column" + (missing.size() > 1 ? "s " : " ") + String.join(", ", missing)
                            + "; a box list has name, x, y, z, width, height and depth, or length, width and height");
        }
        ColumnRole aboutUp = up == Axis.Z ? ColumnRole.RZ : ColumnRole.RY;
        for (ColumnRole role : places.keySet()) {
            if (Collections.frequency(roles, role) > 1 || (role == aboutUp && has(ColumnRole.YAW))) {
                throw new UserError("the header is ambiguous: two columns both mean " + role.word());
            }
            if (role.isMeasured()
                    && !unitOf(role).isEmpty()
                    && !ColumnTitle.unitsFor(role).containsKey(unitOf(role))) {
                throw new UserError(
                        "the column " + role.word() + " has the unknown unit " + Messages.quote(unitOf(role))
                                + "; the units are mm, cm, m, km, in, ft and yd, and for angles deg and rad");
            }
        }
        if (has(ColumnRole.LENGTH) && has(ColumnRole.WIDTH) && has(ColumnRole.DEPTH)) {
            throw new UserError("the header is ambiguous: a box has only two of length, width and depth");
        }
        if (has(ColumnRole.QUANTITY) && hasPositions()) {
            throw new UserError("a list has either positions or quantities, not both");
        }
    }

    /** The cell of {@code row} in that column; empty if there is none. */
    String cell(TableRow row, ColumnRole role) {
        return row.cell(places.getOrDefault(role, Integer.MAX_VALUE));
    }

    /** The full value of that cell; null unless it is stored as a number. */
    @Nullable
    Double value(TableRow row, ColumnRole role) {
        return row.values().get(places.getOrDefault(role, -1));
    }

    /** Whether the row has a cell, even an empty one, for each size. */
    boolean reachesSizes(TableRow row) {
        for (ColumnRole role : size()) {
            if (places.getOrDefault(role, 0) >= row.cells().size()) {
                return false;
            }
        }
        return true;
    }

    /** The unit in the column's title; empty if there is none. */
    String unitOf(ColumnRole role) {
        Integer place = places.get(role);
        return place == null ? "" : meanings.get(place).unit();
    }

    /** The row's cell in the unit column that goes with a length, if there is such a column. */
    Optional<String> unitCell(TableRow row, ColumnRole role) {
        return Optional.ofNullable(unitPlaces.get(role)).map(row::cell);
    }
}
