package dev.skewer.io.csv;

import dev.skewer.geometry.Vec3;
import dev.skewer.io.text.BadInput;
import dev.skewer.io.text.PendingObjects;
import dev.skewer.io.text.Solids;
import dev.skewer.io.text.Source;
import dev.skewer.scene.Appearance;
import dev.skewer.scene.Extras;
import dev.skewer.scene.Flags;
import dev.skewer.scene.Form;
import dev.skewer.scene.Placement;
import dev.skewer.scene.Rgb;
import dev.skewer.scene.Scene;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.UserData;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a box list. A first pass counts the rows and learns the decimal mark; the second makes the objects. */
public final class BoxListReader {
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub-?)?totals?:?|sum:?|summe:?|gesamt:?");
    private static final List<String> MEASURED =
            Stream.concat(Columns.LENGTHS.stream(), Columns.ANGLES.stream()).toList();

    private final Source source;
    private final Header header;
    private final Columns columns;
    private final CellNumbers numbers;
    private long line;
    private long rows;

    private record Header(char separator, long line, List<String> cells, Columns columns) {}

    private BoxListReader(Source source, Header header) {
        this.source = source;
        this.header = header;
        this.columns = header.columns();
        this.numbers = new CellNumbers(header.separator());
    }

    public static Scene read(Source source) throws IOException {
        BoxListReader reader = new BoxListReader(source, findHeader(source));
        reader.eachRow(reader::survey);
        if (reader.rows == 0) {
            throw new BadInput("line " + reader.header.line(), "there are no rows under the header");
        }
        if (reader.columns.leavesUnitsOpen()) {
            source.warnings().add("only some columns name a unit; the others are read as metres");
        }
        ParentResolver parents = new ParentResolver();
        reader.eachRow(row -> parents.add(reader.object(row), reader.text(row, "parent"), reader.line));
        return Scene.of(parents.pending().build(source.progress()));
    }

    /** The row, under whichever separator, that names the most columns. */
    private static Header findHeader(Source source) throws IOException {
        String sample;
        try (BufferedReader text = source.text()) {
            sample = DelimitedRows.sample(text);
        }
        Header best = new Header(',', 1, List.of(), new Columns(List.of()));
        for (char separator : DelimitedRows.SEPARATORS) {
            for (Map.Entry<Long, List<String>> row :
                    DelimitedRows.firstRows(sample, separator).entrySet()) {
                Columns columns = new Columns(row.getValue());
                if (columns.known() > best.columns().known()) {
                    best = new Header(separator, row.getKey(), row.getValue(), columns);
                } else if (separator == best.separator()
                        && row.getKey() == best.line() + 1
                        && Columns.areUnits(row.getValue())) {
                    best = new Header(
                            separator, row.getKey(), best.cells(), Columns.withUnits(best.cells(), row.getValue()));
                }
            }
        }
        if (best.columns().known() == 0) {
            source.requireText("a box list; a spreadsheet must be saved as CSV");
        }
        try {
            best.columns().requireComplete();
        } catch (IllegalArgumentException e) {
            throw BadInput.at("line " + best.line(), e);
        }
        return best;
    }

    private void eachRow(Consumer<List<String>> action) throws IOException {
        try (BufferedReader text = source.text()) {
            DelimitedRows sheet = new DelimitedRows(text, header.separator());
            for (List<String> row = sheet.next(); row != null; row = sheet.next()) {
                line = sheet.line();
                if (line > header.line() && !row.equals(header.cells()) && !isRemark(row)) {
                    action.accept(row);
                }
            }
        } catch (IllegalArgumentException e) {
            throw BadInput.at("line " + line, e);
        }
    }

    /** A heading or comment, which has nothing after its first cell, or a row of totals. */
    private boolean isRemark(List<String> row) {
        String first = DelimitedRows.trimmed(row.get(0));
        boolean alone = row.size() == 1
                || row.subList(1, row.size()).stream()
                        .allMatch(cell -> DelimitedRows.trimmed(cell).isEmpty());
        // A short row with a word or two is more likely the last one of a file that was cut short.
        boolean remark = alone
                ? row.size() >= columns.count() || first.startsWith("#") || first.split(" ", -1).length > 2
                : TOTAL.matcher(first).matches() && text(row, "shape").isEmpty();
        if (remark) {
            source.warnings().add("line " + line + " is skipped as a heading or a total: " + BadInput.quote(first));
        }
        return remark;
    }

    private void survey(List<String> row) {
        BadInput.requireObjects(++rows);
        if (row.stream().skip(columns.count()).anyMatch(cell -> !DelimitedRows.trimmed(cell)
                .isEmpty())) {
            throw new IllegalArgumentException("the row has " + row.size() + " cells, and the header " + columns.count()
                    + "; put quotes round a name or number that holds a \"" + header.separator() + "\"");
        }
        MEASURED.forEach(name -> numbers.observe(Columns.numberIn(DelimitedRows.trimmed(columns.cell(row, name)))));
    }

    private SceneObject object(List<String> row) {
        String shape = text(row, "shape").toLowerCase(Locale.ROOT);
        if (shape.equals("model")) {
            throw new IllegalArgumentException("a box list cannot hold a model; a scene file can");
        }
        boolean group = shape.equals("group");
        Form form = group
                ? Form.GROUP
                : Solids.of(shape.isEmpty() ? "box" : shape, vector(row, Columns.LENGTHS.subList(3, 6), false));
        Placement placement = new Placement.Parts(
                vector(row, Columns.LENGTHS.subList(0, 3), group), vector(row, Columns.ANGLES, true), Vec3.ONE);
        String id = text(row, "id");
        String name = text(row, "name");
        return new SceneObject(
                id.isEmpty() ? PendingObjects.NO_ID : id,
                name.isEmpty() ? id : name,
                form,
                placement,
                new Appearance(color(text(row, "color"))),
                new Flags(flag(row, "visible", true), flag(row, "locked", false)),
                new UserData(notes(row), Extras.NONE));
    }

    private String text(List<String> row, String name) {
        return CsvWriter.unguarded(columns.cell(row, name));
    }

    private Vec3 vector(List<String> row, List<String> names, boolean optional) {
        double[] parts = new double[3];
        for (int i = 0; i < 3; i++) {
            try {
                boolean empty =
                        DelimitedRows.trimmed(columns.cell(row, names.get(i))).isEmpty();
                parts[i] = optional && empty ? 0 : columns.measure(row, names.get(i), numbers);
            } catch (IllegalArgumentException e) {
                throw BadInput.at("line " + line + ", column " + names.get(i), e);
            }
        }
        return new Vec3(parts[0], parts[1], parts[2]);
    }

    private static @Nullable Rgb color(String cell) {
        return cell.isEmpty() ? null : Solids.color(cell);
    }

    private boolean flag(List<String> row, String name, boolean fallback) {
        return switch (text(row, name).toLowerCase(Locale.ROOT)) {
            case "" -> fallback;
            case "true", "yes", "y", "1", "wahr", "vrai" -> true;
            case "false", "no", "n", "0", "falsch", "faux" -> false;
            default ->
                throw new BadInput(
                        "line " + line + ", column " + name,
                        "expected true or false, but found " + BadInput.quote(text(row, name)));
        };
    }

    private Map<String, String> notes(List<String> row) {
        Map<String, String> notes = new LinkedHashMap<>();
        columns.notes().forEach((title, place) -> {
            String cell = place < row.size() ? CsvWriter.unguarded(row.get(place)) : "";
            if (!cell.isEmpty()) {
                notes.put(title, cell);
            }
        });
        return notes;
    }
}
