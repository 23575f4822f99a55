package dev.skewer.output.parts;

import dev.skewer.base.units.Rounding;
import dev.skewer.model.building.Opening;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.OpeningMarks;
import dev.skewer.query.rooms.OpeningMarks.Marked;
import dev.skewer.query.rooms.Rooms;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A row for each room or each opening of a building.
 *
 * @param rows a cell for each column: text, a number, or nothing
 */
public record Schedule(Subject subject, List<Column> columns, List<List<Optional<?>>> rows) {
    public enum Subject {
        ROOMS,
        OPENINGS
    }

    /** {@code unit} is empty for text. */
    public record Column(String key, String unit) {
        public String title() {
            return unit.isEmpty() ? key : key + " (" + unit + ")";
        }
    }

    private record Cell<T>(String key, String unit, Function<T, Optional<?>> value) {
        static <T> Cell<T> text(String key, Function<T, @Nullable String> text) {
            return new Cell<>(
                    key, "", row -> Optional.ofNullable(text.apply(row)).filter(found -> !found.isEmpty()));
        }

        static <T> Cell<T> length(String key, ToDoubleFunction<T> length) {
            return new Cell<>(key, "m", row -> Optional.of(rounded(length.applyAsDouble(row))));
        }
    }

    private static double widthOf(Marked hole) {
        Opening opening = hole.opening();
        return opening.width()
                * hole.wall()
                        .worldFromLocal()
                        .direction(hole.spec()
                                .path()
                                .segment(opening.segment())
                                .directionAt(opening.at())
                                .at(0))
                        .length();
    }

    private static @Nullable String ofDoor(Marked hole, Enum<?> value) {
        return hole.opening().kind() == Opening.Kind.DOOR ? value.name().toLowerCase(Locale.ROOT) : null;
    }

    public static Schedule of(Subject subject, Scene scene) {
        return subject == Subject.ROOMS ? rooms(scene) : openings(scene);
    }

    private static Schedule rooms(Scene scene) {
        return of(
                Subject.ROOMS,
                Rooms.of(scene, ScenePicker.of(scene.objects())),
                List.of(
                        Cell.text("storey", room -> room.storey().id()),
                        Cell.text("name", room -> room.label().text()),
                        new Cell<>("area", "m2", room -> room.area().stream()
                                .mapToObj(Schedule::rounded)
                                .findFirst()),
                        Cell.text("problem", room -> room.problem().orElse(null))));
    }

    private static Schedule openings(Scene scene) {
        return of(
                Subject.OPENINGS,
                OpeningMarks.withGaps(scene),
                List.of(
                        Cell.text("mark", Marked::mark),
                        Cell.text("storey", hole -> hole.storey().id()),
                        Cell.text("wall", hole -> hole.wall().id()),
                        Cell.text("kind", hole -> hole.opening().kind().word()),
                        Cell.text("name", hole -> hole.opening().name()),
                        Cell.length("width", Schedule::widthOf),
                        Cell.length(
                                "height",
                                hole -> hole.opening().height()
                                        * hole.wall().worldScale().y()),
                        Cell.length(
                                "sill",
                                hole -> hole.opening().sill()
                                        * hole.wall().worldScale().y()),
                        Cell.text("hinge", hole -> ofDoor(hole, hole.opening().hinge())),
                        Cell.text(
                                "swing",
                                hole -> ofDoor(
                                        hole, hole.opening().swingIn(hole.spec().path())))));
    }

    private static <T> Schedule of(Subject subject, List<T> items, List<Cell<T>> cells) {
        return new Schedule(
                subject,
                cells.stream().map(cell -> new Column(cell.key, cell.unit)).toList(),
                items.stream()
                        .map(item -> cells.stream()
                                .<Optional<?>>map(cell -> cell.value.apply(item))
                                .toList())
                        .toList());
    }

    private static double rounded(double value) {
        return Rounding.toStep(value, 1e-6);
    }

    public void writeTo(Path file) {
        List<List<?>> cells =
                new ArrayList<>(List.of(columns.stream().map(Column::title).toList()));
        rows.forEach(row -> cells.add(
                row.stream().map(cell -> cell.isPresent() ? cell.get() : "").toList()));
        Spreadsheet.write(file, subject == Subject.ROOMS ? "Rooms" : "Openings", cells);
    }
}
