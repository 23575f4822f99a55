package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.output.parts.PartRow;
import dev.skewer.output.parts.PartsList;
import dev.skewer.output.report.PrintedTable.Column;
import dev.skewer.output.sheet.Ink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The parts list. */
record PartsSection(ReportSource source) implements ReportSection {
    /** About fifty pages. */
    private static final int MAX_ROWS = 2000;

    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        List<PartRow> rows = PartsList.of(source.scene().objects(), source.inside(), progress);
        if (rows.isEmpty()) {
            return;
        }
        List<Column> columns = new ArrayList<>(List.of(
                Column.numbers("Quantity", 15),
                Column.text("Name", 42),
                Column.text("Kind", 20),
                Column.text("Width × height × depth", 46)));
        boolean measured = rows.stream().anyMatch(row -> row.area() != null);
        boolean noted = rows.stream().anyMatch(row -> !notesOf(row).isEmpty());
        if (measured) {
            columns.addAll(List.of(Column.numbers("Length", 20), Column.numbers("Area", 20)));
        }
        if (noted) {
            columns.add(Column.text("Notes", 40));
        }
        pages.heading("Parts", 30);
        PrintedTable table = new PrintedTable(pages, columns);
        LengthUnit unit = source.unit();
        for (PartRow row : rows.subList(0, Math.min(rows.size(), MAX_ROWS))) {
            progress.report(Progress.UNKNOWN);
            List<String> cells = new ArrayList<>(
                    List.of(Decimals.count(row.quantity()), row.fullName(), row.kind(), row.sizeAsText(unit)));
            if (measured) {
                cells.addAll(List.of(row.lengthAsText(unit), row.areaAsText(unit)));
            }
            if (noted) {
                cells.add(notesOf(row));
            }
            table.row(Ink.BLACK, cells);
        }
        if (rows.size() > MAX_ROWS) {
            String rest = "the last " + Decimals.count(rows.size() - MAX_ROWS, "row") + " of the parts list";
            pages.space(2);
            pages.paragraph("This leaves out " + rest + ". A spreadsheet of the parts has them all.", Pages.BODY);
            pages.warn(List.of("the report leaves out " + rest));
        }
    }

    private String notesOf(PartRow row) {
        return row.notesAsText(
                title -> title.equals(PartRow.SCALES) || source.notes().contains(title));
    }
}
