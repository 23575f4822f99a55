package dev.skewer.cli;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.disk.FileErrors;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.output.plan.Overlays;
import dev.skewer.output.plan.Plan;
import dev.skewer.output.plan.PlanSheet;
import dev.skewer.output.sheet.DxfCoordinates;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "plan",
        description = "Draws a plan to scale, as PDF, SVG or DXF. What no option says is as saved with the scene.")
final class PlanCommand extends FileCommand {
    @Option(names = "--out", required = true, paramLabel = "F.pdf|svg|dxf", description = "The plan to write.")
    private Path out = Path.of("");

    @Option(
            names = "--storey",
            paramLabel = "ID",
            description = "The storey to draw. --cut then counts from its floor.")
    private @Nullable String storey;

    @Option(
            names = "--coordinates",
            paramLabel = "drawing|scene",
            description = "Of a DXF: the unit and coordinates of the DXF under the plan, or the scene's, in metres.")
    private String coordinates = "drawing";

    @Mixin
    private PlanOptions options;

    @Option(names = "--json", description = "The scale and paper as JSON.")
    private boolean json;

    PlanCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        PlanSheet.Format.of(out);
        options.requireValid();
        DxfCoordinates frame =
                Arguments.of("--coordinates", () -> Arguments.choice(coordinates, DxfCoordinates.values()));
        Scene scene = console.openToWrite(file, input, out);
        PlanSettings settings = options.over(
                storey == null
                        ? scene.plan()
                        : scene.plan().withCut(scene.plan().cutOverFloor(scene.storeys())));
        String name = SceneFiles.stemOf(file);
        LengthUnit unit = options.unitFor(settings);
        PlanSheet plan = FileErrors.guard(file, () -> Overlays.addTo(
                        storey == null
                                ? Plan.of(scene, settings.cut())
                                : Plan.of(
                                        scene,
                                        scene.storeys().get(storey),
                                        Storeys.floorOf(storey, scene.objects()) + settings.cut()),
                        scene,
                        settings.overlays(),
                        unit,
                        Progress.NONE)
                .sheet(settings, unit, name, LocalDate.now(ZoneId.systemDefault())));
        Storey drawn = storey == null
                ? scene.storeys().at(settings.cut())
                : scene.storeys().get(storey);
        console.warn(file, plan.writeTo(out, () -> frame.frameFor(scene, drawn)));
        console.line(
                json
                        ? SheetOptions.json(plan, settings).number("cut", settings.cut())
                        : SheetOptions.words(plan, settings) + ", cut at " + Decimals.upTo(settings.cut(), 4) + " m");
        return 0;
    }
}
