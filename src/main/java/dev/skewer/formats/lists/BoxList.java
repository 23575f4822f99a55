package dev.skewer.formats.lists;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.formats.table.SheetTable;
import dev.skewer.formats.table.TableRow;
import dev.skewer.formats.table.TextTable;
import dev.skewer.formats.table.XlsxReader;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.formats.text.Source;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A box list in delimited text or a workbook, with its header found and its rows not yet read. */
public final class BoxList {
    private static final int SAMPLE_ROWS = 50;

    private final Source source;
    private final Header header;
    private final List<String> sheets;

    private BoxList(Source source, Header header, List<String> sheets) {
        this.source = source;
        this.header = header;
        this.sheets = sheets;
    }

    public static BoxList inText(Source source) throws IOException {
        Header header = TextTable.candidates(source).stream()
                .map(Header::in)
                .reduce(Header::orBetter)
                .orElseThrow();
        if (!header.columns().hasSizes()) {
            source.requireText("a box list; a workbook must be named .xlsx");
        }
        return new BoxList(source, header, List.of());
    }

    /** The sheet that is named; or else the first visible one that holds a list. */
    public static BoxList inWorkbook(Source source, Optional<String> sheet) throws IOException {
        try (XlsxReader workbook = new XlsxReader(source)) {
            List<String> all = workbook.sheetNames();
            List<Integer> visible = IntStream.range(0, all.size())
                    .filter(workbook::isVisible)
                    .boxed()
                    .toList();
            if (visible.isEmpty()) {
                throw new UserError("", "the workbook has no visible sheet");
            }
            List<String> names = visible.stream().map(all::get).toList();
            if (sheet.isPresent()) {
                return new BoxList(source, Header.in(workbook.sheet(indexOf(sheet.get(), all))), names);
            }
            Header best = Header.in(workbook.sheet(visible.get(0)));
            for (int index : visible.subList(1, visible.size())) {
                Header next = Header.in(workbook.sheet(index));
                if (!best.columns().hasSizes()) {
                    best = next.columns().hasSizes() ? next : best.orBetter(next);
                } else if (next.columns().hasSizes()) {
                    BoxList first = new BoxList(source, best, names);
                    source.warnings()
                            .add("several sheets hold a list, and only "
                                    + Messages.quote(first.sheet().orElseThrow()) + " is read; --sheet chooses among "
                                    + quoted(names));
                    return first;
                }
            }
            return new BoxList(source, best, names);
        }
    }

    /** The visible sheets of a workbook; none for text. */
    public List<String> sheets() {
        return sheets;
    }

    public Optional<String> sheet() {
        return header.table() instanceof SheetTable table ? Optional.of(table.name()) : Optional.empty();
    }

    public List<String> titles() {
        return header.columns().titles();
    }

    /** What each column holds, by its title unless {@link #withRoles} has said otherwise. */
    public List<ColumnRole> roles() {
        return header.columns().roles();
    }

    public BoxList withRoles(List<ColumnRole> roles) {
        return new BoxList(source, header.withRoles(roles), sheets);
    }

    /** The cells of the first rows under the header. */
    public List<List<String>> sample() {
        return sampleRows().stream().map(TableRow::cells).toList();
    }

    /** The options that the titles and the first rows make likeliest, for the user to confirm. */
    public ReadOptions likelyOptions() throws IOException {
        return ListGuess.of(header, ListTitles.of(header), sampleRows());
    }

    public Scene read(ReadOptions options) throws IOException {
        ListTitles titles = ListTitles.of(header);
        Scene scene = BoxListReader.read(header, titles, options, source);
        ListGuess.warnOfDoubts(header.columns(), titles, options, source.warnings());
        return scene;
    }

    private List<TableRow> sampleRows() {
        return header.table().openingRows().stream()
                .filter(row -> header.isAbove(row) && !row.hidden())
                .limit(SAMPLE_ROWS)
                .toList();
    }

    private static int indexOf(String sheet, List<String> all) {
        return IntStream.concat(
                        IntStream.range(0, all.size())
                                .filter(index -> all.get(index).equalsIgnoreCase(sheet)),
                        IntStream.range(0, all.size()).filter(index -> sheet.equals(String.valueOf(index + 1))))
                .findFirst()
                .orElseThrow(() -> new UserError(
                        "", "no sheet is named " + Messages.quote(sheet) + "; the workbook has " + quoted(all)));
    }

    private static String quoted(List<String> names) {
        return names.stream().map(Messages::quote).collect(Collectors.joining(", "));
    }
}
