package dev.skewer.query.sensors;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.PlanPoint;
import dev.skewer.model.building.PlanShapes;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** Points spread evenly over an outline, each standing for the same area. */
public final class AreaSamples {
    /** The steps of Roberts's low-discrepancy sequence, which no row of racks can fall in step with as it could with a grid. */
    private static final double FIRST_STEP = 0.7548776662466927;

    private static final double SECOND_STEP = 0.5698402909980532;

    /** A point on a floor is not in it. */
    private static final double LIFT = 1e-5;

    private AreaSamples() {}

    /** With {@link #v}, the point of that number among any that cover the unit square evenly. */
    public static double u(int index) {
        return (0.5 + index * FIRST_STEP) % 1;
    }

    public static double v(int index) {
        return (0.5 + index * SECOND_STEP) % 1;
    }

    /** About {@code count} of them, at the height {@code y}. */
    public static List<Vec3> of(List<PlanPoint> outline, double y, int count) {
        Polygon polygon = PlanShapes.polygon(outline, List.of());
        List<Vec3> points = new ArrayList<>(count);
        double covered = 0;
        for (Polygon triangle : PlanShapes.polygonsOf(PolygonTriangulator.triangulate(polygon))) {
            List<Vec3> corners = PlanShapes.cornersOf(triangle.getExteriorRing()).stream()
                    .map(corner -> corner.at(y))
                    .toList();
            covered += triangle.getArea();
            while (points.size() + 0.5 < covered / polygon.getArea() * count) {
                double u = u(points.size());
                double v = v(points.size());
                boolean folded = u + v > 1;
                points.add(corners.get(0)
                        .plus(corners.get(1).minus(corners.get(0)).times(folded ? 1 - u : u))
                        .plus(corners.get(2).minus(corners.get(0)).times(folded ? 1 - v : v)));
            }
        }
        return points;
    }

    /** Whether a point lies in no solid or glass. */
    public static boolean isFree(Vec3 point, ScenePicker picker) {
        Vec3 lifted = point.plus(Vec3.Y.times(LIFT));
        Bounds at = new Bounds(lifted, lifted);
        boolean[] held = {false};
        picker.index().search(box -> box.intersects(at) ? 0 : 1, 1, item -> {
            held[0] |= picker.isObstacle(item.key()) && Proximity.holds(item, lifted);
            return held[0] ? 0 : 1;
        });
        return !held[0];
    }
}
