package dev.skewer.formats.table;

import dev.skewer.formats.text.Source;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;

/** Delimited text, read with one separator. */
public record TextTable(Source source, Charset charset, char separator, List<TableRow> openingRows) implements Table {
    /** The text under each separator that it might have. */
    public static List<Table> candidates(Source source) throws IOException {
        Charset charset = source.charset();
        String sample;
        try (BufferedReader text = source.text(charset)) {
            sample = DelimitedRows.sample(text);
        }
        return DelimitedRows.SEPARATORS.stream()
                .<Table>map(separator -> new TextTable(
                        source,
                        charset,
                        separator,
                        DelimitedRows.firstRows(sample, separator).entrySet().stream()
                                .map(row -> TableRow.ofText(row.getKey(), row.getValue()))
                                .toList()))
                .toList();
    }

    @Override
    public void eachRow(Consumer<TableRow> action) throws IOException {
        try (BufferedReader text = source.text(charset)) {
            DelimitedRows rows = new DelimitedRows(text, separator);
            for (List<String> row = rows.next(); row != null; row = rows.next()) {
                action.accept(TableRow.ofText(rows.line(), row));
            }
        }
    }

    @Override
    public String place(long row) {
        return "line " + row;
    }

    @Override
    public boolean hasFixedWidth() {
        return true;
    }
}
