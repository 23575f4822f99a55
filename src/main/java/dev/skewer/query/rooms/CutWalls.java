package dev.skewer.query.rooms;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Enclosure;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.storeys.Storey;
import dev.skewer.query.ScenePicker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** The walls that a level plane cuts, as seen from above and with their openings closed. Each is worked out when first needed. For one thread. */
public final class CutWalls {
    /** The widest gap between two walls that still counts as closed. */
    public static final double TOLERANCE = 1e-5;

    private final ScenePicker picker;
    private final double y;
    private final Map<String, List<Piece>> pieces = new HashMap<>();

    /** A convex part of a wall's footprint, in the world. The {@code top} of one that reaches up to a roof is at the eaves. */
    public record Piece(Placed wall, Polygon polygon, double thickness, double top) {}

    public CutWalls(ScenePicker picker, double y) {
        this.picker = picker.cutAt(Double.POSITIVE_INFINITY);
        this.y = y;
    }

    /** Those that bound the rooms of a storey. */
    public static CutWalls of(ScenePicker picker, Storey storey) {
        return new CutWalls(picker, storey.elevation() + Rooms.CUT);
    }

    public Stream<Piece> in(Envelope window) {
        return built(picker, window, y, y)
                .flatMap(wall -> pieces.computeIfAbsent(wall.id(), id -> piecesOf(wall)).stream())
                .filter(piece -> piece.polygon.getEnvelopeInternal().intersects(window));
    }

    public List<Piece> all() {
        return picker.bounds().isEmpty()
                ? List.of()
                : in(PlanShapes.envelopeOf(picker.bounds())).toList();
    }

    /** The smallest outline of wall faces round a point; empty if there is none, or the point is in a wall. */
    public Optional<Polygon> spaceAround(PlanPoint point) {
        return holds(point)
                ? Optional.empty()
                : Enclosure.around(
                        point,
                        window -> in(window)
                                .map(piece -> piece.polygon.getCoordinates())
                                .toList(),
                        TOLERANCE);
    }

    /** The pieces whose faces bound a space. */
    public List<Piece> bounding(Polygon space) {
        Envelope around = new Envelope(space.getEnvelopeInternal());
        around.expandBy(TOLERANCE);
        return in(around)
                .filter(piece -> piece.polygon.isWithinDistance(space, TOLERANCE))
                .toList();
    }

    /** Every space that they enclose. */
    public List<Polygon> spaces() {
        return areas().stream().filter(this::isSpace).toList();
    }

    /** The outer faces of each group of walls that enclose something. A wall that only stands out from them is left out. */
    public List<Polygon> shells() {
        List<Polygon> areas = areas();
        List<Polygon> spaces = areas.stream().filter(this::isSpace).toList();
        double thickest = all().stream().mapToDouble(Piece::thickness).max().orElse(0);
        return spaces.isEmpty()
                ? List.of()
                : PlanShapes.polygonsOf(Enclosure.tidied(Enclosure.grown(
                                Enclosure.grown(
                                        Enclosure.tidied(OverlayNGRobust.union(List.<Geometry>copyOf(areas))),
                                        -0.6 * thickest),
                                0.6 * thickest)))
                        .stream()
                        .filter(shell -> spaces.stream().anyMatch(space -> shell.contains(space.getInteriorPoint())))
                        .map(shell -> PlanShapes.FACTORY.createPolygon(shell.getExteriorRing()))
                        .toList();
    }

    private List<Polygon> areas() {
        return PlanShapes.areasBetween(
                all().stream().map(piece -> piece.polygon.getCoordinates()).toList(), TOLERANCE);
    }

    private boolean isSpace(Polygon area) {
        return area.getArea() > TOLERANCE
                && !holds(PlanShapes.point(area.getInteriorPoint().getCoordinate()));
    }

    /** Whether a point lies in a wall. */
    public boolean holds(PlanPoint point) {
        Point at = PlanShapes.pointAt(point);
        return in(at.getEnvelopeInternal()).anyMatch(piece -> piece.polygon.intersects(at));
    }

    /** The parts of the building whose bounds meet a window between two heights. In file order, so that the state of the index does not matter. */
    public static Stream<Placed> built(ScenePicker picker, Envelope window, double low, double high) {
        return picker.near(PlanShapes.boundsOver(window, low, high)).stream()
                .filter(id -> picker.objects().get(id).form().kind().isBuilt())
                .sorted(picker.objects().fileOrder())
                .map(picker.objects()::get)
                .filter(placed -> placed.isUpright() && placed.object().role().isObstacle());
    }

    private static List<Piece> piecesOf(Placed placed) {
        return placed.form().asWall().stream()
                .flatMap(wall -> placed.footprint().stream()
                        .map(piece -> new Piece(
                                placed,
                                piece,
                                wall.thickness() * placed.worldScale().x(),
                                wall.under() == null
                                        ? placed.bounds().max().y()
                                        : placed.worldFromLocal()
                                                .point(Vec3.Y.times(wall.height()))
                                                .y())))
                .toList();
    }
}
