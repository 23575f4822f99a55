package dev.skewer.formats.lists;

import dev.skewer.base.units.Unit;
import dev.skewer.formats.table.DelimitedRows;
import dev.skewer.formats.table.Table;
import dev.skewer.formats.table.TableRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The row of a table that names its columns.
 *
 * @param lastRow the number of the header's last row, which may be one of units
 * @param titlesAbove the text of each row before it
 */
record Header(Table table, long lastRow, List<String> cells, Columns columns, List<String> titlesAbove) {
    static Header in(Table table) {
        List<TableRow> rows = table.openingRows();
        if (rows.isEmpty()) {
            return new Header(table, 1, List.of(), new Columns(List.of(), List.of()), List.of());
        }
        List<Integer> scores = rows.stream()
                .map(row -> score(new Columns(row.cells(), List.of())))
                .toList();
        int at = scores.indexOf(Collections.max(scores));
        TableRow row = rows.get(at);
        List<ColumnRole> plain = new Columns(row.cells(), List.of()).roles();
        int last = at + 1 < rows.size() && areUnits(rows.get(at + 1), row, plain) ? at + 1 : at;
        List<String> above =
                rows.subList(0, at).stream().map(ListTitles::textOf).toList();
        List<String> titles = new ArrayList<>();
        for (int place = 0; place < row.cells().size(); place++) {
            ColumnRole role = plain.get(place);
            Optional<Unit> merged = at > 0 ? unitOfMergedTitle(rows.get(at - 1), place) : Optional.empty();
            String unit = last > at ? unitUnder(row, rows.get(last), place) : "";
            if (unit.isEmpty() && ColumnRole.LENGTHS.contains(role)) {
                unit = merged.or(() -> ListTitles.unitFor(role, above))
                        .map(Unit::symbol)
                        .orElse("");
            }
            titles.add(withUnit(DelimitedRows.trimmed(row.cell(place)), unit));
        }
        List<ColumnRole> roles = withUnitColumns(new Columns(titles, List.of()), rows.subList(last + 1, rows.size()));
        return new Header(table, rows.get(last).number(), row.cells(), new Columns(titles, roles), above);
    }

    /** The header that names more columns; among equals, this. */
    Header orBetter(Header other) {
        return score(other.columns) > score(columns) ? other : this;
    }

    Header withRoles(List<ColumnRole> roles) {
        return new Header(table, lastRow, cells, new Columns(columns.titles(), roles), titlesAbove);
    }

    /** Whether {@code row} comes after the header, and is not the header again. */
    boolean isAbove(TableRow row) {
        return row.number() > lastRow && !row.cells().equals(cells);
    }

    String place() {
        return table.place(lastRow);
    }

    /** With no title known, the first row that is wide enough for a list is the likeliest header. */
    private static int score(Columns columns) {
        long titles = columns.titles().stream()
                .filter(title -> !title.isEmpty())
                .distinct()
                .count();
        return columns.known() > 1 ? 2 + columns.known() : titles >= 3 ? 2 : columns.known();
    }

    private static String withUnit(String title, String unit) {
        ColumnTitle meaning = ColumnTitle.of(title);
        boolean takesOne = meaning.role() == ColumnRole.NOTE || meaning.role().isMeasured();
        return unit.isEmpty() || !takesOne || title.isEmpty() || !meaning.unit().isEmpty() || title.endsWith(")")
                ? title
                : title + " (" + unit + ")";
    }

    private static List<ColumnRole> withUnitColumns(Columns columns, List<TableRow> rows) {
        List<ColumnRole> roles = new ArrayList<>(columns.roles());
        IntStream.range(0, roles.size())
                .filter(place -> roles.get(place) == ColumnRole.NOTE
                        && UnitColumns.holdsUnits(
                                columns.titles().get(place),
                                rows.stream().map(row -> row.cell(place)).toList()))
                .forEach(place -> roles.set(place, ColumnRole.UNIT));
        return roles;
    }

    /** "Size (mm)" over several columns gives its unit to each of their lengths. */
    private static Optional<Unit> unitOfMergedTitle(TableRow above, int place) {
        String title = above.cell(place);
        return !title.isEmpty() && Collections.frequency(above.cells(), title) > 1
                ? ListTitles.unitsIn(title).findFirst()
                : Optional.empty();
    }

    /** A row of units has one under some length or angle, and no number under any. Other columns may say "kg" or "pcs". */
    private static boolean areUnits(TableRow row, TableRow header, List<ColumnRole> roles) {
        List<String> units = IntStream.range(0, roles.size())
                .filter(place -> roles.get(place).isMeasured())
                .mapToObj(place -> ColumnTitle.unitIn(unitUnder(header, row, place)))
                .toList();
        return units.stream().anyMatch(unit -> Unit.LENGTHS.containsKey(unit) || Unit.ANGLES.containsKey(unit))
                && units.stream().flatMapToInt(String::chars).noneMatch(Character::isDigit);
    }

    /** A title that is merged down into the row of units stands in both. */
    private static String unitUnder(TableRow header, TableRow units, int place) {
        String cell = units.cell(place);
        return cell.equals(header.cell(place))
                ? ""
                : DelimitedRows.trimmed(cell.replaceAll("[()\\[\\]]", "")).replaceFirst("^[-–]$", "");
    }
}
