package dev.skewer.io.csv;

import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.ReadOptions;
import dev.skewer.io.text.Source;
import dev.skewer.scene.document.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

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
        Header header = Header.best(TextTable.candidates(source));
        if (header.columns().known() == 0) {
            source.requireText("a box list; a workbook must be named .xlsx");
        }
        return new BoxList(source, header, List.of());
    }

    /** The sheet that is named; or else the first visible one that holds a list. */
    public static BoxList inWorkbook(Source source, Optional<String> sheet) throws IOException {
        List<SheetTable> all = SheetTable.allIn(source);
        List<SheetTable> visible = all.stream().filter(table -> !table.hidden()).toList();
        if (visible.isEmpty()) {
            throw new BadInput("", "the workbook has no visible sheet");
        }
        List<String> names = visible.stream().map(SheetTable::name).toList();
        if (sheet.isPresent()) {
            return new BoxList(source, Header.in(named(all, sheet.get())), names);
        }
        List<Header> lists = new ArrayList<>();
        for (SheetTable table : visible) {
            Optional.of(Header.in(table))
                    .filter(header -> header.columns().size().stream().allMatch(header.columns()::has))
                    .ifPresent(lists::add);
        }
        BoxList first = new BoxList(source, lists.isEmpty() ? Header.best(visible) : lists.get(0), names);
        if (lists.size() > 1) {
            source.warnings()
                    .add("several sheets hold a list, and only "
                            + BadInput.quote(first.sheet().orElseThrow()) + " is read; --sheet chooses among "
                            + quoted(names));
        }
        return first;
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
    public List<List<String>> sample() throws IOException {
        return sampleRows().stream().map(TableRow::cells).toList();
    }

    /** The options that the titles and the first rows make likeliest, for the user to confirm. */
    public ReadOptions likelyOptions() throws IOException {
        return ListGuess.of(header, sampleRows());
    }

    public Scene read(ReadOptions options) throws IOException {
        Scene scene = BoxListReader.read(header, options, source);
        ListGuess.warnOfDoubts(header, options, source.warnings());
        return scene;
    }

    private List<TableRow> sampleRows() throws IOException {
        return header.table().openingRows().stream()
                .filter(header::isAbove)
                .limit(SAMPLE_ROWS)
                .toList();
    }

    private static SheetTable named(List<SheetTable> all, String name) {
        return all.stream()
                .filter(table -> table.name().equalsIgnoreCase(name))
                .findFirst()
                .or(() -> all.stream()
                        .filter(table -> name.equals(String.valueOf(table.index() + 1)))
                        .findFirst())
                .orElseThrow(() -> new BadInput(
                        "",
                        "no sheet is named " + BadInput.quote(name) + "; the workbook has "
                                + quoted(all.stream().map(SheetTable::name).toList())));
    }

    private static String quoted(List<String> names) {
        return names.stream().map(BadInput::quote).collect(Collectors.joining(", "));
    }
}
