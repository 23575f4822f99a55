package dev.skewer.cli;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.output.parts.Schedule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Rows in aligned columns. It can be printed in instalments, and then a column only ever widens. */
final class ConsoleTable {
    private final boolean[] rightAligned;
    private final int[] widths;
    private final List<List<String>> waiting = new ArrayList<>();

    /** A title that begins with {@code >} heads a column of numbers. If all titles are empty, there is no header. */
    ConsoleTable(List<String> titles) {
        rightAligned = new boolean[titles.size()];
        widths = new int[titles.size()];
        for (int i = 0; i < titles.size(); i++) {
            rightAligned[i] = titles.get(i).startsWith(">");
        }
        if (!String.join("", titles).isEmpty()) {
            add(titles.stream().map(title -> title.replace(">", "")).toList());
        }
    }

    void add(List<String> cells) {
        List<String> row = cells.stream().map(Console::oneLine).toList();
        for (int i = 0; i < row.size(); i++) {
            widths[i] = Math.max(widths[i], row.get(i).length());
        }
        waiting.add(row);
    }

    /** Prints the rows added since the last call. */
    void print(Console console) throws IOException {
        for (List<String> row : waiting) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                String padding = " ".repeat(widths[i] - row.get(i).length());
                line.append(rightAligned[i] ? padding + row.get(i) : row.get(i) + padding)
                        .append("  ");
            }
            console.line(line.toString().stripTrailing());
        }
        waiting.clear();
    }

    /** With the columns that a reader is shown, in metres. */
    static ConsoleTable of(Schedule schedule) {
        List<Schedule.Column> columns = schedule.shownColumns();
        ConsoleTable table = new ConsoleTable(columns.stream()
                .map(column -> (column.isNumeric() ? ">" : "") + column.key().replace("Name", ""))
                .toList());
        schedule.rows()
                .forEach(row -> table.add(columns.stream()
                        .map(column -> row.text(column, LengthUnit.METRES))
                        .toList()));
        return table;
    }
}
