package dev.skewer.cli;

import dev.skewer.formats.scene.JsonLine;
import dev.skewer.model.document.Scene;
import dev.skewer.output.parts.Schedule;
import dev.skewer.output.parts.Spreadsheet;
import dev.skewer.query.ScenePicker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
        Schedule.Subject subject = Arguments.of(
                "--of",
                () -> Arguments.choice(of, new Schedule.Subject[] {Schedule.Subject.ROOMS, Schedule.Subject.OPENINGS}));
        Path target = out;
        if (target != null) {
            Spreadsheet.requireFormat(target);
        }
        Scene scene = console.openToWrite(file, input, target);
        Schedule schedule = Schedule.of(subject, scene, ScenePicker.of(scene.objects()));
        if (target != null) {
            schedule.writeTo(target);
        }
        if (json) {
            for (Schedule.Row row : schedule.items()) {
                console.line(asJson(schedule.columns(), row));
            }
        } else if (target == null) {
            ConsoleTable.of(schedule).print(console);
        }
        return 0;
    }

    private static JsonLine asJson(List<Schedule.Column> columns, Schedule.Row row) {
        JsonLine line = JsonLine.compact();
        for (Schedule.Column column : columns) {
            Object value = row.in(column).orElse(null);
            if (value instanceof Double measure) {
                line.number(column.key(), measure);
            } else {
                line.textOrNull(column.key(), (String) value);
            }
        }
        return line;
    }
}
