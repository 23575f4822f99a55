package dev.skewer.output.parts;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Rounding;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.CameraType;
import dev.skewer.query.ScenePicker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A table with a row for each room, opening, camera or kind of part, and rows of totals among them. */
public record Schedule(Subject subject, List<Column> columns, List<Row> rows) {
    public enum Subject {
        ROOMS("Rooms"),
        OPENINGS("Doors and windows"),
        CAMERAS("Cameras"),
        CAMERA_TYPES("Camera types"),
        PARTS("Parts");

        private final String title;

        Subject(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** What a column holds. An {@code ID} is for programs, and is neither shown nor printed. */
    public enum Content {
        ID,
        TEXT,
        FIGURES,
        LENGTH,
        AREA,
        ANGLE,
        MONEY
    }

    /** {@code key} is its name in a file, and {@code heading} that for a reader. */
    public record Column(String key, String heading, Content content) {
        public boolean isNumeric() {
            return content != Content.ID && content != Content.TEXT;
        }

        /** The key, with the unit of its numbers. */
        public String title() {
            return key + (content == Content.LENGTH ? " (m)" : content == Content.AREA ? " (m2)" : "");
        }
    }

    /** What a row is about: a room's label, one opening of a wall, or if {@code opening} is −1 an object. */
    public record Thing(String id, int opening) {}

    /** {@code cells} are text or numbers, by their column's key. An empty one is left out. */
    public record Row(Map<String, Object> cells, boolean total, List<Thing> things) {
        public Optional<Object> in(Column column) {
            return Optional.ofNullable(cells.get(column.key));
        }

        public String text(Column column, LengthUnit unit) {
            Object value = cells.getOrDefault(column.key, "");
            return !(value instanceof Double number)
                    ? value.toString()
                    : switch (column.content) {
                        case AREA -> unit.formatArea(number);
                        case ANGLE -> Decimals.upTo(number, 1) + "°";
                        case MONEY -> Money.format(number);
                        default -> unit.format(number);
                    };
        }
    }

    /** A column, and how to fill it from an item. */
    record Cell<T>(Column column, Function<T, @Nullable Object> value) {
        static <T> Cell<T> of(String key, String heading, Content content, Function<T, @Nullable Object> value) {
            return new Cell<>(new Column(key, heading, content), value);
        }

        static <T> List<Column> columnsOf(List<Cell<T>> cells) {
            return cells.stream().map(Cell::column).toList();
        }

        static <T> Row rowOf(List<Cell<T>> cells, T item, List<Thing> things) {
            Map<String, Object> values = new HashMap<>();
            for (Cell<T> cell : cells) {
                Object value = cell.value.apply(item);
                if (value != null && !value.equals("")) {
                    values.put(cell.column.key, value instanceof Double number ? tidy(number) : value);
                }
            }
            return new Row(values, false, things);
        }
    }

    static Double tidy(double number) {
        return Rounding.toStep(number, 1e-6);
    }

    /** {@code picker} is that of the scene's objects. */
    public static Schedule of(Subject subject, Scene scene, ScenePicker picker) {
        return switch (subject) {
            case ROOMS -> BuildingSchedules.rooms(scene, picker);
            case OPENINGS -> BuildingSchedules.openings(scene);
            case CAMERAS -> CameraSchedules.cameras(scene, camera -> true);
            case CAMERA_TYPES -> CameraSchedules.types(CameraType.among(scene.cameras()));
            case PARTS ->
                PartsSchedule.of(
                        PartsList.of(scene.objects(), scene.prices(), false, Progress.NONE),
                        scene.prices().currency(),
                        LengthUnit.METRES,
                        title -> true);
        };
    }

    /** The rows that are no totals. */
    public List<Row> items() {
        return rows.stream().filter(row -> !row.total).toList();
    }

    /** Those that a reader is shown: no ids, and none that is empty. */
    public List<Column> shownColumns() {
        return columns.stream()
                .filter(column -> column.content != Content.ID)
                .filter(column -> rows.stream().anyMatch(row -> row.in(column).isPresent()))
                .toList();
    }

    public void writeTo(Path file) {
        List<List<?>> cells =
                new ArrayList<>(List.of(columns.stream().map(Column::title).toList()));
        rows.forEach(row -> cells.add(
                columns.stream().map(column -> row.in(column).orElse("")).toList()));
        Spreadsheet.write(file, subject.title, cells);
    }
}
