package dev.skewer.formats.table;

import com.github.pjfanning.xlsx.StreamingReader;
import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.text.Source;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;

/** Reads the sheets of an XLSX workbook, with each cell as the spreadsheet shows it. */
public final class XlsxReader implements Closeable {
    /** A spreadsheet shows this many digits, which hides the rounding in its sums. */
    private static final MathContext DIGITS = new MathContext(15);

    /** No list is wider; a title may be merged across a whole row. */
    private static final int MAX_MERGED_COLUMNS = 256;

    /** The formats that show a date as the user's own system does, with and without the time. */
    private static final List<Integer> SYSTEM_DATES = List.of(14, 22);

    private static final Pattern AFTER_FRACTION = Pattern.compile("[?#]/[?#\\d]+([^;]*)");

    private final Workbook workbook;
    private final Progress progress;
    private final DataFormatter formatter = new DataFormatter(Locale.US);

    public XlsxReader(Source source) throws IOException {
        FileMagic kind = FileMagic.valueOf(source.start(64));
        if (kind != FileMagic.OOXML) {
            throw new UserError(
                    "",
                    kind == FileMagic.OLE2
                            ? "the workbook has a password, or is an old .xls one; save it as .xlsx without a password"
                            : "this is not an XLSX workbook; if it is text, name it .csv");
        }
        formatter.setUseCachedValuesForFormulaCells(true);
        this.progress = source.progress();
        // Given the file itself, the library would save over it when it fails to open it. A stream it copies first.
        try (InputStream in = source.bytes()) {
            this.workbook = guarded(() -> StreamingReader.builder()
                    .setFullFormatRichText(true)
                    .setIncludePhoneticRuns(false)
                    .open(in));
        }
    }

    public List<String> sheetNames() throws IOException {
        return guarded(() -> IntStream.range(0, workbook.getNumberOfSheets())
                .mapToObj(workbook::getSheetName)
                .toList());
    }

    public boolean isVisible(int sheet) {
        return !workbook.isSheetHidden(sheet) && !workbook.isSheetVeryHidden(sheet);
    }

    public SheetTable sheet(int index) throws IOException {
        return guarded(() -> read(workbook.getSheetAt(index)));
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }

    private SheetTable read(Sheet sheet) {
        NavigableMap<Integer, SheetTable.Row> rows = new TreeMap<>();
        for (Row row : sheet) {
            progress.report(Progress.UNKNOWN);
            List<SheetTable.Cell> cells = new ArrayList<>();
            for (Cell cell : row) {
                SheetTable.Cell content = contentOf(cell);
                if (!DelimitedRows.trimmed(content.shown()).isEmpty() || content.value() != null) {
                    cells.add(content);
                }
            }
            if (!cells.isEmpty()) {
                rows.put(row.getRowNum(), new SheetTable.Row(row.getRowNum() + 1, row.getZeroHeight(), cells));
            }
        }
        // They are known only now, since they follow the rows in the file.
        sheet.getMergedRegions().forEach(range -> fill(range, rows));
        return new SheetTable(sheet.getSheetName(), List.copyOf(rows.values()), progress);
    }

    /** A merged range stores its value in its first cell only. */
    private void fill(CellRangeAddress range, NavigableMap<Integer, SheetTable.Row> rows) {
        progress.report(Progress.UNKNOWN);
        SheetTable.Row top = rows.get(range.getFirstRow());
        if (top == null || range.getLastRow() < range.getFirstRow()) {
            return;
        }
        List<SheetTable.Cell> copies = top.cells().stream()
                .filter(cell -> cell.column() == range.getFirstColumn())
                .limit(1)
                .flatMap(first -> IntStream.rangeClosed(
                                first.column(), Math.min(MAX_MERGED_COLUMNS, range.getLastColumn()))
                        .mapToObj(column -> new SheetTable.Cell(column, first.shown(), first.value())))
                .toList();
        rows.subMap(range.getFirstRow(), true, range.getLastRow(), true)
                .values()
                .forEach(row -> row.cells().addAll(copies));
    }

    private SheetTable.Cell contentOf(Cell cell) {
        int column = cell.getColumnIndex();
        if (column < 0 || column > SpreadsheetVersion.EXCEL2007.getLastColumnIndex()) {
            throw new UserError(
                    "sheet " + Messages.quote(cell.getSheet().getSheetName()) + ", cell " + cell.getAddress(),
                    "this is beyond the limit of a sheet, whose last column is XFD");
        }
        boolean formula = cell.getCellType() == CellType.FORMULA;
        CellType type = formula ? cell.getCachedFormulaResultType() : cell.getCellType();
        if (type == CellType.NUMERIC && !cell.getStringCellValue().isEmpty()) {
            return numberIn(cell);
        }
        String shown =
                switch (type) {
                    case STRING -> cell.getRichStringCellValue().getString();
                    case BOOLEAN -> cell.getBooleanCellValue() ? "TRUE" : "FALSE";
                    case ERROR -> cell.getStringCellValue().replaceFirst("^ERROR: *", "");
                    default ->
                        formula ? "= (a formula that was never worked out; save the workbook from a spreadsheet)" : "";
                };
        return new SheetTable.Cell(column, shown, null);
    }

    private SheetTable.Cell numberIn(Cell cell) {
        int column = cell.getColumnIndex();
        double value = withShownDigits(cell.getNumericCellValue());
        CellStyle style = cell.getCellStyle();
        String format = style == null ? null : style.getDataFormatString();
        // A narrow column shows a long article number with an exponent, but all its digits are meant.
        if (style == null || format == null || format.equalsIgnoreCase("General") || format.equals("@")) {
            return new SheetTable.Cell(column, Decimals.exact(value), value);
        }
        int formatIndex = style.getDataFormat();
        if (value < 0 || !DateUtil.isADateFormat(formatIndex, format)) {
            String shown = formatter.formatRawCellContents(value, formatIndex, format);
            // The formatter drops what follows a fraction, which is its unit.
            String unit = AFTER_FRACTION
                    .matcher(format)
                    .results()
                    .map(found -> found.group(1).replaceAll("\\\\(.)|\"", "$1"))
                    .findFirst()
                    .orElse("");
            return new SheetTable.Cell(column, shown.endsWith(unit) ? shown : shown + unit, value);
        }
        String date = SYSTEM_DATES.contains(formatIndex)
                ? cell.getLocalDateTimeCellValue()
                        .toString()
                        .replace("T00:00", "")
                        .replace('T', ' ')
                : formatter.formatCellValue(cell);
        return new SheetTable.Cell(column, date, null);
    }

    private static double withShownDigits(double stored) {
        // Most numbers were typed with a few decimals, and rounding would be slow work to no effect.
        boolean isShort = Math.abs(stored) < 1e9 && Math.rint(stored * 1e6) / 1e6 == stored;
        return isShort ? stored + 0.0 : new BigDecimal(stored, DIGITS).doubleValue();
    }

    private static <T> T guarded(Supplier<T> reading) throws IOException {
        try {
            return reading.get();
        } catch (UserError | CancellationException ours) {
            throw ours;
        } catch (RuntimeException damaged) {
            if (damaged.getCause() instanceof CancellationException cancelled) {
                throw cancelled;
            }
            // The library reports a damaged part by whichever exception its reading runs into.
            throw new IOException("the workbook is damaged, or is not XLSX", damaged);
        }
    }
}
