package dev.skewer.formats.lists;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.table.CellNumbers;
import dev.skewer.formats.table.DelimitedRows;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A stream of rows that each hold the same few numbers, such as pixels or rays. A header is optional. */
public final class NumberRows {
    /** A cell that begins with # too, but is a spreadsheet's error and no comment. */
    private static final Pattern SHEET_ERROR = Pattern.compile("#[A-Z/0]+[!?]|#N/A|#NV");

    private final List<String> names;
    private final DelimitedRows rows;
    private final char separator;
    private final CellNumbers numbers;
    private final Warnings warnings;
    private int @Nullable [] places;
    private List<Unit> units = List.of();
    private boolean begun;

    /** Reads rows with a number for each of {@code names}: in that order, unless a header gives another. */
    public NumberRows(BufferedReader text, List<String> names, Warnings warnings) throws IOException {
        String sample = DelimitedRows.sample(text);
        this.names = names;
        this.warnings = warnings;
        this.separator = separatorOf(sample, names.size());
        this.rows = new DelimitedRows(text, separator);
        this.numbers = new CellNumbers(separator);
        DelimitedRows.firstRows(sample, separator).values().forEach(row -> row.forEach(numbers::observe));
    }

    /** The separator under which most rows are enough numbers. A comma comes last, since it may be a decimal mark. */
    private static char separatorOf(String sample, int width) {
        char best = ',';
        int most = 0;
        for (char separator : new char[] {';', '\t', '|', ' ', ','}) {
            int fitting = 0;
            for (List<String> row : DelimitedRows.firstRows(sample, separator).values()) {
                long count = row.stream()
                        .filter(cell -> DelimitedRows.trimmed(cell).matches("[-−+]?[\\d.,]*\\d([eE][-+]?\\d+)?"))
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
            for (List<String> row = rows.next(); row != null; row = rows.next()) {
                List<String> cells = filled(row, separator);
                if (isComment(cells.get(0)) || (!begun && isHeading(cells))) {
                    continue;
                }
                begun = true;
                return read(cells);
            }
        } catch (IllegalArgumentException e) {
            throw UserError.at(place(), e);
        }
        if (!begun) {
            throw new UserError("", "no line holds " + expected());
        }
        return null;
    }

    /** The line of the row last read. */
    public String place() {
        return "line " + rows.line();
    }

    private static boolean isComment(String cell) {
        return cell.startsWith("```")
                || (cell.startsWith("#") && !SHEET_ERROR.matcher(cell).matches());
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
            units = IntStream.of(places)
                    .mapToObj(place ->
                            ListTitles.unitsIn(cells.get(place)).findFirst().orElse(Unit.METRE))
                    .toList();
        } else if (!cells.get(0).startsWith("sep=")) {

            warnings.add(place() + " is skipped as a heading; the numbers are read as " + String.join(",", names));
        }
        return true;
    }

    /** "Origin X (m)" is {@code ox}, and "pixel_y" is {@code y}. */
    private static String plainTitle(String title) {
        return title.toLowerCase(Locale.ROOT)
                .replaceAll("[(\\[](m|mm|cm|dm|km|in|ft|yd|px)[)\\]]|[^a-z]", "")
                .replaceFirst("^origin", "o")
                .replaceFirst("^dir(ection)?", "d")
                .replaceFirst("^pixel", "");
    }

    private double[] read(List<String> cells) {
        double[] values = new double[names.size()];
        for (int i = 0; i < names.size(); i++) {
            int place = places == null ? i : places[i];
            if (place >= cells.size() || (places == null && cells.size() != names.size())) {
                throw new UserError("expected " + expected() + ", but found " + cells.size());
            }
            double number = numbers.observeAndRead(cells.get(place));
            values[i] =
                    Limits.requireNumber(units.isEmpty() ? number : units.get(i).toBase(number));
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
            String text = DelimitedRows.trimmed(cell);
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
