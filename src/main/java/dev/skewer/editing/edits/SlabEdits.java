package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Selection;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Enclosure;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.building.WallShift;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.StoreyFilter;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.storeys.Storeys;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.rooms.CutWalls;
import dev.skewer.query.rooms.CutWalls.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Makes a floor, a ceiling or a solid from the closed outline, of walls or of an underlay's lines, round a point. */
public final class SlabEdits {

    /** Drawings' lines often miss each other by a little. */
    private static final double DRAWING_TOLERANCE = 2e-3;

    private static final double SAME_LEVEL = 1e-6;

    /** Walls bound a slab if they stand this high over its floor, as a parapet does. */
    private static final double KNEE = 0.3;

    public enum Kind {
        FLOOR("Floor", 0x969ba3),
        CEILING("Ceiling", 0xeceae4),
        SOLID("Solid", 0xc9c5bc);

        private final String title;
        private final int color;

        Kind(String title, int color) {
            this.title = title;
            this.color = color;
        }

        public String title() {
            return title;
        }
    }

    /**
     * A slab to be made round {@code point}, whose y is that of the floor.
     *
     * @param height the slab's own
     * @param storey how high a ceiling goes where there are no walls to rest it on
     */
    public record Request(Kind kind, Vec3 point, double height, double storey) {}

    /** A slab in the world's axes, and the height of its underside. */
    public record Fill(SlabSpec plan, double base) {}

    private SlabEdits() {}

    public static Edit add(Request request, ScenePicker known) {
        return before -> {
            Fill fill = fill(request, before.scene(), known.update(before.objects()));
            SceneObject object = new Namer(before)
                    .numbered(SceneObject.of("slab", Form.Slab.of(fill.plan)).withName(request.kind.title))
                    .withColor(new Rgb(request.kind.color))
                    .withPlacement(Placement.at(new Vec3(0, Rounding.tidy(fill.base), 0)));
            return before.with(before.objects().add(object, null)).with(Selection.of(object.id()));
        };
    }

    /** Changes the height of each selected slab. One that lies at or under its storey's floor keeps its top, as a floor should. */
    public static Edit changeSelected(UnaryOperator<SlabSpec> change) {
        return before -> before.updateSelected(object -> object.form()
                .asSlab()
                .map(slab -> {
                    SlabSpec changed = UserError.unlessValid(() -> change.apply(slab));
                    boolean floor = object.placement().position().y() + slab.height() <= SAME_LEVEL;
                    return object.withForm(Form.Slab.of(changed))
                            .withPlacement(Moves.shifted(
                                    object.placement(), Vec3.Y.times(floor ? slab.height() - changed.height() : 0)));
                })
                .orElse(object));
    }

    /**
     * A floor runs to the middle of its walls, so that it meets the next room's in a doorway. A ceiling rests on the lowest of
     * the walls that enclose it, and stops at those that go higher. Neither covers a slab that is there already.
     *
     * @throws UserError if there is no such outline
     */
    public static Fill fill(Request request, Scene scene, ScenePicker picker) {
        PlanPoint point = PlanPoint.of(request.point);
        double floor = request.point.y();
        CutWalls walls = new CutWalls(picker, floor + KNEE);
        if (walls.holds(point)) {
            throw new UserError("That is a wall; click inside the room");
        }
        walls = request.kind == Kind.CEILING ? wallsUnderCeiling(walls, point, picker) : walls;
        Optional<Polygon> room = walls.spaceAround(point);
        Optional<Polygon> drawn = room.isPresent() && request.kind != Kind.SOLID
                ? Optional.empty()
                : drawnAround(point, StoreyFilter.applied(scene, scene.storeys().at(floor)));
        Polygon inside = Stream.concat(room.stream(), drawn.stream())
                .min(Comparator.comparingDouble(Polygon::getArea))
                .orElseThrow(
                        () -> new UserError("No closed outline of walls or of a drawing's lines surrounds that point"));
        Polygon filled = PlanShapes.FACTORY.createPolygon(inside.getExteriorRing());

        List<Piece> bounding = room.isEmpty() ? List.of() : walls.bounding(inside);
        double resting = lowestTop(filled, bounding).orElse(floor + request.storey);
        double lowest = Math.min(resting, undersideOfNextStorey(scene, request.point, picker) - request.height);
        Geometry area =
                switch (request.kind) {
                    case FLOOR -> Enclosure.reachingInto(filled, across(bounding.stream(), 0));
                    case CEILING ->
                        Enclosure.reachingInto(
                                filled,
                                across(bounding.stream().filter(piece -> piece.top() < lowest + SAME_LEVEL), -1));
                    case SOLID -> inside;
                };
        double base =
                switch (request.kind) {
                    case FLOOR -> floor - request.height;
                    case CEILING -> lowest;
                    case SOLID -> floor;
                };
        List<Polygon> taken = new ArrayList<>(slabsAt(area.getEnvelopeInternal(), base + request.height / 2, picker));
        bounding.stream()
                .filter(piece -> request.kind == Kind.CEILING && piece.top() > lowest + SAME_LEVEL)
                .forEach(piece -> taken.add(piece.polygon()));
        // No mitre may reach out of the walls.
        Geometry allowed = OverlayNGRobust.union(Stream.concat(
                        Stream.of(filled), walls.in(area.getEnvelopeInternal()).map(Piece::polygon))
                .map(part -> Enclosure.grown(part, 2 * CutWalls.TOLERANCE))
                .toList());
        Polygon free = Enclosure.freePart(allowed.covers(area) ? area : PlanShapes.common(area, allowed), taken, point)
                .orElseThrow(() ->
                        new UserError("There is a " + request.kind.title.toLowerCase(Locale.ROOT) + " there already"));
        return new Fill(UserError.unlessValid(() -> SlabSpec.of(free, request.height)), base);
    }

