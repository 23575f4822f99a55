package dev.skewer.output.parts;

import dev.skewer.base.units.Decimals;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Opening;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.output.parts.Schedule.Cell;
import dev.skewer.output.parts.Schedule.Content;
import dev.skewer.output.parts.Schedule.Row;
import dev.skewer.output.parts.Schedule.Thing;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.OpeningNumbering;
import dev.skewer.query.rooms.OpeningNumbering.Marked;
import dev.skewer.query.rooms.Room;
import dev.skewer.query.rooms.Rooms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The schedules of rooms, and of doors and windows. */
final class BuildingSchedules {
    private static final List<Cell<Room>> ROOM = List.of(
            Cell.of("storey", "", Content.ID, room -> room.storey().id()),
            Cell.of("storeyName", "Storey", Content.TEXT, room -> nameOf(room.storey())),
            Cell.of("name", "Room", Content.TEXT, room -> room.label().text()),
            Cell.of("area", "Area", Content.AREA, room -> room.area().isPresent() ? room.floorArea() : null),
            Cell.of("problem", "Remark", Content.TEXT, room -> room.problem().orElse(null)));

    private static final List<Cell<Marked>> OPENING = List.of(
            Cell.of("mark", "Mark", Content.TEXT, Marked::mark),
            Cell.of("storey", "", Content.ID, hole -> hole.storey().id()),
            Cell.of("storeyName", "Storey", Content.TEXT, hole -> nameOf(hole.storey())),
            Cell.of("wall", "", Content.ID, hole -> hole.wall().id()),
            Cell.of("wallName", "Wall", Content.TEXT, hole -> hole.wall().name()),
            Cell.of("kind", "Kind", Content.TEXT, hole -> hole.opening().kind().word()),
            Cell.of("name", "Name", Content.TEXT, hole -> hole.opening().name()),
            Cell.of("width", "Width", Content.LENGTH, BuildingSchedules::widthOf),
            Cell.of(
                    "height",
                    "Height",
                    Content.LENGTH,
                    hole -> hole.opening().height() * hole.wall().worldScale().y()),
            Cell.of(
                    "sill",
                    "Sill",
                    Content.LENGTH,
                    hole -> hole.opening().sill() * hole.wall().worldScale().y()),
            Cell.of(
                    "hinge",
                    "Hinge at",
                    Content.TEXT,
                    hole -> ofDoor(hole, hole.opening().hinge())),
            Cell.of(
                    "swing",
                    "Swings",
                    Content.TEXT,
                    hole -> ofDoor(hole, hole.opening().swingIn(hole.spec().path()))));

    private static final List<Cell<Linked>> LINKED = List.of(
            Cell.of("storey", "", Content.ID, linked -> linked.storey.id()),
            Cell.of("storeyName", "", Content.TEXT, linked -> nameOf(linked.storey)),
            Cell.of("kind", "", Content.TEXT, linked -> IfcNotes.isDoor(linked.element) ? "door" : "window"),
            Cell.of("name", "", Content.TEXT, linked -> linked.element.name()),
            Cell.of("width", "", Content.LENGTH, linked -> linked.length(IfcNotes.WIDTH)),
            Cell.of("height", "", Content.LENGTH, linked -> linked.length(IfcNotes.HEIGHT)));

    private static final Pattern METRES = Pattern.compile("(\\d+(?:\\.\\d+)?) m");

    private BuildingSchedules() {}

    /** From the lowest storey up, each with its total; then the total of all, if there are several. */
    static Schedule rooms(Scene scene, ScenePicker picker) {
        List<Room> all = Rooms.of(scene, picker);
        List<Row> rows = new ArrayList<>();
        for (Storey storey : scene.storeys().all()) {
            List<Room> own =
                    all.stream().filter(room -> room.storey().equals(storey)).toList();
            own.forEach(room -> rows.add(Cell.rowOf(ROOM, room, labelsOf(List.of(room)))));
            if (!own.isEmpty()) {
                rows.add(total(nameOf(storey), own));
            }
        }
        if (rows.size() > all.size() + 1) {
            rows.add(total("All storeys", all));
        }
        return new Schedule(Schedule.Subject.ROOMS, Cell.columnsOf(ROOM), rows);
    }

    private static Row total(String storey, List<Room> rooms) {
        Map<String, Object> cells = new HashMap<>(Map.of("name", "Total"));
        if (!storey.isEmpty()) {
            cells.put("storeyName", storey);
        }
        cells.put(
                "area",
                Schedule.tidy(rooms.stream()
                        .flatMapToDouble(room -> room.area().stream())
                        .sum()));
        long unmeasured = rooms.stream().filter(room -> room.area().isEmpty()).count();
        if (unmeasured > 0) {
            cells.put("problem", "without " + Decimals.count(unmeasured, "room") + " of unknown area");
        }
        return new Row(cells, true, labelsOf(rooms));
    }

    private static List<Thing> labelsOf(List<Room> rooms) {
        return rooms.stream().map(room -> new Thing(room.label().id(), 0)).toList();
    }

    /** Doors, then windows, each by mark; then gaps, and those of IFC files, which have none. */
    static Schedule openings(Scene scene) {
        Stream<Row> cut = OpeningNumbering.withGaps(scene).stream()
                .sorted(Comparator.comparing((Marked hole) -> hole.opening().kind())
                        .thenComparing(hole -> hole.mark().length())
                        .thenComparing(Marked::mark))
                .map(hole -> Cell.rowOf(
                        OPENING,
                        hole,
                        List.of(new Thing(
                                hole.wall().id(), hole.spec().openings().indexOf(hole.opening())))));
        return new Schedule(
                Schedule.Subject.OPENINGS,
                Cell.columnsOf(OPENING),
                Stream.concat(cut, linkedOpenings(scene)).toList());
    }

    /** Their sizes are those that the file states. Their shapes would give that of the trim. */
    private static Stream<Row> linkedOpenings(Scene scene) {
        Storeys storeys = scene.storeys();
        return scene
                .objects()
                .inFileOrder(scene.links().stream()
                        .flatMap(link -> link.stamps().keySet().stream())
                        .filter(scene.objects()::contains)
                        .toList())
                .stream()
                .map(scene.objects()::get)
                .filter(placed -> placed.isDrawn()
                        && placed.object().notes().containsKey(IfcNotes.GLOBAL_ID)
                        && (IfcNotes.isDoor(placed.object()) || IfcNotes.isWindow(placed.object())))
                .sorted(Comparator.comparing((Placed placed) -> IfcNotes.isWindow(placed.object()))
                        .thenComparingDouble(placed -> storeys.of(placed).elevation()))
                .map(placed -> Cell.rowOf(
                        LINKED, new Linked(placed.object(), storeys.of(placed)), List.of(new Thing(placed.id(), -1))));
    }

    private record Linked(SceneObject element, Storey storey) {
        @Nullable
        Double length(String title) {
            Matcher metres = METRES.matcher(element.notes().getOrDefault(title, ""));
            return metres.matches() ? Double.valueOf(metres.group(1)) : null;
        }
    }

    /** A scene without storeys has no name for its one level. */
    static String nameOf(Storey storey) {
        return storey.id() == null ? "" : storey.name();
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
}
