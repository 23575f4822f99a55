package dev.skewer.formats.lists;

import static dev.skewer.formats.lists.DatasheetColumn.FISHEYE;
import static dev.skewer.formats.lists.DatasheetColumn.HFOV;
import static dev.skewer.formats.lists.DatasheetColumn.LENS;
import static dev.skewer.formats.lists.DatasheetColumn.MODEL;
import static dev.skewer.formats.lists.DatasheetColumn.NAME;
import static dev.skewer.formats.lists.DatasheetColumn.PRICE;
import static dev.skewer.formats.lists.DatasheetColumn.PTZ;
import static dev.skewer.formats.lists.DatasheetColumn.RESOLUTION;
import static dev.skewer.formats.lists.DatasheetColumn.SENSOR_WIDTH;
import static dev.skewer.formats.lists.DatasheetColumn.TYPE;
import static dev.skewer.formats.lists.DatasheetColumn.VFOV;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.formats.table.CellNumbers;
import dev.skewer.formats.table.CsvWriter;
import dev.skewer.formats.table.SkippedRows;
import dev.skewer.formats.table.Table;
import dev.skewer.formats.table.TableRow;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.sensor.CameraType;
import dev.skewer.model.sensor.Optics;
import dev.skewer.model.sensor.Span;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the rows under the header of a list of camera types. */
final class DatasheetRows {
    private static final int MAX_TYPES = 2000;

    private final Table table;
    private final TableRow header;
    private final Map<DatasheetColumn, Integer> places = new EnumMap<>(DatasheetColumn.class);
    private final CellNumbers numbers;

    private DatasheetRows(Table table, TableRow header) {
        this.table = table;
        this.header = header;
        this.numbers = new CellNumbers(table.separator());
        for (int place = 0; place < header.cells().size(); place++) {
            int at = place;
            DatasheetColumn.titled(header.cell(place)).ifPresent(column -> places.putIfAbsent(column, at));
        }
    }

    /** Empty if no row has the titles that a type needs. */
    static Optional<DatasheetRows> in(Table table) {
        return table.openingRows().stream()
                .map(row -> new DatasheetRows(table, row))
                .filter(DatasheetRows::isComplete)
                .findFirst();
    }

    int knownColumns() {
        return places.size();
    }

    private boolean isComplete() {
        return nameColumn().isPresent()
                && places.containsKey(RESOLUTION)
                && (places.containsKey(HFOV) || places.keySet().containsAll(List.of(LENS, SENSOR_WIDTH)));
    }

    private Optional<DatasheetColumn> nameColumn() {
        return Stream.of(NAME, MODEL, TYPE).filter(places::containsKey).findFirst();
    }

    List<CameraType> read(Warnings warnings) throws IOException {
        for (int place = 0; place < header.cells().size(); place++) {
            if (!places.containsValue(place) && !header.cell(place).isBlank()) {
                warnings.add("the column " + Messages.quote(header.cell(place)) + " is left out");
            }
        }
        List<TableRow> rows = new ArrayList<>();
        SkippedRows hidden = new SkippedRows("hidden in the sheet");
        SkippedRows bare = new SkippedRows("with no camera's figures");
        table.eachRow(row -> {
            if (row.number() <= header.number() || row.cells().equals(header.cells())) {
                return;
            }
            if (row.hidden() || !hasFigures(row)) {
                (row.hidden() ? hidden : bare).add(row, row.firstFilled(0), table);
            } else if (rows.size() < MAX_TYPES) {
                rows.add(row);
            } else {
                throw new UserError(
                        table.place(row.number()), "a list has at most " + Decimals.count(MAX_TYPES, "camera type"));
            }
        });
        Stream.of(hidden, bare).flatMap(skipped -> skipped.message().stream()).forEach(warnings::add);
        if (rows.isEmpty()) {
            throw new UserError(table.place(header.number()), "there are no camera types under the header");
        }
        rows.forEach(row -> Stream.of(HFOV, VFOV, LENS, SENSOR_WIDTH, PRICE)
                .forEach(column -> numbers.observe(withoutUnit(text(row, column)))));
        Map<String, CameraType> types = new LinkedHashMap<>();
        for (TableRow row : rows) {
            try {
                CameraType type = typeIn(row);
                if (!types.computeIfAbsent(type.name(), name -> type).equals(type)) {
                    throw new UserError("an earlier row has the name " + Messages.quote(type.name()) + " too");
                }
            } catch (IllegalArgumentException e) {
                throw UserError.at(table.place(row.number()), e);
            }
        }
        return List.copyOf(types.values());
    }

