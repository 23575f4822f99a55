package dev.skewer.formats.table;

import dev.skewer.base.units.Decimals;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Writes a workbook of one sheet. Text is stored as text, so no spreadsheet runs it or reads it as a number or a date. */
public final class XlsxWriter {
    private static final int MAX_TEXT_LENGTH = 32_767;
    private static final int WIDEST_COLUMN = 50;

    /** Excel reads "_x0041_" as "A", unless its first character is itself written in that way. */
    private static final Pattern LOOKS_ESCAPED = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

    private XlsxWriter() {}

    /** The first row is the header. A {@link Number} is a number, and anything else text. */
    public static void write(String title, List<List<?>> rows, OutputStream stream) throws IOException {
        int columns = rows.get(0).size();
        if (rows.size() > Worksheet.MAX_ROWS || columns > Worksheet.MAX_COLS) {
            throw new IOException("a sheet holds at most " + Decimals.count(Worksheet.MAX_ROWS, "row") + " and "
                    + Decimals.count(Worksheet.MAX_COLS, "column") + "; CSV has no such limit");
        }
        try (Workbook book = new Workbook(stream, "Skewer", null)) {
            Worksheet sheet = book.newWorksheet(title);
            for (int column = 0; column < columns; column++) {
                int longest = 0;
                for (int row = 0; row < rows.size(); row++) {
                    Object cell = rows.get(row).get(column);
                    String text = cell.toString();
                    longest = Math.max(longest, text.length());
                    if (cell instanceof Number number) {
                        sheet.value(row, column, number);
                    } else if (!text.isEmpty()) {
                        sheet.value(row, column, stored(text));
                    }
                }
                sheet.width(column, Math.min(WIDEST_COLUMN, longest + 3));
            }
            sheet.range(0, 0, 0, columns - 1).style().bold().fillColor("E8EBEF").set();
            sheet.freezePane(0, 1);
        }
    }

    private static String stored(String text) {
        String fitting = text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH - 1) + "…" : text;
        return LOOKS_ESCAPED.matcher(fitting).replaceAll("_x005F_");
    }
}
