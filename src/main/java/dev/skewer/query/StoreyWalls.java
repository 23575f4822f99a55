package dev.skewer.query;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Enclosure;
import dev.skewer.model.building.PlanPoint;
import dev.skewer.model.building.PlanShapes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/** The walls that stand on one floor, as seen from above. Each is worked out when a question first comes near it. For one thread. */
public final class StoreyWalls {
    /** The widest gap between two walls that still counts as closed. */
    public static final double TOLERANCE = 1e-5;

    /** A wall belongs to the storey if it stands at this height above the floor. */
    private static final double KNEE = 0.3;

    private final ScenePicker picker;
    private final double floor;
    private final Map<String, List<Piece>> pieces = new HashMap<>();

    /** A convex part of a wall's footprint, in the world. */
    public record Piece(Polygon polygon, double thickness, double top) {}

    public StoreyWalls(ScenePicker picker, double floor) {
        this.picker = picker.cutAt(Double.POSITIVE_INFINITY);
        this.floor = floor;
    }

    /** The floor area of the room round a point, without the walls in it; empty if walls enclose none. */
    public static OptionalDouble areaAround(ScenePicker picker, Vec3 point) {
        StoreyWalls walls = new StoreyWalls(picker, point.y());
        PlanPoint at = PlanPoint.of(point);
        return walls.roomAround(at).filter(room -> !walls.holds(at)).stream()
                .mapToDouble(Polygon::getArea)
                .findFirst();
    }

    public Stream<Piece> in(Envelope window) {
        return wallsAndSlabs(picker, window, floor + KNEE)
                .flatMap(wall -> pieces.computeIfAbsent(wall.id(), id -> piecesOf(wall)).stream())
                .filter(piece -> piece.polygon.getEnvelopeInternal().intersects(window));
    }

    /** The smallest outline of wall faces round a point. */
    public Optional<Polygon> roomAround(PlanPoint point) {
        return Enclosure.around(
                point,
                window ->
                        in(window).map(piece -> piece.polygon.getCoordinates()).toList(),
                TOLERANCE);
    }

    /** Whether a point lies in a wall. */
    public boolean holds(PlanPoint point) {
        Point at = PlanShapes.pointAt(point);
        return in(at.getEnvelopeInternal()).anyMatch(piece -> piece.polygon.intersects(at));
    }

    /** Those whose bounds meet a window at one height. In file order, so that the result does not depend on the state of the index. */
    public static Stream<Placed> wallsAndSlabs(ScenePicker picker, Envelope window, double y) {
        return picker.near(PlanShapes.boundsOver(window, y, y)).stream()
                .filter(id -> picker.objects().get(id).form().path().isPresent())
                .sorted(picker.objects().fileOrder())
                .map(picker.objects()::get);
    }

    private static List<Piece> piecesOf(Placed placed) {
        Transform world = placed.worldFromLocal();
        return placed.form().asWall().stream()
                .flatMap(wall -> wall.footprint().stream()
                        .map(piece -> new Piece(
                                PlanShapes.moved(piece, world),
                                wall.thickness() * world.column(Axis.X).length(),
                                placed.bounds().max().y())))
                .toList();
    }
}
