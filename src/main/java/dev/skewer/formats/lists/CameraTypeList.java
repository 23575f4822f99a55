package dev.skewer.formats.lists;

import dev.skewer.base.UserError;
import dev.skewer.formats.table.Table;
import dev.skewer.formats.table.TextTable;
import dev.skewer.formats.table.XlsxReader;
import dev.skewer.formats.text.Source;
import dev.skewer.model.sensor.CameraType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The camera types of a spreadsheet, which has a row for each. */
public record CameraTypeList(List<CameraType> types, List<String> warnings) {
    public static CameraTypeList inText(Source source) throws IOException {
        source.requireText("a list of camera types; a workbook must be named .xlsx");
        return read(TextTable.candidates(source), source);
    }

    /** Of the visible sheet whose titles fit best. */
    public static CameraTypeList inWorkbook(Source source) throws IOException {
        try (XlsxReader workbook = new XlsxReader(source)) {
            List<Table> sheets = new ArrayList<>();
            for (int sheet = 0; sheet < workbook.sheetNames().size(); sheet++) {
                if (workbook.isVisible(sheet)) {
                    sheets.add(workbook.sheet(sheet));
                }
            }
            if (sheets.stream()
                            .flatMap(sheet -> DatasheetRows.in(sheet).stream())
                            .count()
                    > 1) {
                source.warnings().add("several sheets hold camera types, and only one is read");
            }
            return read(sheets, source);
        }
    }

    private static CameraTypeList read(List<Table> candidates, Source source) throws IOException {
        DatasheetRows rows = candidates.stream()
                .flatMap(table -> DatasheetRows.in(table).stream())
                .max(Comparator.comparingInt(DatasheetRows::knownColumns))
                .orElseThrow(
                        () -> new UserError(
                                "",
                                "no row has the titles of a list of camera types: name, resolution, and hfov or else lens and sensor width"));
        return new CameraTypeList(
                rows.read(source.warnings()), source.warnings().list());
    }
}
