package dev.skewer.io.csv;

import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Warnings;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A stream of rows that each hold the same few numbers, such as pixels or rays. A header is optional. */
public final class NumberRows {
    private static final int SAMPLE_ROWS = 200;

    private final List<String> names;
    private final Sheet sheet;
    private final char separator;
    private final CellNumbers numbers;
    private final Warnings warnings;
    private int @Nullable [] places;
    private boolean begun;
    private long firstSkipped;

    /** Reads rows with a number for each of {@code names}: in that order, unless a header gives another. */
    public NumberRows(BufferedReader text, List<String> names, Warnings warnings) throws IOException {
        String sample = Sheet.sample(text);
        this.names = names;
        this.warnings = warnings;
        this.separator = separatorOf(sample, names.size());
        this.sheet = new Sheet(text, separator);
        this.numbers = new CellNumbers(separator);
        Sheet start = Sheet.of(sample, separator);
        for (List<String> row = start.next(); row != null; row = start.next()) {
            filled(row, separator).forEach(numbers::observe);
        }
    }

    /** The separator under which most rows are enough numbers. A comma comes last, since it may be a decimal mark. */
    private static char separatorOf(String sample, int width) {
        char best = ',';
        int most = 0;
        for (char separator : new char[] {';', '\t', '|', ' ', ','}) {
            Sheet start = Sheet.of(sample, separator);
            int fitting = 0;
            List<String> row = start.next();
            for (int i = 0; i < SAMPLE_ROWS && row != null; i++, row = start.next()) {
                long count = row.stream()
                        .filter(cell -> Sheet.trimmed(cell).matches("[-−+]?[\\d.,]*\\d([eE][-+]?\\d+)?"))
                        .count();
                fitting += count == width ? 2 : count > width && separator != ',' ? 1 : 0;
            }
            if (fitting > most) {
                best = separator;
                most = fitting;
            }
        }
        return best;
    }

    /** The next row's numbers; null at the end. */
    public double @Nullable [] next() {
        try {
            for (List<String> row = sheet.next(); row != null; row = sheet.next()) {
                List<String> cells = filled(row, separator);
                if (cells.get(0).startsWith("#") || (!begun && isHeading(cells))) {
                    continue;
                }
                begun = true;
                return read(cells);
            }
        } catch (IllegalArgumentException e) {
            throw BadInput.at(place(), e);
        }
        if (!begun && firstSkipped > 0 && places == null) {
            throw new BadInput("line " + firstSkipped, "expected " + expected() + ", but no line has them");
        }
        return null;
    }

    /** The line of the row last read. */
    public String place() {
        return "line " + sheet.line();
    }

    /** A row before the data in which no cell is a number. */
    private boolean isHeading(List<String> cells) {
        boolean anyNumber =
                cells.stream().anyMatch(cell -> cell.matches("(?i)[-−+]?([.,]?\\d[\\d.,e+-]*|nan|inf(inity)?)"));
        if ((anyNumber && separator != ' ') || cells.get(0).matches("[-−+]?[.,]?\\d\\S*")) {
            return false;
        }
        List<String> titles = cells.stream().map(NumberRows::plainTitle).toList();
        if (titles.containsAll(names)) {
            places = names.stream().mapToInt(titles::indexOf).toArray();
        } else if (!cells.get(0).startsWith("sep=")) {
            firstSkipped = firstSkipped == 0 ? sheet.line() : firstSkipped;
            warnings.add(place() + " is skipped as a heading; the numbers are read as " + String.join(",", names));
        }
        return true;
    }

    /** "Origin X (m)" is {@code ox}, and "pixel_y" is {@code y}. */
    private static String plainTitle(String title) {
        return title.toLowerCase(Locale.ROOT)
                .replaceAll("\\((m|px)\\)|[^a-z]", "")
                .replaceFirst("^origin", "o")
                .replaceFirst("^dir(ection)?", "d")
                .replaceFirst("^pixel", "");
    }

    private double[] read(List<String> cells) {
        int[] order = places == null ? IntStream.range(0, names.size()).toArray() : places;
        double[] values = new double[order.length];
        for (int i = 0; i < order.length; i++) {
            if (order[i] >= cells.size() || (places == null && cells.size() != order.length)) {
                throw new IllegalArgumentException("expected " + expected() + ", but found " + cells.size());
            }
            numbers.observe(cells.get(order[i]));
            values[i] = BadInput.requireCoordinate(numbers.read(cells.get(order[i])));
        }
        return values;
    }

    private String expected() {
        return names.size() + " numbers (" + String.join(",", names) + ")";
    }

    /** The row without the empty cells at its ends; where spaces separate, without any. */
    private static List<String> filled(List<String> row, char separator) {
        List<String> cells = new ArrayList<>(row.size());
        for (String cell : row) {
            String text = Sheet.trimmed(cell);
            if (!text.isEmpty() || (separator != ' ' && !cells.isEmpty())) {
                cells.add(text);
            }
        }
        while (cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }
}
