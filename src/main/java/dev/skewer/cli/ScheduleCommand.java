package dev.skewer.cli;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.lists.CameraTypeList;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.model.document.Scene;
import dev.skewer.output.parts.CameraSchedules;
import dev.skewer.output.parts.Schedule;
import dev.skewer.output.parts.Spreadsheet;
import dev.skewer.query.ScenePicker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "schedule", description = "Lists the rooms with their areas, the doors and windows, or the cameras.")
final class ScheduleCommand extends FileCommand {

    @Option(
            names = "--of",
            required = true,
            paramLabel = "WHAT",
            description =
                    "What gets a row: rooms, openings, cameras or camera-types. For camera-types, FILE may be a spreadsheet of them.")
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
                () -> Arguments.choice(of, new Schedule.Subject[] {
                    Schedule.Subject.ROOMS,
                    Schedule.Subject.OPENINGS,
                    Schedule.Subject.CAMERAS,
                    Schedule.Subject.CAMERA_TYPES
                }));
        Path target = out;
        if (target != null) {
            Spreadsheet.requireFormat(target);
        }
        Schedule schedule = scheduleOf(subject, target);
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

    private Schedule scheduleOf(Schedule.Subject subject, @Nullable Path target) throws IOException {
        if (subject == Schedule.Subject.CAMERA_TYPES && SceneFiles.contentOf(file) == SceneFiles.Content.BOX_LIST) {
            if (target != null && Files.exists(target) && Files.exists(file) && Files.isSameFile(file, target)) {
                throw UserError.inFile(target, "this is the file that is read; give --out another name");
            }
            CameraTypeList list = SceneFiles.cameraTypes(file, Progress.NONE);
            console.warn(file, list.warnings());
            return CameraSchedules.types(list.types());
        }
        Scene scene = console.openToWrite(file, input, target);
        return Schedule.of(subject, scene, ScenePicker.of(scene.objects()));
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