    /** A heading, a total or a row of units has none. */
    private boolean hasFigures(TableRow row) {
        return !row.holdsOneText()
                && Stream.of(RESOLUTION, HFOV, LENS)
                        .anyMatch(column -> text(row, column).chars().anyMatch(Character::isDigit));
    }

    private CameraType typeIn(TableRow row) {
        if (table.hasFixedWidth() && !row.firstFilled(header.cells().size()).isEmpty()) {
            throw new UserError(
                    "the row has more cells than the header; put quotes round a name or number that holds a \""
                            + table.separator() + "\"");
        }
        Optional<Span> across = span(row, HFOV);
        Optional<Span> down = span(row, VFOV);
        Optional<Span> lens = span(row, LENS);
        Optional<Span> sensor = span(row, SENSOR_WIDTH);
        Optics.Resolution pixels =
                cell(row, RESOLUTION, Optics.Resolution::parse).orElse(null);
        if (across.isEmpty() && lens.isPresent() && sensor.isPresent()) {
            DoubleUnaryOperator degrees =
                    millimetres -> new Optics.Focal(millimetres, sensor.get().most()).degrees();
            across = Optional.of(new Span(
                    degrees.applyAsDouble(lens.get().least()),
                    degrees.applyAsDouble(lens.get().most())));
        }
        double widest = across.orElseThrow(
                        () -> new UserError("the row needs a horizontal angle, or a lens and a sensor width"))
                .most();
        boolean round = says(row, FISHEYE)
                || (widest >= 180
                        && down.filter(other -> other.most() != widest).isEmpty());
        Optics.Angle angle = round
                ? new Optics.Fisheye(widest)
                : down.isPresent() ? new Optics.BothAngles(widest, down.get().most()) : new Optics.Horizontal(widest);
        return new CameraType(
                text(row, nameColumn().orElseThrow()),
                new Optics(
                        pixels,
                        angle,
                        lens.orElse(null),
                        across.filter(Span::isRange).orElse(null),
                        says(row, PTZ)),
                stored(row, PRICE).or(() -> cell(row, PRICE, this::number)).orElse(null));
    }

    /** By its own column; or, where that is empty, by a column of kinds. */
    private boolean says(TableRow row, DatasheetColumn flag) {
        return cell(row, flag, text -> text.equalsIgnoreCase("x") || BoxListReader.truthOf(text))
                .orElseGet(() -> text(row, TYPE).toUpperCase(Locale.ROOT).contains(flag.name()));
    }

    private Optional<Span> span(TableRow row, DatasheetColumn column) {
        return cell(
                row, column, text -> stored(row, column).map(Span::of).orElseGet(() -> Span.parse(text, this::number)));
    }

    /** A workbook's number in full; but not that of a range which it took for a date. */
    private Optional<Double> stored(TableRow row, DatasheetColumn column) {
        return Optional.ofNullable(places.get(column)).map(row.values()::get).filter(value -> !text(row, column)
                .matches(".+[-/].+"));
    }

    private double number(String text) {
        return numbers.read(withoutUnit(text));
    }

    private static String withoutUnit(String text) {
        return text.replaceAll("(?i)\\p{Sc}|[°º]|mm|deg(rees)?|EUR|USD|GBP|CHF", "");
    }

    private <T> Optional<T> cell(TableRow row, DatasheetColumn column, Function<String, T> read) {
        try {
            return Optional.of(text(row, column))
                    .filter(text -> !text.matches("(?i)[-–—]?|n/a"))
                    .map(read);
        } catch (IllegalArgumentException e) {
            throw UserError.at(
                    table.place(row.number()) + ", column "
                            + Messages.quote(header.cell(places.getOrDefault(column, 0))),
                    e);
        }
    }

    private String text(TableRow row, DatasheetColumn column) {
        Integer place = places.get(column);
        return place == null ? "" : CsvWriter.unguarded(row.cell(place));
    }
}
