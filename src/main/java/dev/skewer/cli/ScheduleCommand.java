package dev.skewer.cli;

import dev.skewer.base.units.Decimals;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.output.parts.Schedule;
import dev.skewer.output.parts.Spreadsheet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "schedule", description = "Lists the rooms with their areas, or the doors and windows.")
final class ScheduleCommand extends FileCommand {

    @Option(names = "--of", required = true, paramLabel = "rooms|openings", description = "What gets a row.")
    private String of = "";

    @Option(names = "--out", paramLabel = "F.csv|xlsx", description = "A spreadsheet to write, in place of the table.")
    private @Nullable Path out;

    @Option(names = "--json", description = "One JSON object a row.")
    private boolean json;

    ScheduleCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        Schedule.Subject subject = Arguments.of("--of", () -> Arguments.choice(of, Schedule.Subject.values()));
        Path target = out;
        if (target != null) {
            Spreadsheet.requireFormat(target);
        }
        Schedule schedule = Schedule.of(subject, console.openToWrite(file, input, target));
        if (target != null) {
            schedule.writeTo(target);
        }
        if (json) {
            for (List<Optional<?>> row : schedule.rows()) {
                console.line(asJson(schedule.columns(), row));
            }
        } else if (target == null) {
            ConsoleTable table = new ConsoleTable(schedule.columns().stream()
                    .map(column -> (column.unit().isEmpty() ? "" : ">") + column.title())
                    .toList());
            schedule.rows()
                    .forEach(row -> table.add(row.stream()
                            .map(cell -> cell.map(value -> value instanceof Double number
                                            ? Decimals.upTo(number, 3)
                                            : value.toString())
                                    .orElse(""))
                            .toList()));
            table.print(console);
        }
        return 0;
    }

    private static JsonLine asJson(List<Schedule.Column> columns, List<Optional<?>> row) {
        JsonLine line = JsonLine.compact();
        for (int number = 0; number < row.size(); number++) {
            Object value = row.get(number).orElse(null);
            if (value instanceof Double measure) {
                line.number(columns.get(number).key(), measure);
            } else {
                line.textOrNull(columns.get(number).key(), (String) value);
            }
        }
        return line;
    }
}
