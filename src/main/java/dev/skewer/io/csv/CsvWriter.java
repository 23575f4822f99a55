package dev.skewer.io.csv;

import dev.skewer.io.text.Numbers;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Writes rows of CSV in which text stays text: a spreadsheet shows a name such as {@code =1+1} and never runs it. */
public final class CsvWriter {
    /** Text that a spreadsheet takes for a formula, or that looks like such text already guarded. */
    private static final Pattern NEEDS_GUARD = Pattern.compile("'*(?:[\t\r]|\\s*[=+@-])");

    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\t\r\n]|^[\\s#]|\\s$");

    private final Writer out;

    public CsvWriter(Writer out) {
        this.out = out;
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
                                    ? Numbers.exact(number.doubleValue())
                                    : text(cell.toString()));
            separator = ",";
        }
        out.append("\r\n");
    }

    private static String text(String text) {
        String guarded = NEEDS_GUARD.matcher(text).lookingAt() ? "'" + text : text;
        return NEEDS_QUOTES.matcher(guarded).find() ? '"' + guarded.replace("\"", "\"\"") + '"' : guarded;
    }

    /** Undoes the guard, so that text comes back as it was. */
    static String unguarded(String cell) {
        return cell.startsWith("'") && NEEDS_GUARD.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }
}
