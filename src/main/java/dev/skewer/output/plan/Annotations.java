package dev.skewer.output.plan;

import dev.skewer.base.Messages;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.SectionLine;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Dimension;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.Room;
import dev.skewer.query.rooms.Rooms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** The dimensions and labels that belong on the plan of one storey: those that are on it, and shown. */
record Annotations(List<Dimension.Line> dimensions, List<Label> labels, List<String> problems) {
    /** In metres. */
    private static final double NARROWEST_NAMED = 0.6;

    private static final double NAME_HEIGHT = 1.6;

    /** {@code area} is that of the room that it names, if it has one. */
    record Label(String text, Vec3 at, OptionalDouble area) {}

    /** For a section: these dimensions, and the name of each room where the line runs through it. */
    static Annotations of(Scene scene, SectionLine line, List<Dimension.Line> dimensions) {
        List<Label> names = new ArrayList<>();
        for (Room room : roomsOf(scene)) {
            Polygon space = room.space();
            if (space != null) {
                PlanPoint reach =
                        line.along().times(line.from().distanceTo(PlanPoint.of(room.at())) + space.getLength());
                Geometry inside = space.intersection(PlanShapes.FACTORY.createLineString(new Coordinate[] {
                    PlanShapes.coordinate(line.from().minus(reach)),
                    PlanShapes.coordinate(line.from().plus(reach))
                }));
                IntStream.range(0, inside.getNumGeometries())
                        .mapToObj(inside::getGeometryN)
                        .filter(stretch -> stretch.getLength() > NARROWEST_NAMED)
                        .max(Comparator.comparingDouble(Geometry::getLength))
                        .map(stretch -> PlanShapes.point(stretch.getCentroid().getCoordinate())
                                .at(room.storey().elevation() + NAME_HEIGHT))
                        .ifPresent(at -> names.add(new Label(
                                room.label().text(), line.planFromWorld().point(at), OptionalDouble.empty())));
            }
        }
        return new Annotations(dimensions, names, List.of());
    }

    private static List<Room> roomsOf(Scene scene) {
        return scene.labels().stream().anyMatch(TextLabel::showsArea)
                ? Rooms.of(scene, ScenePicker.of(scene.objects()))
                : List.of();
    }

    static Annotations of(Scene whole, Storey storey) {
        Scene scene = StoreyFilter.applied(whole, storey);
        Hierarchy objects = scene.objects();
        List<Room> rooms = roomsOf(scene);
        Map<String, OptionalDouble> areas =
                rooms.stream().collect(Collectors.toMap(room -> room.label().id(), Room::area));
        return new Annotations(
                scene.probes().stream()
                        .flatMap(probe -> probe.dimension().stream())
                        .filter(dimension -> dimension.references().stream().allMatch(objects::contains)
                                && dimension.isShown(objects))
                        .map(dimension -> dimension.lineIn(objects))
                        .toList(),
                scene.labels().stream()
                        .filter(label -> label.at().isShown(objects))
                        .map(label -> new Label(
                                label.text(),
                                label.at().inWorld(objects),
                                areas.getOrDefault(label.id(), OptionalDouble.empty())))
                        .toList(),
                rooms.stream()
                        .flatMap(room -> room
                                .problem()
                                .map(problem -> "the room "
                                        + Messages.quote(room.label().text()) + " has no area: " + problem)
                                .stream())
                        .toList());
    }
}