    /** The top of the lowest wall round a room, without the partitions that only reach into it. */
    private static OptionalDouble lowestTop(Polygon room, List<Piece> bounding) {
        Geometry hall = Enclosure.acrossPartitions(
                room, bounding.stream().mapToDouble(Piece::thickness).max().orElse(0));
        return bounding.stream()
                .filter(piece -> !hall.contains(piece.polygon().getInteriorPoint()))
                .mapToDouble(Piece::top)
                .min();
    }

    /** A low office takes a corner out of a hall, but the hall's ceiling goes over both. */
    private static CutWalls wallsUnderCeiling(CutWalls walls, PlanPoint point, ScenePicker picker) {
        Polygon room = walls.spaceAround(point).orElse(null);
        OptionalDouble top = room == null
                ? OptionalDouble.empty()
                : lowestTop(PlanShapes.FACTORY.createPolygon(room.getExteriorRing()), walls.bounding(room));
        if (room == null || top.isEmpty()) {
            return walls;
        }
        CutWalls taller = new CutWalls(picker, top.getAsDouble() + KNEE);
        Set<Placed> own = walls.bounding(room).stream().map(Piece::wall).collect(Collectors.toSet());
        return taller.spaceAround(point)
                        .filter(hall -> hall.getArea() < 2 * room.getArea()
                                && taller.bounding(hall).stream()
                                        .allMatch(piece -> piece.top() > top.getAsDouble() + SAME_LEVEL)
                                && taller.bounding(hall).stream()
                                        .map(Piece::wall)
                                        .anyMatch(own::contains))
                        .isPresent()
                ? wallsUnderCeiling(taller, point, picker)
                : walls;
    }

    /** Infinite if no storey is above the point. */
    private static double undersideOfNextStorey(Scene scene, Vec3 point, ScenePicker picker) {
        Storeys storeys = scene.storeys();
        Envelope here = new Envelope(PlanShapes.coordinate(PlanPoint.of(point)));
        return storeys.above(storeys.at(point.y()))
                .flatMap(next -> CutWalls.built(picker, here, next.elevation() - SAME_LEVEL, next.elevation())
                        .filter(placed -> placed.form().asSlab().isPresent()
                                && placed.footprint().stream()
                                        .anyMatch(area -> area.intersects(PlanShapes.pointAt(PlanPoint.of(point)))))
                        .map(placed -> placed.bounds().min().y())
                        .min(Double::compare))
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Cuts an outline out of the slabs whose tops are at the height {@code y}. */
    public static Edit cutHole(Polygon outline, double y, ScenePicker known) {
        return before -> {
            Hierarchy objects = before.objects();
            Namer namer = new Namer(before);
            for (Placed placed : CutWalls.built(known.update(objects), outline.getEnvelopeInternal(), y - SAME_LEVEL, y)
                    .toList()) {
                SlabSpec slab = placed.form().asSlab().orElse(null);
                Polygon hole = PlanShapes.moved(outline, placed.worldFromLocal().inverse());
                if (slab != null && slab.polygon().relate(hole, "2********")) {
                    List<Polygon> rest = slab.without(List.of(hole));
                    objects = rest.isEmpty() ? objects.remove(placed.id()) : objects;
                    for (int part = 0; part < rest.size(); part++) {
                        Form form = Form.Slab.of(SlabSpec.of(rest.get(part), slab.height()));
                        objects = part == 0
                                ? objects.update(placed.id(), object -> object.withForm(form))
                                : objects.add(namer.copyOf(placed).withForm(form), placed.parent());
                    }
                }
            }
            if (objects.equals(before.objects())) {
                throw new UserError("There is no floor there to cut");
            }
            return before.with(objects);
        };
    }

    private static Optional<Polygon> drawnAround(PlanPoint point, Scene scene) {
        return Enclosure.around(
                point,
                window -> scene.underlays().stream()
                        .filter(Underlay::visible)
                        .flatMap(underlay -> underlay.linesIn(window).stream())
                        .map(line ->
                                new Coordinate[] {PlanShapes.coordinate(line.from()), PlanShapes.coordinate(line.to())})
                        .toList(),
                DRAWING_TOLERANCE);
    }

    /** Takes a line on a face of these walls to their middle if {@code spread} is 0, and to the other face if it is −1. */
    private static List<WallShift> across(Stream<Piece> pieces, double spread) {
        return pieces
                .collect(Collectors.toMap(Piece::wall, Piece::thickness, Math::max, LinkedHashMap::new))
                .entrySet()
                .stream()
                .flatMap(wall ->
                        wall
                                .getKey()
                                .form()
                                .path()
                                .orElseThrow()
                                .moved(wall.getKey().worldFromLocal())
                                .segments()
                                .stream()
                                .filter(segment -> segment.length() > 0)
                                .map(segment -> new WallShift(
                                        wall.getKey().id(), segment, segment, wall.getValue() / 2, spread)))
                .toList();
    }

    private static List<Polygon> slabsAt(Envelope window, double y, ScenePicker picker) {
        return CutWalls.built(picker, window, y, y)
                .flatMap(
                        placed -> placed
                                .form()
                                .asSlab()
                                .map(slab -> PlanShapes.moved(slab.polygon(), placed.worldFromLocal()))
                                .stream())
                .toList();
    }
}
