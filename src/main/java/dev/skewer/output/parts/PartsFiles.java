package dev.skewer.output.parts;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.model.document.Price;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a parts list for spreadsheets: a column for each measure, and one for each title among the notes. */
public final class PartsFiles {
    private PartsFiles() {}

    public static void write(Path file, List<PartRow> rows, String currency, LengthUnit unit) {
        Spreadsheet.write(file, "Parts", cells(rows, currency, unit));
    }

    private static List<List<?>> cells(List<PartRow> rows, String currency, LengthUnit unit) {
        String symbol = " (" + unit.symbol() + ")";
        boolean feet = unit == LengthUnit.FEET;
        double areaUnit = feet ? unit.metres() * unit.metres() : 1;
        List<String> header = new ArrayList<>(List.of(
                "name",
                "quantity",
                "kind",
                "part of",
                "width" + symbol,
                "height" + symbol,
                "depth" + symbol,
                "total length" + symbol,
                feet ? "total area (ft2)" : "total area (m2)",
                "component"));
        boolean priced = rows.stream().anyMatch(row -> row.price() != null);
        if (priced) {
            header.addAll(List.of(
                    "article", Money.heading("price", currency), "per", "charged", Money.heading("cost", currency)));
        }
        int costColumn = header.size() - 1;
        List<String> titles = rows.stream()
                .flatMap(row -> row.notes().keySet().stream())
                .distinct()
                .toList();
        for (String title : titles) {
            header.add(header.contains(title.toLowerCase(Locale.ROOT)) ? title + " (note)" : title);
        }
        List<List<?>> cells = new ArrayList<>(List.of(header));
        for (PartRow row : rows) {
            List<Object> line = new ArrayList<>(List.of(
                    row.name(),
                    row.quantity(),
                    row.kind(),
                    Objects.requireNonNullElse(row.within(), ""),
                    in(row.size().x(), unit.metres()),
                    in(row.size().y(), unit.metres()),
                    in(row.size().z(), unit.metres()),
                    in(row.length(), unit.metres()),
                    in(row.area(), areaUnit),
                    Objects.requireNonNullElse(row.component(), "")));
            if (priced) {
                Price price = row.price();
                line.addAll(List.of(
                        row.article(),
                        Objects.requireNonNullElse(price == null ? null : price.amount(), ""),
                        price == null ? "" : price.per().word(),
                        row.charged(),
                        Objects.requireNonNullElse(row.cost(), "")));
            }
            titles.forEach(title -> line.add(row.notes().getOrDefault(title, "")));
            cells.add(line);
        }
        PartRow.total(rows).ifPresent(total -> {
            List<Object> line = new ArrayList<>(Collections.nCopies(header.size(), ""));
            line.set(0, "Total");
            line.set(costColumn, total);
            cells.add(line);
        });
        return cells;
    }

    private static Object in(@Nullable Double value, double unit) {
        return value == null ? "" : (Object) (Math.rint(value / unit * 1e6) / 1e6);
    }
}
