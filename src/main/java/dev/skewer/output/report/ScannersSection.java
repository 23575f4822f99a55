package dev.skewer.output.report;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.sensor.Beams;
import dev.skewer.model.sensor.Scanner;
import dev.skewer.output.report.PrintedTable.Column;
import dev.skewer.output.sheet.Ink;
import dev.skewer.query.sensors.Scan;
import java.io.IOException;
import java.util.List;

/** Each scanner, with the things that its beams return from. */
record ScannersSection(ReportSource source) implements ReportSection {
    private static final int MAX_ROWS = 12;

    @Override
    public void addTo(Pages pages, Progress progress) throws IOException {
        Hierarchy objects = source.scene().objects();
        LengthUnit unit = source.unit();
        List<Scanner> scanners =
                source.scene().scanners().stream().filter(Scanner::active).toList();
        for (Scanner scanner : scanners) {
            Beams beams = scanner.beams();
            List<Scan.Target> targets = Scan.of(scanner, source.picker(), share -> progress.report(Progress.UNKNOWN))
                    .targets(id -> {
                        List<Placed> wholes = objects.wholesAround(id);
                        return wholes.isEmpty() ? id : wholes.get(0).id();
                    });
            pages.heading("Scanner: " + scanner.name(), 30);
            pages.paragraph(
                    "It stands at " + unit.format(scanner.worldFromScanner().origin()) + " (X, height, Z) and sweeps "
                            + Decimals.upTo(Math.abs(beams.to() - beams.from()), 1) + "°. "
                            + Decimals.count(beams.count(), "beam") + " reach from "
                            + unit.format(beams.least()) + " to " + unit.format(beams.most()) + ", and return from "
                            + Decimals.count(targets.size(), "thing")
                            + (targets.size() > MAX_ROWS ? ", of which these are the nearest." : "."),
                    Pages.BODY);
            pages.space(2);
            PrintedTable table = new PrintedTable(
                    pages,
                    List.of(Column.text("Object", 4), Column.numbers("Returns", 1), Column.numbers("Nearest", 1)));
            for (Scan.Target target : targets.stream().limit(MAX_ROWS).toList()) {
                table.row(
                        Ink.BLACK,
                        List.of(
                                objects.get(target.id()).name(),
                                Decimals.count(target.returns()),
                                unit.format(target.nearest())));
            }
        }
        if (!scanners.isEmpty()) {
            pages.space(2);
            pages.paragraph("A scan is of exact rays, and is no safety certificate.", Pages.BODY.in(Ink.GREY));
        }
    }
}
