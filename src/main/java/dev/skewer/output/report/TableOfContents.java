package dev.skewer.output.report;

import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Lettering;
import dev.skewer.output.sheet.PdfFile;
import dev.skewer.output.sheet.PdfPage;
import dev.skewer.output.sheet.TextStyle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A report's sheets and headings, as a list on its first page and as bookmarks. In millimetres. */
final class TableOfContents {
    private static final double ROW = 5.2;
    private static final double TIGHTEST_ROW = 4.2;
    private static final double UNDER_HEADING = 1.4 * ROW;
    private static final double INDENT = 13;

    private final List<Line> lines = new ArrayList<>();

    private record Line(String number, String title, PdfPage page) {}

    private record Place(PdfPage page, double y) {}

    void add(String number, String title, PdfPage page) {
        lines.add(new Line(number, title, page));
    }

    /** Lists them down the first page from {@code top}, and returns the pages that it had to put in after that. */
    List<PdfPage> addTo(PdfFile file, double top, double width, double height) throws IOException {
        List<PdfPage> added = new ArrayList<>();
        List<Place> places = new ArrayList<>();
        // A page for the last line or two looks like a mistake.
        double heading = top - 2 * ROW;
        double fitting = (heading - UNDER_HEADING - Pages.FOOT) / Math.max(1, lines.size() - 0.9);
        double pitch = fitting < TIGHTEST_ROW ? ROW : Math.min(ROW, fitting);

        // All the rows are placed first, since each new page moves the numbers of those behind it.
        Place next = new Place(file.pages().get(0), heading);
        for (int row = 0; row <= lines.size() && !lines.isEmpty(); row++) {
            if (next.y < Pages.FOOT + (row == 0 ? 3 * ROW : 0)) {
                next = new Place(file.insertPage(1 + added.size(), width, height), height - Pages.MARGIN - ROW);
                added.add(next.page);
            }
            places.add(next);
            next = new Place(next.page, next.y - (row == 0 ? UNDER_HEADING : pitch));
        }
        List<PdfPage> all = file.pages();
        double left = Pages.MARGIN;
        double right = width - Pages.MARGIN;
        for (int row = 0; row < places.size(); row++) {
            PdfPage page = places.get(row).page;
            double y = places.get(row).y;
            if (row == 0) {
                page.draw(
                        new Figure.Text("Contents", left, y, Pages.BODY.sized(5).inBold()));
                continue;
            }
            Line line = lines.get(row - 1);
            page.draw(
                    new Figure.Text(line.number, left, y, Pages.BODY.inBold()),
                    new Figure.Text(
                            Lettering.shortened(line.title, Pages.BODY.size(), right - left - 2 * INDENT),
                            left + INDENT,
                            y,
                            Pages.BODY),
                    new Figure.Text(
                            String.valueOf(all.indexOf(line.page) + 1),
                            right,
                            y,
                            Pages.BODY.aligned(TextStyle.Align.RIGHT)),
                    Figure.line(Pages.RULE, left, y - 0.3 * pitch, right, y - 0.3 * pitch));
            file.bookmark((line.number + " " + line.title).strip(), line.page);
        }
        return added;
    }
}
