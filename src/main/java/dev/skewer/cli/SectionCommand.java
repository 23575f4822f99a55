package dev.skewer.cli;

import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.SectionLine;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.output.plan.Plan;
import dev.skewer.output.plan.PlanSheet;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "section",
        description =
                "Draws the upright cut along a line, and what is seen beyond it. A line outside the building gives an elevation.")
final class SectionCommand extends FileCommand {
    @Option(names = "--from", required = true, paramLabel = "X,Z", description = "The line's end that is at the left.")
    private String from = "";

    @Option(
            names = "--to",
            required = true,
            paramLabel = "X,Z",
            description = "Its other end. The cut runs on past both.")
    private String to = "";

    @Option(names = "--out", required = true, paramLabel = "F.pdf|svg|dxf", description = "The drawing to write.")
    private Path out = Path.of("");

    @Mixin
    private SheetOptions options;

    @Option(names = "--json", description = "The scale and paper as JSON.")
    private boolean json;

    SectionCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        PlanSheet.Format.of(out);
        options.requireValid();
        PlanPoint left = pointOf("--from", from);
        PlanPoint right = pointOf("--to", to);
        SectionLine line = Arguments.of("--to", () -> new SectionLine(left, right));
        Scene scene = console.openToWrite(file, input, out);
        PlanSettings settings = options.over(scene.plan());
        PlanSheet drawn = FileErrors.guard(file, () -> Plan.section(scene, line)
                .sheet(
                        settings,
                        options.unitFor(settings),
                        SceneFiles.stemOf(file),
                        LocalDate.now(ZoneId.systemDefault())));
        console.warn(file, drawn.writeTo(out));
        console.line(json ? SheetOptions.json(drawn, settings) : SheetOptions.words(drawn, settings));
        return 0;
    }

    private static PlanPoint pointOf(String option, String text) {
        double[] numbers = Arguments.of(option, () -> Arguments.numbers(text, List.of("x", "z")));
        return new PlanPoint(numbers[0], numbers[1]);
    }
}
