package dev.skewer.formats.table;

import dev.skewer.base.units.Decimals;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes rows of CSV in which text stays text: a spreadsheet shows a name such as {@code =1+1} and never runs it. */
public final class CsvWriter {
    /** The starts of text that a spreadsheet takes for a formula. */
    private static final String FORMULA = "=+-@";

    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\t\r\n]");

    private final Writer out;

    /** Starts a file that will hold {@code texts}: with a byte order mark if they go beyond ASCII, or Excel would garble them. */
    public CsvWriter(Writer out, Stream<?> texts) throws IOException {
        this.out = out;
        if (texts.anyMatch(text -> String.valueOf(text).chars().anyMatch(letter -> letter > 127))) {
            out.append('\uFEFF');
        }
    }

    /** Writes a whole file. */
    public static void write(List<List<?>> rows, Writer out) throws IOException {
        CsvWriter csv = new CsvWriter(out, rows.stream().flatMap(List::stream));
        for (List<?> row : rows) {
            csv.row(row);
        }
    }

    /** A {@link Number} is written with every digit, and anything else as text. */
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
    public static String unguarded(String cell) {
        String text = DelimitedRows.trimmed(cell);
        if (!text.startsWith("'") || !needsGuard(text)) {
            return text;
        }
        return text.substring(1, text.length() - (endsInSpace(text) ? 1 : 0));
    }
}
