package dev.skewer.output.report;

import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Lettering;
import dev.skewer.output.sheet.TextStyle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** A table across the page. Cells wrap, and each new page repeats the header. */
final class PrintedTable {
    private static final double SIZE = 2.7;
    private static final double LINE = 3.5;
    private static final double PADDING = 1.2;

    /** A longer cell ends in an ellipsis, so that a row always fits on a page. */
    private static final int MAX_LINES = 12;

    private static final TextStyle PLAIN = TextStyle.of(SIZE);

    private final Pages pages;
    private final List<Column> columns;
    private boolean begun;

    /** {@code share} is its width beside those of the others. */
    record Column(String title, double share, TextStyle.Align align) {
        static Column text(String title, double share) {
            return new Column(title, share, TextStyle.Align.LEFT);
        }

        static Column numbers(String title, double share) {
            return new Column(title, share, TextStyle.Align.RIGHT);
        }
    }

    PrintedTable(Pages pages, List<Column> columns) {
        this.pages = pages;
        this.columns = columns;
    }

    /** The first cell is bold, and in that ink. */
    void row(Ink first, List<String> cells) throws IOException {
        row(cells, column -> column == 0 ? PLAIN.inBold().in(first) : PLAIN);
    }

    void total(List<String> cells) throws IOException {
        row(cells, column -> PLAIN.inBold());
    }

    private void row(List<String> cells, IntFunction<TextStyle> styles) throws IOException {
        List<List<String>> lines = wrapped(cells);
        if (!begun || !pages.fits(heightOf(lines))) {
            begun = true;
            List<List<String>> titles =
                    wrapped(columns.stream().map(Column::title).toList());
            pages.reserve(heightOf(titles) + heightOf(lines));
            double top = pages.take(heightOf(titles));
            pages.draw(Figure.Fill.of(
                    Figure.rectangle(Pages.MARGIN, top, pages.textWidth(), -heightOf(titles)), Ink.of(0xe8ebef)));
            write(titles, top, column -> PLAIN.inBold());
        }
        double top = pages.take(heightOf(lines));
        write(lines, top, styles);
        double bottom = top - heightOf(lines);
        pages.draw(Figure.line(Pages.RULE, Pages.MARGIN, bottom, Pages.MARGIN + pages.textWidth(), bottom));
    }

    private void write(List<List<String>> lines, double top, IntFunction<TextStyle> styles) throws IOException {
        double left = Pages.MARGIN;
        for (int column = 0; column < columns.size(); column++) {
            TextStyle.Align align = columns.get(column).align;
            double x = left + PADDING + align.share() * (widthOf(column) - 2 * PADDING);
            double y = top - PADDING - SIZE;
            for (String line : lines.get(column)) {
                pages.draw(new Figure.Text(line, x, y, styles.apply(column).aligned(align)));
                y -= LINE;
            }
            left += widthOf(column);
        }
    }

    private List<List<String>> wrapped(List<String> cells) {
        List<List<String>> all = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            double room = widthOf(column) - 2 * PADDING;
            List<String> lines = new ArrayList<>(Lettering.wrapped(cells.get(column), SIZE, room));
            if (lines.size() > MAX_LINES) {
                lines.subList(MAX_LINES, lines.size()).clear();
                lines.set(MAX_LINES - 1, Lettering.shortened(lines.get(MAX_LINES - 1) + "…", SIZE, room));
            }
            all.add(lines);
        }
        return all;
    }

    private double widthOf(int column) {
        return pages.textWidth()
                * columns.get(column).share
                / columns.stream().mapToDouble(Column::share).sum();
    }

    private static double heightOf(List<List<String>> cells) {
        return 2 * PADDING + LINE * cells.stream().mapToInt(List::size).max().orElse(1);
    }
}
