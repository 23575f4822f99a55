package dev.skewer.io.csv;

import dev.skewer.units.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The row of a table that names its columns.
 *
 * @param lastRow the number of the header's last row, which may be one of units
 * @param unitAbove a unit that a title above the header mentions
 */
record Header(Table table, long lastRow, List<String> cells, Columns columns, Optional<String> unitAbove) {
    /** The header that names the most columns in any of the tables; among equals, the first. */
    static Header best(List<? extends Table> tables) throws IOException {
        List<Header> headers = new ArrayList<>();
        for (Table table : tables) {
            headers.add(in(table));
        }
        return Collections.max(headers, Comparator.comparingInt(header -> score(header.columns)));
    }

    static Header in(Table table) throws IOException {
        List<TableRow> rows = table.openingRows();
        if (rows.isEmpty()) {
            return new Header(table, 1, List.of(), new Columns(List.of(), List.of()), Optional.empty());
        }
        List<Integer> scores = rows.stream()
                .map(row -> score(new Columns(row.cells(), List.of())))
                .toList();
        int at = scores.indexOf(Collections.max(scores));
        TableRow row = rows.get(at);
        List<String> titles = new ArrayList<>(row.cells());
        if (at > 0) {
            addUnits(
                    titles,
                    place -> ColumnTitle.of(DelimitedRows.trimmed(row.cell(place)))
                                    .role()
                                    .isMeasured()
                            ? unitOfMergedTitle(rows.get(at - 1), place)
                            : "");
        }
        boolean unitsBelow = at + 1 < rows.size()
                && rows.get(at + 1).number() == row.number() + 1
                && areUnits(rows.get(at + 1), row);
        if (unitsBelow) {
            addUnits(
                    titles,
                    place -> rows.get(at + 1).cell(place).equals(row.cell(place))
                            ? ""
                            : unitIn(rows.get(at + 1).cell(place)));
        }
        Optional<String> unitAbove = rows.subList(0, at).stream()
                .flatMap(TableRow::filled)
                .flatMap(title -> ColumnTitle.unitMentionedIn(title).stream())
                .findFirst();
        return new Header(
                table, row.number() + (unitsBelow ? 1 : 0), row.cells(), new Columns(titles, List.of()), unitAbove);
    }

    Header withRoles(List<ColumnRole> roles) {
        return new Header(table, lastRow, cells, new Columns(columns.titles(), roles), unitAbove);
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

    private static void addUnits(List<String> titles, IntFunction<String> unitAt) {
        for (int place = 0; place < titles.size(); place++) {
            String title = DelimitedRows.trimmed(titles.get(place));
            String unit = unitAt.apply(place);
            ColumnTitle meaning = ColumnTitle.of(title);
            boolean fits = meaning.role() == ColumnRole.NOTE
                    || (meaning.role().isMeasured()
                            && ColumnTitle.unitsFor(meaning.role()).containsKey(unit));
            if (!unit.isEmpty() && meaning.unit().isEmpty() && fits) {
                titles.set(place, title + " (" + unit + ")");
            }
        }
    }

    /** "Size (mm)" over several columns gives its unit to each of their lengths. */
    private static String unitOfMergedTitle(TableRow above, int place) {
        String title = above.cell(place);
        return Collections.frequency(above.cells(), title) > 1
                ? ColumnTitle.unitMentionedIn(title).orElse("")
                : "";
    }

    /** A title that is merged down into the row of units stands in both. */
    private static boolean areUnits(TableRow row, TableRow header) {
        return IntStream.range(0, row.cells().size())
                .filter(place -> !row.cell(place).equals(header.cell(place)))
                .mapToObj(place -> unitIn(row.cell(place)))
                .allMatch(unit -> unit.isEmpty() || Unit.LENGTHS.containsKey(unit) || Unit.ANGLES.containsKey(unit));
    }

    private static String unitIn(String cell) {
        return DelimitedRows.trimmed(cell).replaceAll("[-–()\\[\\]]", "").toLowerCase(Locale.ROOT);
    }
}
