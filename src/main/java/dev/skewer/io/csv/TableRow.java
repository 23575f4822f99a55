package dev.skewer.io.csv;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One row of a table that is not empty.
 *
 * @param number as a spreadsheet or a text editor counts it, from 1
 * @param numbers the cells that are stored as numbers, and so always written with a decimal point
 */
record TableRow(long number, List<String> cells, Set<Integer> numbers) {
    String cell(int place) {
        return place < cells.size() ? cells.get(place) : "";
    }

    boolean isNumber(int place) {
        return numbers.contains(place);
    }

    /** The cells that hold something, without the spaces round it. */
    Stream<String> filled() {
        return cells.stream().map(DelimitedRows::trimmed).filter(cell -> !cell.isEmpty());
    }
}
