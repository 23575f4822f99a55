package dev.skewer.formats.table;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One row of a table that is not empty.
 *
 * @param number as a spreadsheet or a text editor counts it, from 1
 * @param cells as they are shown
 * @param values of the cells that are stored as numbers, which may be shown rounded
 */
public record TableRow(long number, List<String> cells, Map<Integer, Double> values, boolean hidden) {
    static TableRow ofText(long number, List<String> cells) {
        return new TableRow(number, cells, Map.of(), false);
    }

    public String cell(int place) {
        return place < cells.size() ? cells.get(place) : "";
    }

    /** Whether one text stands alone in the row, perhaps merged across several cells. */
    public boolean holdsOneText() {
        String first = "";
        for (String cell : cells) {
            String text = DelimitedRows.trimmed(cell);
            if (!first.isEmpty() && !text.isEmpty() && !text.equals(first)) {
                return false;
            }
            first = first.isEmpty() ? text : first;
        }
        return true;
    }

    /** The first of {@link #filled} from a place on; empty if there is none. */
    public String firstFilled(int from) {
        for (int place = from; place < cells.size(); place++) {
            String text = DelimitedRows.trimmed(cells.get(place));
            if (!text.isEmpty()) {
                return text;
            }
        }
        return "";
    }

    /** The cells that hold something, without the spaces round it. */
    public Stream<String> filled() {
        return cells.stream().map(DelimitedRows::trimmed).filter(cell -> !cell.isEmpty());
    }
}
