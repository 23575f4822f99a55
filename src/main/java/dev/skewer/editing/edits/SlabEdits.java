package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Selection;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Enclosure;
import dev.skewer.model.building.PlanPoint;
import dev.skewer.model.building.PlanShapes;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.StoreyWalls;
import dev.skewer.query.StoreyWalls.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Makes a floor, a ceiling or a solid from the closed outline, of walls or of an underlay's lines, round a point. */
public final class SlabEdits {

    /** Drawings' lines often miss each other by a little. */
    private static final double DRAWING_TOLERANCE = 2e-3;

    private static final double SAME_LEVEL = 1e-6;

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

    /** Changes the height of each selected slab. One that lies at or under the ground keeps its top, as a floor should. */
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
        StoreyWalls walls = new StoreyWalls(picker, floor);
        Optional<Polygon> room = walls.roomAround(point);
        if (walls.holds(point)) {
            throw new UserError("That is a wall; click inside the room");
        }
        Optional<Polygon> drawn =
                room.isPresent() && request.kind != Kind.SOLID ? Optional.empty() : drawnAround(point, scene);
        Polygon inside = Stream.concat(room.stream(), drawn.stream())
                .min(Comparator.comparingDouble(Polygon::getArea))
                .orElseThrow(
                        () -> new UserError("No closed outline of walls or of a drawing's lines surrounds that point"));
        Polygon filled = PlanShapes.FACTORY.createPolygon(inside.getExteriorRing());
        Envelope around = new Envelope(inside.getEnvelopeInternal());
        around.expandBy(StoreyWalls.TOLERANCE);
        List<Piece> bounding = room.isEmpty()
                ? List.of()
                : walls.in(around)
                        .filter(piece -> piece.polygon().isWithinDistance(inside, StoreyWalls.TOLERANCE))
                        .toList();
        Geometry hall = Enclosure.acrossPartitions(
                filled, bounding.stream().mapToDouble(Piece::thickness).max().orElse(0));
        double lowest = bounding.stream()
                .filter(piece -> !hall.contains(piece.polygon().getInteriorPoint()))
                .mapToDouble(Piece::top)
                .min()
                .orElse(floor + request.storey);
        Geometry area =
                switch (request.kind) {
                    case FLOOR -> Enclosure.reachingInto(filled, at -> thicknessAt(at, bounding.stream()) / 2);
                    case CEILING ->
                        Enclosure.reachingInto(
                                filled,
                                at -> thicknessAt(
                                        at, bounding.stream().filter(piece -> piece.top() < lowest + SAME_LEVEL)));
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
        Polygon free = Enclosure.freePart(area, taken, point)
                .orElseThrow(() ->
                        new UserError("There is a " + request.kind.title.toLowerCase(Locale.ROOT) + " there already"));
        return new Fill(UserError.unlessValid(() -> SlabSpec.of(free, request.height)), base);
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

    /** That of the wall at a point; 0 where there is none. */
    private static double thicknessAt(Coordinate point, Stream<Piece> pieces) {
        return pieces.filter(piece -> piece.polygon().intersects(PlanShapes.FACTORY.createPoint(point)))
                .mapToDouble(Piece::thickness)
                .max()
                .orElse(0);
    }

    private static List<Polygon> slabsAt(Envelope window, double y, ScenePicker picker) {
        return StoreyWalls.wallsAndSlabs(picker, window, y)
                .flatMap(
                        placed -> placed
                                .form()
                                .asSlab()
                                .map(slab -> PlanShapes.moved(slab.polygon(), placed.worldFromLocal()))
                                .stream())
                .toList();
    }
}
