package dev.skewer.query.routes;

import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Route;
import dev.skewer.query.ScenePicker;

/** Centres a route's end between the obstacles on its two sides. The load must fit there too, so an end off the middle would limit it. */
public final class AisleMiddle {
    private AisleMiddle() {}

    /** The middle of the gap in which {@code point} lies, if that is within {@code reach} and has more room; otherwise the point. */
    public static PlanPoint near(PlanPoint point, double reach, Route.Heights heights, ScenePicker picker) {
        Obstacles obstacles = new Obstacles(picker, heights);
        PlanPoint side = nearestSide(point, obstacles);
        double room = side.distanceTo(point);
        if (room == 0 || obstacles.covering(point).isPresent()) {
            return point;
        }
        PlanPoint across = point.minus(side).normalized();
        PlanPoint otherSide = nearestSide(point.plus(across.times(reach)), obstacles);
        PlanPoint middle = side.plus(across.times(otherSide.minus(side).dot(across) / 2));
        return middle.distanceTo(point) <= reach
                        && obstacles.covering(middle).isEmpty()
                        && nearestSide(middle, obstacles).distanceTo(middle) > room
                ? middle
                : point;
    }

    /** The nearest point of any obstacle, or the point itself if there is none. */
    private static PlanPoint nearestSide(PlanPoint from, Obstacles obstacles) {
        return obstacles
                .nearest(from)
                .map(edge -> PlanShapes.point(edge.line().closestPoint(PlanShapes.coordinate(from))))
                .orElse(from);
    }
}
