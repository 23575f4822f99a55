package dev.skewer.formats.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.skewer.base.UserError;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The rows of delimited text that are not empty, each with its line number. */
public final class DelimitedRows {
    static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    private static final int SAMPLE = 1 << 16;

    private final Iterator<CsvRecord> records;
    private long line;

    public DelimitedRows(Reader text, char separator) {
        records = CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .ofCsvRecord(text)
                .iterator();
    }

    /** The first rows of {@code sample} by line number, as far as it can be read with this separator. */
    public static Map<Long, List<String>> firstRows(String sample, char separator) {
        Map<Long, List<String>> rows = new LinkedHashMap<>();
        DelimitedRows reader = new DelimitedRows(new StringReader(sample), separator);
        try {
            for (List<String> row = reader.next();
                    row != null && rows.size() < Table.OPENING_ROWS;
                    row = reader.next()) {
                rows.put(reader.line(), row);
            }
        } catch (UserError e) {
            // Quotes make no sense under the wrong separator, or where the sample ends.
        }
        return rows;
    }

    /** The start of {@code text}, which stays unread. */
    public static String sample(BufferedReader text) throws IOException {
        char[] sample = new char[SAMPLE];
        text.mark(SAMPLE + 1);
        int length = 0;
        int count = 0;
        while (count >= 0 && length < SAMPLE && (text.ready() || !endsWithNumber(sample, length))) {
            count = text.read(sample, length, SAMPLE - length);
            length += Math.max(0, count);
        }
        text.reset();
        return new String(sample, 0, length);
    }

    /** A pipe that pauses after a line of numbers may be waiting for the answer. */
    private static boolean endsWithNumber(char[] text, int length) {
        int start = Math.max(0, length - 3);
        return new String(text, start, length - start).matches("(?s).*\\d\r?\n");
    }

    /** The cells of the next row; null at the end. */
    @Nullable
    public List<String> next() {
        try {
            while (records.hasNext()) {
                CsvRecord row = records.next();
                line = row.getStartingLineNumber();
                List<String> cells = row.getFields();
                for (String cell : cells) {
                    if (!trimmed(cell).isEmpty()) {
                        return cells;
                    }
                }
            }
            return null;
        } catch (CsvParseException e) {
            if (e.getCause() instanceof CancellationException cancelled) {
                throw cancelled;
            }
            throw new UserError(
                    line == 0 ? "the first row" : "the row after line " + line,
                    "a quotation mark is not closed, or text follows a closing one");
        }
    }

    /** The line on which the last row began. */
    public long line() {
        return line;
    }

    /** Without the spaces round it, of any width. */
    public static String trimmed(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && isBlank(cell.charAt(start))) {
            start++;
        }
        while (start < end && isBlank(cell.charAt(end - 1))) {
            end--;
        }
        return cell.substring(start, end);
    }

    static boolean isBlank(char letter) {
        return letter < 0x80
                ? letter <= ' '
                : Character.isSpaceChar(letter) || letter == '\u200b' || letter == '\uFEFF';
    }
}
