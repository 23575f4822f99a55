package dev.skewer.output.ifc;

import dev.skewer.base.Messages;
import dev.skewer.formats.text.Warnings;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.Enclosure;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.storeys.Storey;
import dev.skewer.output.ifc.Coordinates.Place;
import dev.skewer.output.ifc.Roots.Root;
import dev.skewer.output.ifc.StepWriter.Ref;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.Room;
import dev.skewer.query.rooms.Rooms;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes rooms as spaces, which stand on the floor that is measured, so that every program finds the same area. */
record Spaces(Roots roots, SpatialStructure structure, Extrusions extrusions, RepresentationWriter representations) {
    void write(Scene scene, Warnings warnings) {
        if (scene.labels().stream().noneMatch(TextLabel::showsArea)) {
            return;
        }
        ScenePicker picker = ScenePicker.of(scene.objects());
        Map<Storey, List<Ref>> byStorey = new LinkedHashMap<>();
        for (Room room : Rooms.of(scene, picker)) {
            room.problem()
                    .ifPresent(problem -> warnings.add(
                            "the room " + Messages.quote(room.label().text()) + " is " + Messages.printable(problem)
                                    + ", so it has no area"));
            byStorey.computeIfAbsent(room.storey(), storey -> new ArrayList<>()).add(write(room, picker));
        }
        byStorey.forEach(
                (storey, spaces) -> roots.aggregate(structure.levelOf(storey).root(), spaces));
    }

    private Ref write(Room room, ScenePicker picker) {
        double floor = room.storey().elevation();
        Place place = extrusions
                .coordinates()
                .place(
                        structure.levelOf(room.storey()).place(),
                        Transform.translation(room.at().with(Axis.Y, floor)));
        double ceiling = floor + heightOf(room, picker);
        List<ShapeItem> body =
                PlanShapes.polygonsOf(Enclosure.tidied(PlanShapes.FACTORY.buildGeometry(room.floor()))).stream()
                        .map(outline -> extrusions.prism(outline, floor, ceiling, place.from(Transform.IDENTITY)))
                        .toList();
        TextLabel label = room.label();
        Root space = roots.add(
                "IfcSpace",
                roots.ids().keeping(label.id(), "room", label.id()),
                label.text(),
                null,
                place.ref(),
                representations.shape(body),
                label.text(),
                StepWriter.constant("ELEMENT"),
                null,
                null);
        room.area().ifPresent(area -> new PropertySets(roots)
                .attachQuantity(space, "Qto_SpaceBaseQuantities", "IfcQuantityArea", "NetFloorArea", area));
        return space.ref();
    }

    /** Up to the slab over its label, or else that of its storey. */
    private static double heightOf(Room room, ScenePicker picker) {
        Storey storey = room.storey();
        Ray up = new Ray(room.at().with(Axis.Y, storey.elevation() + Rooms.CUT), Vec3.Y, 0, Double.POSITIVE_INFINITY);
        double clear = picker.nearest(
                        up, id -> picker.objects().get(id).form().asSlab().isPresent())
                .map(hit -> Rooms.CUT + hit.distance())
                .orElse(storey.height());
        return Math.max(Rooms.CUT, storey.id() == null ? clear : Math.min(clear, storey.height()));
    }
}
