package dev.skewer.report;

import dev.skewer.analysis.sensors.Scan;
import dev.skewer.concurrent.Progress;
import dev.skewer.report.PrintedTable.Column;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Placed;
import dev.skewer.scene.sensor.Beams;
import dev.skewer.scene.sensor.Scanner;
import dev.skewer.sheet.Ink;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import java.io.IOException;
import java.util.List;

/** Each scanner, with the things that its beams return from. */
record ScannersSection(ReportSource source) implements ReportSection {
    private static final int MOST_ROWS = 12;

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
                            + (targets.size() > MOST_ROWS ? ", of which these are the nearest." : "."),
                    Pages.BODY);
            pages.space(2);
            PrintedTable table = new PrintedTable(
                    pages,
                    List.of(Column.text("Object", 4), Column.numbers("Returns", 1), Column.numbers("Nearest", 1)));
            for (Scan.Target target : targets.stream().limit(MOST_ROWS).toList()) {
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
