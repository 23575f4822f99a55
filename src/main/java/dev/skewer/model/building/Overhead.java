package dev.skewer.model.building;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.planar.Slope;
import java.util.Optional;
import org.locationtech.jts.geom.CoordinateFilter;
import org.locationtech.jts.geom.Polygon;

/** A flat part of the underside of a roof or a floor. */
public record Overhead(Polygon area, Slope slope) {
    /** The same in another space; empty if it is seen edge on from above there. */
    public Optional<Overhead> moved(Transform otherFromOne) {
        Vec3 normal = otherFromOne.normal(slope.gradient().times(-1).at(1)).normalized();
        if (Math.abs(normal.y()) < 1e-6) {
            return Optional.empty();
        }
        Polygon copy = (Polygon) area.copy();
        copy.apply((CoordinateFilter) corner -> corner.setCoordinate(
                PlanShapes.coordinate(PlanPoint.of(otherFromOne.point(above(PlanShapes.point(corner)))))));
        copy.geometryChanged();
        Vec3 origin = otherFromOne.point(above(slope.origin()));
        return Optional.of(new Overhead(
                copy,
                new Slope(PlanPoint.of(origin), origin.y(), PlanPoint.of(normal).times(-1 / normal.y()))));
    }

    private Vec3 above(PlanPoint point) {
        return point.at(slope.at(point));
    }
}
