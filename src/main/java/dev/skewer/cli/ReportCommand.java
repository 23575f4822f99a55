package dev.skewer.cli;

import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.map.BandLimits;
import dev.skewer.io.FileProblem;
import dev.skewer.io.SceneFiles;
import dev.skewer.report.Report;
import dev.skewer.report.ReportSource;
import dev.skewer.scene.document.PlanSettings;
import dev.skewer.scene.document.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Writes one PDF of the plan, each named camera's picture, the parts and the checks.")
final class ReportCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "FILE", description = Skewer.FILE_HELP)
    private Path file;

    @Mixin
    private InputOptions input;

    @Option(names = "--out", required = true, paramLabel = "F.pdf", description = "The report to write.")
    private Path out = Path.of("");

    @Mixin
    private PlanOptions options;

    @Option(names = "--inside", description = "Also lists the parts inside components and whole groups.")
    private boolean inside;

    ReportCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (!out.toString().toLowerCase(Locale.ROOT).endsWith(".pdf")) {
            throw new FileProblem(out, "the report is a PDF, so its name must end in .pdf");
        }
        options.requireValid();
        System.setProperty("java.awt.headless", "true");
        Scene scene = console.openToWrite(file, input, out);

        PlanSettings plan = options.over(scene.plan());
        ReportSource source = new ReportSource(
                plan.title().isBlank() ? SceneFiles.stemOf(file) : plan.title(),
                LocalDate.now(ZoneId.systemDefault()),
                scene.withPlan(plan),
                ScenePicker.of(scene.objects()),
                BandLimits.USUAL,
                options.unitFor(plan),
                inside,
                ReportSource.PRINT_WIDTH);
        console.warn(file, Report.write(source, out, console.progress("writing")));
        return 0;
    }
}
