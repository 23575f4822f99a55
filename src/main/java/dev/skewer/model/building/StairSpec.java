package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.Intervals;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;

/**
 * A stair that sets out from the origin towards −Z. Its last tread is level with its top.
 *
 * @param going the depth of a tread
 * @param followsStorey whether its height is kept at what reaches the next storey
 */
public record StairSpec(Turn turn, double width, double going, double height, boolean followsStorey) {
    public static final Schema<StairSpec> SCHEMA = new Schema<>(
            StairSpec.class,
            Field.of("turn", "Shape", FieldType.Choice.of(Turn.values()), StairSpec::turn)
                    .orElse(Turn.STRAIGHT),
            Field.of("width", "Width", FieldType.LENGTH, StairSpec::width).usually(1.0),
            Field.of("going", "Going", FieldType.LENGTH, StairSpec::going).usually(0.26),
            Field.of("height", "Height", FieldType.LENGTH, StairSpec::height).usually(3.0),
            Field.of("followsStorey", "Storey's height", FieldType.FLAG, StairSpec::followsStorey)
                    .orElse(false));

    private static final double MAX_RISER = 0.19;
    private static final double MAX_HEIGHT = 100;

    /** How far the underside lies below the foot of each riser. */
    private static final double WAIST = 0.15;

    public static final double HEADROOM = 2.1;

    public enum Turn {
        STRAIGHT,
        L_LEFT,
        L_RIGHT,
        U_LEFT,
        U_RIGHT
    }

    public StairSpec {
        if (!(width >= 0.01 && going >= 0.01 && height >= 0.01 && height <= MAX_HEIGHT)) {
            throw new UserError(
                    "a stair's width, going and height must be at least 0.01 m, and its height at most 100 m");
        }
    }

    public StairSpec withHeight(double other, boolean thatOfStorey) {
        return new StairSpec(turn, width, going, other, thatOfStorey);
    }

    public int risers() {
        return Math.max(3, (int) Math.ceil(height / MAX_RISER - 1e-9));
    }

    /** The treads on a plan, from the lowest. A turn has a landing for its middle one. */
    public List<Polygon> treads() {
        int first = turn == Turn.STRAIGHT ? risers() : (risers() - 1) / 2;
        double side = turn == Turn.L_LEFT || turn == Turn.U_LEFT ? -1 : 1;
        boolean back = turn == Turn.U_LEFT || turn == Turn.U_RIGHT;
        double half = width / 2;
        double landing = -first * going;
        return IntStream.range(0, risers())
                .mapToObj(step -> {
                    int past = step - first - 1;
                    return step < first
                            ? new Envelope(-half, half, -step * going, -(step + 1) * going)
                            : step == first
                                    ? new Envelope(-side * half, side * (back ? 3 : 1) * half, landing, landing - width)
                                    : back
                                            ? new Envelope(
                                                    side * half,
                                                    side * 3 * half,
                                                    -(first - past) * going,
                                                    -(first - past - 1) * going)
                                            : new Envelope(
                                                    side * (half + past * going),
                                                    side * (half + (past + 1) * going),
                                                    landing,
                                                    landing - width);
                })
                .map(tread -> (Polygon) PlanShapes.FACTORY.toGeometry(tread))
                .toList();
    }

    /** What must be left out of a floor whose underside is at {@code y}, for headroom. */
    public List<Polygon> well(double y) {
        List<Polygon> treads = treads();
        return PlanShapes.polygonsOf(Enclosure.closedUnion(IntStream.range(0, risers())
                .filter(step -> topOf(step) + HEADROOM > y)
                .mapToObj(treads::get)
                .toList()));
    }

    public TriangleMesh toMesh() {
        List<Polygon> treads = treads();
        List<PrismMesher.Cell> cells = new ArrayList<>();
        for (Polygon area : PlanShapes.areasBetween(
                treads.stream().map(Polygon::getCoordinates).toList(), 1e-8)) {
            Coordinate inside = area.getInteriorPoint().getCoordinate();
            IntStream.range(0, treads.size())
                    .filter(step -> treads.get(step).getEnvelopeInternal().contains(inside))
                    .forEach(step -> cells.add(new PrismMesher.Cell(
                            area, Intervals.of(Math.max(0, topOf(step - 1) - WAIST), topOf(step)))));
        }
        return PrismMesher.mesh(cells);
    }

    private double topOf(int step) {
        return step + 1 == risers() ? height : height * (step + 1) / risers();
    }
}
