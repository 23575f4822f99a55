package dev.skewer.output.plan;

import dev.skewer.base.Messages;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.probes.Dimension;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.Room;
import dev.skewer.query.rooms.Rooms;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** The dimensions and labels that belong on the plan of one storey: those that are on it, and shown. */
record Annotations(List<Dimension.Line> dimensions, List<Label> labels, List<String> problems) {
    /** {@code area} is that of the room that it names, if it has one. */
    record Label(String text, Vec3 at, OptionalDouble area) {}

    static Annotations of(Scene whole, Storey storey) {
        Scene scene = StoreyFilter.applied(whole, storey);
        Hierarchy objects = scene.objects();
        List<Room> rooms = scene.labels().stream().anyMatch(TextLabel::showsArea)
                ? Rooms.of(scene, ScenePicker.of(objects))
                : List.of();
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
