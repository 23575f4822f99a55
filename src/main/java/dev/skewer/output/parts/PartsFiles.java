package dev.skewer.output.parts;

import dev.skewer.base.units.LengthUnit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a parts list for spreadsheets: a column for each measure, and one for each title among the notes. */
public final class PartsFiles {
    private PartsFiles() {}

    public static void write(Path file, List<PartRow> rows, LengthUnit unit) {
        Spreadsheet.write(file, "Parts", cells(rows, unit));
    }

    private static List<List<?>> cells(List<PartRow> rows, LengthUnit unit) {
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
            titles.forEach(title -> line.add(row.notes().getOrDefault(title, "")));
            cells.add(line);
        }
        return cells;
    }

    private static Object in(@Nullable Double value, double unit) {
        return value == null ? "" : (Object) (Math.rint(value / unit * 1e6) / 1e6);
    }
}
