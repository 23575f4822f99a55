package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.model.document.PriceList;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.output.parts.CameraSchedules;
import dev.skewer.output.parts.PartRow;
import dev.skewer.output.parts.PartsList;
import dev.skewer.output.parts.PartsSchedule;
import dev.skewer.output.parts.Schedule;
import dev.skewer.output.report.PrintedTable.Column;
import dev.skewer.output.sheet.Ink;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The rooms, the doors and windows, the cameras or the parts. It adds nothing if there are none. */
record ScheduleSection(ReportSource source, Schedule.Subject subject) implements ReportSection {
    /** About fifty pages. */
    private static final int MAX_ROWS = 2000;

    /** Longer text wraps sooner than widen its column. */
    private static final int MAX_LETTERS = 30;

    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        if (subject == Schedule.Subject.CAMERAS) {
            // A camera with no datasheet is only a saved view.
            print(CameraSchedules.cameras(source.scene(), NamedCamera::hasDatasheet), pages, progress);
            return;
        }
        if (subject != Schedule.Subject.PARTS) {
            print(Schedule.of(subject, source.scene(), source.picker()), pages, progress);
            return;
        }
        PriceList prices = source.scene().prices();
        List<PartRow> parts = PartsList.of(source.scene().objects(), prices, source.inside(), progress);
        print(
                PartsSchedule.of(
                        parts,
                        prices.currency(),
                        source.unit(),
                        title -> title.equals(PartRow.SCALES) || source.notes().contains(title)),
                pages,
                progress);
        if (PartRow.total(parts).isPresent()) {
            pages.space(2);
            pages.paragraph(PartRow.aboutTotal(parts), Pages.BODY.in(Ink.GREY));
        }
    }

    private void print(Schedule schedule, Pages pages, Progress progress) throws IOException {
        List<Schedule.Row> all = schedule.rows();
        if (all.isEmpty()) {
            return;
        }
        List<Schedule.Row> printed = Stream.concat(
                        all.stream().limit(MAX_ROWS),
                        all.stream().skip(MAX_ROWS).filter(Schedule.Row::total))
                .toList();
        List<Schedule.Column> columns = schedule.shownColumns();
        pages.heading(source.scene().titled(subject.title()), 30);
        PrintedTable table = new PrintedTable(
                pages, columns.stream().map(column -> sized(column, printed)).toList());
        for (Schedule.Row row : printed) {
            progress.report(Progress.UNKNOWN);
            List<String> cells = columns.stream()
                    .map(column -> row.text(column, source.unit()))
                    .toList();
            if (row.total()) {
                table.total(cells);
            } else {
                table.row(Ink.BLACK, cells);
            }
        }
        if (printed.size() < all.size()) {
            String name = subject.title().toLowerCase(Locale.ROOT);
            String rest =
                    "the last " + Decimals.count(all.size() - printed.size(), "row") + " of the " + name + " list";
            pages.space(2);
            pages.paragraph(
                    "This leaves out " + rest + ". A spreadsheet of the " + name + " has them all.", Pages.BODY);
            pages.warn(List.of("the report leaves out " + rest));
        }
    }

    private Column sized(Schedule.Column column, List<Schedule.Row> rows) {
        int letters = Stream.concat(
                        Stream.of(column.heading().split(" ")),
                        rows.stream().map(row -> row.text(column, source.unit())))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        double share = Math.min(letters, MAX_LETTERS) + 3;
        return column.isNumeric() ? Column.numbers(column.heading(), share) : Column.text(column.heading(), share);
    }
}
