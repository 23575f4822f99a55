package dev.skewer.io.csv;

import dev.skewer.concurrent.Progress;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.Source;
import dev.skewer.units.Decimals;
import dev.skewer.units.Unit;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** One sheet of an XLSX workbook, with each cell as the spreadsheet shows it. */
record SheetTable(Source source, int index, String name, boolean hidden) implements Table {
    /** A spreadsheet shows this many digits, which hides the rounding in its sums. */
    private static final MathContext DIGITS = new MathContext(15);

    private static final Pattern LITERAL = Pattern.compile("\"([^\"]*)\"|\\\\(.)");

    private interface Use<T> {
        T of(ReadableWorkbook workbook) throws IOException;
    }

    static List<SheetTable> allIn(Source source) throws IOException {
        byte[] start = Arrays.copyOf(source.start(8), 8);
        if (!ReadableWorkbook.isOOXMLZipHeader(start)) {
            throw new BadInput(
                    "",
                    ReadableWorkbook.isOLE2Header(start)
                            ? "the workbook has a password, or is an old .xls one; save it as .xlsx without a password"
                            : "this is not an XLSX workbook; if it is text, name it .csv");
        }
        return using(source, workbook -> workbook.getSheets()
                .map(sheet -> new SheetTable(
                        source, sheet.getIndex(), sheet.getName(), sheet.getVisibility() != SheetVisibility.VISIBLE))
                .toList());
    }

    @Override
    public List<TableRow> openingRows() throws IOException {
        List<TableRow> rows = new ArrayList<>();
        read(OPENING_ROWS, rows::add);
        return rows;
    }

    @Override
    public void eachRow(Consumer<TableRow> action) throws IOException {
        read(Long.MAX_VALUE, action);
    }

    @Override
    public String place(long row) {
        return "sheet " + BadInput.quote(name) + ", row " + row;
    }

    @Override
    public char separator() {
        return ',';
    }

    @Override
    public boolean hasFixedWidth() {
        return false;
    }

    private void read(long most, Consumer<TableRow> action) throws IOException {
        using(source, workbook -> {
            Sheet sheet = workbook.getSheet(index).orElseThrow();
            MergedCells merged = MergedCells.of(source.file(), sheet.getId());
            try (Stream<Row> rows = sheet.openStream()) {
                rows.map(row -> merged.filledIn(cellsOf(row)))
                        .filter(row -> row.filled().findAny().isPresent())
                        .limit(most)
                        .forEach(action);
            }
            return sheet;
        });
    }

    private TableRow cellsOf(Row row) {
        source.progress().report(Progress.UNKNOWN);
        List<String> cells = new ArrayList<>();
        Set<Integer> numbers = new HashSet<>();
        for (Cell cell : row) {
            if (cell != null && cell.getValue() instanceof BigDecimal number) {
                numbers.add(cells.size());
                cells.add(shown(cell, number));
            } else if (cell != null && cell.getType() == CellType.FORMULA && cell.getValue() == null) {
                cells.add("=" + cell.getFormula() + " (never worked out; save the workbook from a spreadsheet)");
            } else {
                cells.add(cell == null ? "" : cell.getText());
            }
        }
        return new TableRow(row.getRowNum(), cells, numbers);
    }

    /** A date as a date, and a number with any unit that its format adds. */
    private static String shown(Cell cell, BigDecimal number) {
        String format =
                Objects.requireNonNullElse(cell.getDataFormatString(), "").split(";", -1)[0];
        String pattern = LITERAL.matcher(format)
                .replaceAll("")
                .replaceAll("\\[[^\\]]*\\]", "")
                .toLowerCase(Locale.ROOT);
        if (cell.getType() == CellType.NUMBER && pattern.matches(".*(yy|d.*m|m.*d).*")) {
            return cell.asDate().toString().replace("T00:00", "");
        }
        String added = DelimitedRows.trimmed(LITERAL.matcher(format)
                .results()
                .map(literal -> Objects.requireNonNullElse(literal.group(1), literal.group(2)))
                .collect(Collectors.joining()));
        String digits = Decimals.exact(number.round(DIGITS).doubleValue());
        return Unit.LENGTHS.containsKey(added) || Unit.ANGLES.containsKey(added) ? digits + " " + added : digits;
    }

    private static <T> T using(Source source, Use<T> use) throws IOException {
        try (ReadableWorkbook workbook = new ReadableWorkbook(source.file().toFile(), new ReadingOptions(true, true))) {
            return use.of(workbook);
        } catch (BadInput | CancellationException ours) {
            throw ours;
        } catch (IOException | RuntimeException damaged) {
            // The library reports a damaged part by whichever exception its reading runs into.
            throw new IOException("the workbook is damaged, or is not XLSX", damaged);
        }
    }
}
