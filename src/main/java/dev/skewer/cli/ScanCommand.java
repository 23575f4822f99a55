package dev.skewer.cli;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Rounding;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.Beams;
import dev.skewer.model.sensor.Scanner;
import dev.skewer.output.cloud.ScanFiles;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.Scan;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "scan", description = "Casts a scanner's beams, and gives what each returns.")
final class ScanCommand extends FileCommand {
    @Option(names = "--scanner", paramLabel = "ID", description = "Which one; needed if the scene has several.")
    private @Nullable String id;

    @Option(names = "--out", paramLabel = "F.csv|ply|pcd", description = "A file to write, with every beam.")
    private @Nullable Path out;

    @Option(names = "--json", description = "One JSON object a beam.")
    private boolean json;

    ScanCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        Path target = out;
        if (target != null) {
            ScanFiles.requireFormat(target);
        }
        Scene scene = console.openToWrite(file, input, target);
        Scan scan = Scan.of(chosen(scene.scanners()), ScenePicker.of(scene.objects()), console.progress("scanning"));
        if (target != null) {
            console.warn(target, ScanFiles.write(scan, target, Progress.NONE));
        }
        for (int beam = 0; beam < scan.size() && (json || target == null); beam++) {
            console.line(json ? asJson(scan, beam) : asText(scan, beam));
        }
        return 0;
    }

    private Scanner chosen(List<Scanner> scanners) {
        List<Scanner> named = scanners.stream()
                .filter(scanner -> id == null || scanner.id().equals(id))
                .toList();
        if (named.size() != 1) {
            throw new UserError(
                    "--scanner",
                    scanners.isEmpty()
                            ? "the scene has no scanners"
                            : (id == null ? "say which one" : "no scanner has the id " + Messages.quote(id))
                                    + "; the scene has "
                                    + Messages.quoteSome(
                                            scanners.stream().map(Scanner::id).toList()));
        }
        return named.get(0);
    }

    private static JsonLine asJson(Scan scan, int beam) {
        Beams beams = scan.scanner().beams();
        JsonLine line = JsonLine.compact()
                .number("azimuth", Rounding.tidy(beams.azimuth(beam)))
                .number("elevation", beams.elevation(beam))
                .number("distance", scan.distance(beam));
        return scan.id(beam) == null
                ? line.raw("id", "null").raw("point", "null")
                : line.text("id", scan.id(beam)).vector("point", scan.point(beam));
    }

    /** In columns of a fixed width, since a table would have to hold millions of rows to measure them. */
    private static String asText(Scan scan, int beam) {
        Beams beams = scan.scanner().beams();
        String hit = scan.id(beam);
        return (beam == 0 ? " azimuth  elevation    distance  id\n" : "")
                + String.format(
                                Locale.ROOT,
                                "%8s  %9s  %10s  %s",
                                Decimals.upTo(beams.azimuth(beam), 3),
                                Decimals.upTo(beams.elevation(beam), 3),
                                hit == null ? "-" : Decimals.metres(scan.distance(beam)),
                                hit == null ? "" : Console.oneLine(hit))
                        .stripTrailing();
    }
}
