package dev.skewer.query.rooms;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.Enclosure;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.TextLabel;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.storeys.Storey;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Measures a scene's rooms. */
public final class Rooms {
    /** The height over the floor at which a room is measured. */
    public static final double CUT = 1;

    /** A slab whose top is this near a storey's level is its floor. */
    private static final double STEP = 0.3;

    /** The next room's floor begins within this distance. */
    private static final double THICKEST_WALL = 0.6;

    private Rooms() {}

    /** One for each shown label that asks for its area, in file order. */
    public static List<Room> of(Scene scene, ScenePicker known) {
        ScenePicker picker = known.cutAt(Double.POSITIVE_INFINITY);
        Storeys storeys = scene.storeys();
        Map<Storey, CutWalls> walls = new HashMap<>();
        List<Room> rooms = new ArrayList<>();
        for (TextLabel label : scene.labels()) {
            if (label.showsArea() && label.at().isShown(scene.objects())) {
                Vec3 at = label.at().inWorld(scene.objects());
                Storey storey = storeys.of(label.at().object(), at.y());
                if (!label.outlines().isEmpty()) {
                    rooms.add(outlined(label, storey, at, label.at().worldFromLocal(scene.objects())));
                    continue;
                }
                Polygon space = walls.computeIfAbsent(storey, unused -> CutWalls.of(picker, storey))
                        .spaceAround(PlanPoint.of(at))
                        .orElse(null);
                rooms.add(new Room(
                        label,
                        storey,
                        at,
                        space,
                        space == null ? List.of() : PlanShapes.polygonsOf(floorOf(space, storey, picker)),
                        List.of()));
            }
        }
        return rooms.stream()
                .map(room -> new Room(
                        room.label(), room.storey(), room.at(), room.space(), room.floor(), othersIn(room, rooms)))
                .toList();
    }

    /** If it is in several pieces, its space is the largest, and its area that of all. */
    private static Room outlined(TextLabel label, Storey storey, Vec3 at, Transform worldFromLocal) {
        List<Polygon> pieces = PlanShapes.polygonsOf(PlanShapes.enclosedBy(label.outlines())).stream()
                .map(piece -> PlanShapes.moved(piece, worldFromLocal))
                .toList();
        Polygon largest = pieces.stream()
                .max(Comparator.comparingDouble(Polygon::getArea))
                .orElse(null);
        return new Room(label, storey, at, largest, pieces, List.of());
    }

    private static List<String> othersIn(Room room, List<Room> all) {
        Polygon space = room.label().outlines().isEmpty() ? room.space() : null;
        return all.stream()
                .filter(other -> space != null
                        && !other.label().id().equals(room.label().id())
                        && other.storey().equals(room.storey()))
                .filter(other ->
                        SimplePointInAreaLocator.isContained(PlanShapes.coordinate(PlanPoint.of(other.at())), space))
                .map(other -> other.label().text())
                .toList();
    }

    /** A space without the slabs that stand in it, such as columns, and without the holes in its floor. */
    private static Geometry floorOf(Polygon space, Storey storey, ScenePicker picker) {
        double level = storey.elevation();
        List<Geometry> lost = new ArrayList<>();
        List<Polygon> outlines = new ArrayList<>();
        List<Polygon> floors = new ArrayList<>();
        Envelope around = new Envelope(space.getEnvelopeInternal());
        around.expandBy(THICKEST_WALL);
        CutWalls.built(picker, around, level - STEP, level + CUT).forEach(placed -> {
            SlabSpec slab = placed.form().asSlab().orElse(null);
            Bounds bounds = placed.bounds();
            if (slab == null) {
                return;
            }
            Polygon whole = PlanShapes.moved(PlanShapes.polygon(slab.outline(), List.of()), placed.worldFromLocal());
            if (bounds.max().y() > level + CUT) {
                // One that goes right round the room takes only what it covers.
                lost.addAll(whole.covers(space) ? placed.footprint() : List.of(whole));
            } else if (Math.abs(bounds.max().y() - level) <= STEP) {
                floors.addAll(placed.footprint());
                outlines.add(whole);
            }
        });
        // A hole may span two floors, and one that another floor fills is none.
        if (floors.stream().anyMatch(floor -> PlanShapes.common(floor, space).getArea() > 0.01)) {
            Geometry covered = Enclosure.closedUnion(floors);
            PlanShapes.polygonsOf(Enclosure.closedUnion(outlines))
                    .forEach(all -> lost.add(PlanShapes.minus(
                            PlanShapes.FACTORY.createPolygon(all.getExteriorRing()), List.of(covered))));
        }
        return PlanShapes.minus(space, lost);
    }
}
