package dev.skewer.cli;

import dev.skewer.base.UserError;
import dev.skewer.formats.Formats;
import dev.skewer.formats.SceneFiles;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.output.report.Report;
import dev.skewer.output.report.ReportSource;
import dev.skewer.query.ScenePicker;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "report", description = "Writes the scene's drawings, schedules and checks as one PDF.")
final class ReportCommand extends FileCommand {
    @Option(names = "--out", required = true, paramLabel = "F.pdf", description = "The report to write.")
    private Path out = Path.of("");

    @Mixin
    private PlanOptions options;

    @Option(names = "--inside", description = "Also lists the parts inside components and whole groups.")
    private boolean inside;

    @Mixin
    private NoteOptions notes;

    ReportCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        if (!Formats.extensionOf(out).equals("pdf")) {
            throw UserError.inFile(out, "the report is a PDF, so its name must end in .pdf");
        }
        options.requireValid();
        Scene scene = console.openToWrite(file, input, out);

        PlanSettings plan = options.over(scene.plan());
        ReportSource source = new ReportSource(
                plan.title().isBlank() ? SceneFiles.stemOf(file) : plan.title(),
                LocalDate.now(ZoneId.systemDefault()),
                scene.withPlan(plan),
                ScenePicker.of(scene.objects()),
                options.unitFor(plan),
                inside,
                notes.chosenIn(scene.objects()),
                ReportSource.PRINT_WIDTH);
        console.warn(file, Report.write(source, out, console.progress("writing")));
        return 0;
    }
}
