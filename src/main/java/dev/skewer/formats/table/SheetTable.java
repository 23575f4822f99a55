package dev.skewer.formats.table;

import dev.skewer.base.Messages;
import dev.skewer.base.jobs.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One sheet of a workbook. Only the cells that hold something are kept, so one far to the right costs no memory. */
public record SheetTable(String name, List<Row> rows, Progress progress) implements Table {
    /** {@code value} is null unless the cell is stored as a number. */
    record Cell(int column, String shown, @Nullable Double value) {}

    record Row(int number, boolean hidden, List<Cell> cells) {
        private TableRow spread() {
            List<String> shown = new ArrayList<>();
            Map<Integer, Double> values = new HashMap<>();
            for (Cell cell : cells) {
                shown.addAll(Collections.nCopies(Math.max(0, cell.column + 1 - shown.size()), ""));
                shown.set(cell.column, cell.shown);
                if (cell.value != null) {
                    values.put(cell.column, cell.value);
                }
            }
            return new TableRow(number, shown, values, hidden);
        }
    }

    @Override
    public List<TableRow> openingRows() {
        return rows.stream().limit(OPENING_ROWS).map(Row::spread).toList();
    }

    @Override
    public void eachRow(Consumer<TableRow> action) {
        for (Row row : rows) {
            progress.report(Progress.UNKNOWN);
            action.accept(row.spread());
        }
    }

    @Override
    public String place(long row) {
        return "sheet " + Messages.quote(name) + ", row " + row;
    }

    @Override
    public char separator() {
        return ',';
    }

    @Override
    public boolean hasFixedWidth() {
        return false;
    }
}
