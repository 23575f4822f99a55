package dev.skewer.io.csv;

import dev.skewer.units.Decimals;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Writes rows of CSV in which text stays text: a spreadsheet shows a name such as {@code =1+1} and never runs it. */
public final class CsvWriter {
    /** The starts of text that a spreadsheet takes for a formula. */
    private static final String FORMULA = "=+-@";

    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\t\r\n]");

    private final Writer out;

    public CsvWriter(Writer out) {
        this.out = out;
    }

    /** Starts a file of {@code rows} with a byte order mark if they go beyond ASCII, or Excel would read Windows-1252. */
    public CsvWriter markedFor(List<List<?>> rows) throws IOException {
        if (rows.stream()
                .flatMap(List::stream)
                .anyMatch(cell -> cell.toString().chars().anyMatch(letter -> letter > 127))) {
            out.append('\uFEFF');
        }
        return this;
    }

    public void rows(List<List<?>> rows) throws IOException {
        for (List<?> row : rows) {
            row(row);
        }
    }

    /** A {@link Number} is written with every digit, and anything else as text. */
    public void row(Object... cells) throws IOException {
        row(Arrays.asList(cells));
    }

    public void row(List<?> cells) throws IOException {
        String separator = "";
        for (Object cell : cells) {
            out.append(separator)
                    .append(
                            cell instanceof Number number
                                    ? Decimals.exact(number.doubleValue())
                                    : text(cell.toString()));
            separator = ",";
        }
        out.append("\r\n");
    }

    private static String text(String text) {
        String guarded = needsGuard(text) ? "'" + text + (endsInSpace(text) ? "'" : "") : text;
        return NEEDS_QUOTES.matcher(guarded).find() ? '"' + guarded.replace("\"", "\"\"") + '"' : guarded;
    }

    /** Text that needs a guard: a formula, text with outer spaces, or text that already looks guarded. */
    private static boolean needsGuard(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) == '\'') {
            start++;
        }
        return start < text.length()
                && (FORMULA.indexOf(text.charAt(start)) >= 0
                        || DelimitedRows.isBlank(text.charAt(start))
                        || endsInSpace(text));
    }

    private static boolean endsInSpace(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == '\'') {
            end--;
        }
        return end > 0 && DelimitedRows.isBlank(text.charAt(end - 1));
    }

    /** The text of a cell: without the spaces round it, and with the guard undone. */
    static String unguarded(String cell) {
        String text = DelimitedRows.trimmed(cell);
        if (!text.startsWith("'") || !needsGuard(text)) {
            return text;
        }
        return text.substring(1, text.length() - (endsInSpace(text) ? 1 : 0));
    }
}
