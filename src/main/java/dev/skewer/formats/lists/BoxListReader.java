package dev.skewer.formats.lists;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.formats.table.CsvWriter;
import dev.skewer.formats.table.SkippedRows;
import dev.skewer.formats.table.Table;
import dev.skewer.formats.table.TableRow;
import dev.skewer.formats.text.Anchor;
import dev.skewer.formats.text.PendingObjects;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.formats.text.SolidWords;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Appearance;
import dev.skewer.model.CopyNumbers;
import dev.skewer.model.Flags;
import dev.skewer.model.Form;
import dev.skewer.model.Limits;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.UserData;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the rows of a box list. One pass counts them and learns the decimal mark; the next makes the objects. */
final class BoxListReader {
    private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub-?)?totals?:?|sum:?|summe:?|gesamt:?");

    private final Header header;
    private final Table table;
    private final Columns columns;
    private final Warnings warnings;
    private final Axis up;
    private final Anchor anchor;
    private final RowMeasures measures;
    private final ParentResolver parents;
    private final RowLayout layout = new RowLayout();
    private final SkippedRows hidden = new SkippedRows("hidden in the sheet");
    private final SkippedRows sizeless = new SkippedRows("with no size");
    private long rows;
    private long objects;

    private BoxListReader(Header header, ListTitles titles, ReadOptions options, Warnings warnings) {
        this.header = header;
        this.table = header.table();
        this.columns = header.columns();
        this.warnings = warnings;
        this.up = options.up().or(titles::up).orElse(Axis.Y);
        this.anchor = options.anchor().orElse(Anchor.CENTRE);
        this.measures = new RowMeasures(header, titles, options);
        this.parents = new ParentResolver(table::place);
    }

    static Scene read(Header header, ListTitles titles, ReadOptions options, Source source) throws IOException {
        BoxListReader reader = new BoxListReader(header, titles, options, source.warnings());
        try {
            reader.columns.requireComplete(reader.up);
        } catch (IllegalArgumentException e) {
            throw UserError.at(header.place(), e);
        }
        reader.eachRow(reader::survey);
        if (reader.rows == 0) {
            throw new UserError(
                    header.place(),
                    "there are no rows under the header"
                            + reader.skipped().map(message -> "; " + message).collect(Collectors.joining()));
        }
        reader.skipped().forEach(source.warnings()::add);
        if (header.columns().hasPositions()) {
            reader.eachRow(reader::addPositioned);
        } else {
            reader.eachRow(row -> Limits.requireObjects(reader.objects += reader.quantity(row)));
            reader.eachRow(reader::addInRows);
        }
        reader.measures.warnOfDoubts(source.warnings());
        return Scene.of(reader.parents.pending().build(source.progress()));
    }

    private void eachRow(Consumer<TableRow> action) throws IOException {
        table.eachRow(row -> {
            try {
                if (header.isAbove(row) && !isSkipped(row)) {
                    action.accept(row);
                }
            } catch (IllegalArgumentException e) {
                throw UserError.at(table.place(row.number()), e);
            }
        });
    }

    private Stream<String> skipped() {
        return Stream.of(hidden, sizeless).flatMap(kind -> kind.message().stream());
    }

    private boolean isSkipped(TableRow row) {
        if (row.hidden()) {
            hidden.add(row, text(row, ColumnRole.NAME), table);
            return true;
        }
        String first = row.firstFilled(0);
        boolean alone = row.holdsOneText() && (row.filled().count() == 1 || first.matches("(?s)\\P{N}*\\p{L}.*"));
        // A short row of text is more likely the last one of a file that was cut short, unless it is a remark.
        boolean whole = !table.hasFixedWidth() || columns.reachesSizes(row);
        if ((TOTAL.matcher(first).matches() && text(row, ColumnRole.SHAPE).isEmpty())
                || (alone && (first.startsWith("#") || first.startsWith("```") || (!whole && isSentence(first))))) {
            warnings.add(table.place(row.number()) + " is skipped as a heading or a total: " + Messages.quote(first));
            return true;
        }
        if (whole
                && (alone
                        || !(measures.hasSize(row)
                                || text(row, ColumnRole.SHAPE).equalsIgnoreCase("group")))) {
            sizeless.add(row, text(row, ColumnRole.NAME), table);
            return true;
        }
        return false;
    }

    private static boolean isSentence(String text) {
        return text.split(" ", -1).length > 2 || text.contains(": ");
    }

    private void survey(TableRow row) {
        Limits.requireObjects(++rows);
        if (!row.firstFilled(columns.count()).isEmpty()) {
            if (table.hasFixedWidth()) {
                throw new UserError("the row has " + row.cells().size() + " cells, and the header " + columns.count()
                        + "; put quotes round a name or number that holds a \"" + table.separator() + "\"");
            }
            warnings.add("cells to the right of the last titled column are left out");
        }
        measures.observe(row);
    }

    private void addPositioned(TableRow row) {
        SceneObject object = object(row);
        boolean group = object.form().shape() == null;
        Vec3 position = inWorldAxes(lengths(row, ColumnRole.POSITION, group));
        Vec3 toCentre = group ? Vec3.ZERO : anchor.toCentre(lengths(row, columns.size(), false), up);
        Placement placement = object.placement().withPosition(position);
        if (anchor != Anchor.CENTRE) {
            placement = placement.withPosition(
                    Rounding.tidy(placement.parentFromLocal().point(toCentre)));
        }
        if (object.id().equals(PendingObjects.NO_ID) && CopyNumbers.endsInNumberBeyond(object.name(), rows)) {
            object = object.withId(PendingObjects.NUMBERED_ID);
        }
        parents.add(object.withPlacement(placement), toCentre, text(row, ColumnRole.PARENT), row.number());
    }

    private void addInRows(TableRow row) {
        SceneObject object = object(row);
        Shape shape = object.form().shape();
        Vec3 size = shape == null
                ? Vec3.ZERO
                : object.placement().parentFromLocal().apply(shape.bounds()).size();
        List<Vec3> centres = layout.place(size, quantity(row));
        for (int number = 1; number <= centres.size(); number++) {
            SceneObject copy = object.withPlacement(object.placement().withPosition(centres.get(number - 1)));
            // The id tells the copies apart, so that each keeps its line's name.
            if (!object.id().equals(PendingObjects.NO_ID)) {
                copy = centres.size() > 1 ? copy.withId(object.id() + "-" + number) : copy;
            } else if (centres.size() > 1 || CopyNumbers.endsInNumber(object.name())) {
                copy = copy.withId(PendingObjects.NUMBERED_ID);
            }
            parents.add(copy, Vec3.ZERO, text(row, ColumnRole.PARENT), row.number());
        }
    }

    private int quantity(TableRow row) {
        double quantity = measures.isEmpty(row, ColumnRole.QUANTITY) ? 1 : measure(row, ColumnRole.QUANTITY, false);
        if (quantity < 0 || quantity != Math.rint(quantity)) {
            throw new UserError(
                    placeOf(row, ColumnRole.QUANTITY),
                    "expected a whole number, but found " + Messages.quote(text(row, ColumnRole.QUANTITY)));
        }
        return (int) quantity;
    }

    /** The row's object, at the origin. */
    private SceneObject object(TableRow row) {
        String shape = text(row, ColumnRole.SHAPE).toLowerCase(Locale.ROOT);
        if (shape.equals("model")) {
            throw new UserError("a box list cannot hold a model; a scene file can");
        }
        Form form = shape.equals("group")
                ? Form.GROUP
                : SolidWords.of(shape.isEmpty() ? "box" : shape, lengths(row, columns.size(), false));
        ToDoubleFunction<ColumnRole> angle = role -> measure(row, role, true);
        Vec3 rotation = inWorldAxes(new Vec3(
                angle.applyAsDouble(ColumnRole.RX),
                angle.applyAsDouble(ColumnRole.RY),
                angle.applyAsDouble(ColumnRole.RZ)));
        String id = text(row, ColumnRole.ID);
        String name = text(row, ColumnRole.NAME);
        String color = text(row, ColumnRole.COLOR);
        return new SceneObject(
                id.isEmpty() ? PendingObjects.NO_ID : id,
                name.isEmpty() ? id : name,
                form,
                new Placement.Trs(
                        Vec3.ZERO,
                        columns.has(ColumnRole.YAW)
                                ? rotation.with(Axis.Y, angle.applyAsDouble(ColumnRole.YAW))
                                : rotation,
                        Vec3.ONE),
                new Appearance(color.isEmpty() ? null : SolidWords.color(color)),
                new Flags(flag(row, ColumnRole.VISIBLE, true), flag(row, ColumnRole.LOCKED, false)),
                new UserData(notes(row), Extras.NONE));
    }

    /** With Z up, the file's Y runs away from the viewer, which is the world's −Z. Subtracting from 0 never gives −0. */
    private Vec3 inWorldAxes(Vec3 inFile) {
        return up == Axis.Z ? new Vec3(inFile.x(), inFile.z(), 0 - inFile.y()) : inFile;
    }

    private String text(TableRow row, ColumnRole role) {
        return CsvWriter.unguarded(columns.cell(row, role));
    }

    private Vec3 lengths(TableRow row, List<ColumnRole> roles, boolean optional) {
        return new Vec3(
                measure(row, roles.get(0), optional),
                measure(row, roles.get(1), optional),
                measure(row, roles.get(2), optional));
    }

    private double measure(TableRow row, ColumnRole role, boolean optional) {
        try {
            return optional && measures.isEmpty(row, role) ? 0 : measures.read(row, role);
        } catch (IllegalArgumentException e) {
            throw UserError.at(placeOf(row, role), e);
        }
    }

    private boolean flag(TableRow row, ColumnRole role, boolean fallback) {
        try {
            return text(row, role).isEmpty() ? fallback : truthOf(text(row, role));
        } catch (IllegalArgumentException e) {
            throw UserError.at(placeOf(row, role), e);
        }
    }

    static boolean truthOf(String cell) {
        return switch (cell.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "y", "1", "wahr", "vrai" -> true;
            case "false", "no", "n", "0", "falsch", "faux" -> false;
            default -> throw new UserError("expected true or false, but found " + Messages.quote(cell));
        };
    }

    private String placeOf(TableRow row, ColumnRole role) {
        return table.place(row.number()) + ", column " + role.word();
    }

    private Map<String, String> notes(TableRow row) {
        Map<String, String> notes = new LinkedHashMap<>();
        columns.notes().forEach((title, place) -> {
            String cell = CsvWriter.unguarded(row.cell(place));
            if (!cell.isEmpty()) {
                notes.put(title, cell);
            }
        });
        return notes;
    }
}
