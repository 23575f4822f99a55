package dev.skewer.formats.table;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Rows of cells, from delimited text or from a sheet of a workbook. */
public sealed interface Table permits TextTable, SheetTable {
    /** How many rows are searched for the header. */
    int OPENING_ROWS = 200;

    List<TableRow> openingRows();

    void eachRow(Consumer<TableRow> action) throws IOException;

    /** Where a row is, for a message. */
    String place(long row);

    /** The mark between cells in text, which hints at the decimal mark. */
    char separator();

    /** Whether a row with too few or too many cells is a sign of damage, as it is in text. */
    boolean hasFixedWidth();
}
