package dev.skewer.query.routes;

import dev.skewer.base.jobs.Progress;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.probes.Route;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;

/**
 * The best way for a load between two points.
 *
 * @param width that of the widest cylinder that passes: 0 if none does, and infinite if nothing limits it
 * @param way its middle line; empty if there is none to draw
 * @param narrowest the two ends of the line across the way where it is that narrow; empty if there is no such place
 * @param limits the ids of the objects there
 */
public record WidestPath(double width, List<PlanPoint> way, List<PlanPoint> narrowest, List<String> limits) {
    public static WidestPath of(Route route, ScenePicker picker, Progress progress) {
        Obstacles obstacles = new Obstacles(picker, route.levels(picker.objects()));
        LineSegment straight = new LineSegment(PlanShapes.coordinate(route.from()), PlanShapes.coordinate(route.to()));
        Optional<WidestPath> atAnEnd = Stream.of(route.from(), route.to())
                .flatMap(end -> standingAt(end, obstacles).stream())
                .min(Comparator.comparingDouble(WidestPath::width));
        if (atAnEnd.isEmpty()) {
            return new WidestPath(Double.POSITIVE_INFINITY, List.of(route.from(), route.to()), List.of(), List.of());
        }
        WidestPath end = atAnEnd.get();
        if (end.width <= Proximity.TOUCH) {
            return new WidestPath(0, List.of(), List.of(), end.limits);
        }
        Bottleneck.Found found = Bottleneck.between(obstacles, straight, end.width, progress);
        double width = found.width();
        if (width <= Proximity.TOUCH) {
            return new WidestPath(0, List.of(), List.of(), List.of());
        }
        List<Coordinate> way = WayFinder.between(obstacles, straight, width, found.narrower(), progress);
        Geometry drawn = way.isEmpty()
                ? straight.toGeometry(PlanShapes.FACTORY)
                : PlanShapes.FACTORY.createLineString(way.toArray(Coordinate[]::new));
        List<PlanPoint> points = way.stream().map(PlanShapes::point).toList();
        return found.limiting().stream()
                .min(Comparator.comparingDouble(gap ->
                        drawn.distance(PlanShapes.FACTORY.createPoint(gap.line().midPoint()))))
                .map(gap -> new WidestPath(
                        width,
                        points,
                        List.of(PlanShapes.point(gap.line().p0), PlanShapes.point(gap.line().p1)),
                        gap.objects().stream()
                                .sorted(picker.objects().fileOrder())
                                .toList()))
                .orElse(new WidestPath(width, points, end.narrowest, end.limits));
    }

    /** That of the way that is drawn; empty if there is none. */
    public OptionalDouble length() {
        return IntStream.range(1, way.size())
                .mapToDouble(end -> way.get(end).distanceTo(way.get(end - 1)))
                .reduce(Double::sum);
    }

    /** The widest cylinder that can stand at a point; empty if there is no obstacle at all. */
    static Optional<WidestPath> standingAt(PlanPoint end, Obstacles obstacles) {
        return obstacles
                .covering(end)
                .map(id -> new WidestPath(0, List.of(), List.of(), List.of(id)))
                .or(() -> obstacles.nearest(end).map(edge -> {
                    PlanPoint touched = PlanShapes.point(edge.line().closestPoint(PlanShapes.coordinate(end)));
                    return new WidestPath(
                            2 * touched.distanceTo(end),
                            List.of(),
                            List.of(touched, end.times(2).minus(touched)),
                            List.of(edge.object()));
                }));
    }
}
