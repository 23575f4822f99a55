package dev.skewer.output.parts;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.output.parts.Schedule.Cell;
import dev.skewer.output.parts.Schedule.Content;
import dev.skewer.output.parts.Schedule.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A parts list as a table to read. {@link PartsFiles} has it as numbers to work with. */
public final class PartsSchedule {
    private PartsSchedule() {}

    /** {@code notes} chooses those that are shown, by title. */
    public static Schedule of(List<PartRow> parts, String currency, LengthUnit unit, Predicate<String> notes) {
        List<Cell<PartRow>> cells = List.of(
                Cell.of("quantity", "Quantity", Content.FIGURES, row -> Decimals.count(row.quantity())),
                Cell.of("name", "Name", Content.TEXT, PartRow::fullName),
                Cell.of("kind", "Kind", Content.TEXT, PartRow::kind),
                Cell.of("size", "Width × height × depth", Content.TEXT, row -> row.sizeAsText(unit)),
                Cell.of("length", "Length", Content.LENGTH, PartRow::length),
                Cell.of("area", "Area", Content.AREA, PartRow::area),
                Cell.of("article", "Article", Content.TEXT, PartRow::article),
                Cell.of("price", "Price", Content.FIGURES, PartRow::priceAsText),
                Cell.of("cost", Money.heading("Cost", currency), Content.FIGURES, PartRow::costAsText),
                Cell.of("notes", "Notes", Content.TEXT, row -> row.notesAsText(notes)));
        List<Row> rows = new ArrayList<>();
        parts.forEach(part -> rows.add(Cell.rowOf(cells, part, List.of())));
        PartRow.total(parts)
                .ifPresent(total ->
                        rows.add(new Row(Map.of("name", "Total", "cost", Money.format(total)), true, List.of())));
        return new Schedule(Schedule.Subject.PARTS, Cell.columnsOf(cells), rows);
    }
}
