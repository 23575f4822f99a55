package dev.skewer.cli;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.formats.scene.JsonLine;
import dev.skewer.model.document.Price;
import dev.skewer.model.document.Scene;
import dev.skewer.output.parts.PartRow;
import dev.skewer.output.parts.PartsFiles;
import dev.skewer.output.parts.PartsList;
import dev.skewer.output.parts.PartsSchedule;
import dev.skewer.output.parts.Spreadsheet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "parts", description = "Lists quantities: of each component, and of each kind of other object.")
final class PartsCommand extends FileCommand {
    @Option(names = "--out", paramLabel = "F.csv|xlsx", description = "A spreadsheet to write, in place of the table.")
    private @Nullable Path out;

    @Option(names = "--inside", description = "Also the parts inside components and whole groups.")
    private boolean inside;

    @Option(names = "--json", description = "One JSON object a row.")
    private boolean json;

    PartsCommand(Console console) {
        super(console);
    }

    @Override
    public Integer call() throws IOException {
        Path target = out;
        if (target != null) {
            Spreadsheet.requireFormat(target);
        }
        Scene scene = console.openToWrite(file, input, target);
        List<PartRow> rows = PartsList.of(scene.objects(), scene.prices(), inside, Progress.NONE);
        boolean priced = !scene.prices().all().isEmpty() || rows.stream().anyMatch(row -> row.price() != null);
        if (target != null) {
            PartsFiles.write(target, rows, scene.prices().currency(), LengthUnit.METRES);
        }
        if (json) {
            for (PartRow row : rows) {
                console.line(asJson(row, priced));
            }
        } else if (target == null) {
            ConsoleTable.of(PartsSchedule.of(rows, scene.prices().currency(), LengthUnit.METRES, title -> true))
                    .print(console);
        }
        return 0;
    }

    private static JsonLine asJson(PartRow row, boolean priced) {
        JsonLine notes = JsonLine.compact();
        row.notes().forEach(notes::text);
        Price price = row.price();
        JsonLine line = JsonLine.compact()
                .textOrNull("component", row.component())
                .text("name", row.name())
                .number("quantity", (double) row.quantity())
                .text("kind", row.kind())
                .textOrNull("partOf", row.within())
                .vector("size", row.size())
                .numberOrNull("length", row.length())
                .numberOrNull("area", row.area());
        if (priced) {
            line.textOrNull("article", row.article().isEmpty() ? null : row.article())
                    .numberOrNull("price", price == null ? null : price.amount())
                    .textOrNull("per", price == null ? null : price.per().word())
                    .number("charged", (double) row.charged())
                    .numberOrNull("cost", row.cost());
        }
        return line.object("notes", notes);
    }
}
