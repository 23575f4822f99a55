package dev.skewer.query.routes;

import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.picking.Proximity;
import dev.skewer.query.routes.FreeSpace.Bound;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Location;

/** One floor of an escape: where a person can stand on it, and how far it is from there to an exit. */
final class Level {
    /** A person's middle stays this far from a floor's edge. */
    private static final double RIM = 0.01;

    /** One steps off a stair about this far beyond the middle of its last tread, and at most {@link #STAIR_REACH} from there. */
    private static final double STEP_OFF = 0.45;

    static final double STAIR_REACH = 1.2;
    private static final double SEARCH_STEP = 0.05;

    final double y;
    final Obstacles obstacles;
    final Roadmap roadmap;
    private final double width;
    private final Predicate<PlanPoint> onFloor;
    private @Nullable Distances distances;

    private Level(
            double y,
            Obstacles obstacles,
            double width,
            Envelope window,
            List<Bound> rim,
            Predicate<PlanPoint> onFloor) {
        this.y = y;
        this.obstacles = obstacles;
        this.width = width;
        this.onFloor = onFloor;
        Envelope wider = window.copy();
        wider.expandBy(width);
        List<Bound> bounds = new ArrayList<>(FreeSpace.round(obstacles.in(wider), width / 2));
        bounds.addAll(rim);
        this.roadmap = new Roadmap(new FreeSpace(bounds, window), window);
    }

    /** A plane without an edge, as far as ways between these places may lead. */
    static Level open(double y, Obstacles obstacles, double width, Envelope places) {
        return new Level(y, obstacles, width, obstacles.windowRound(places, width), List.of(), point -> true);
    }

    static Level on(Geometry floor, double y, Obstacles obstacles, double width) {
        List<Bound> rim = PlanShapes.polygonsOf(floor).stream()
                .flatMap(PlanShapes::edgesOf)
                .map(edge -> new Bound(new LineSegment(edge[0], edge[1]), RIM))
                .toList();
        return new Level(y, obstacles, width, floor.getEnvelopeInternal(), rim, within(floor));
    }

    static Predicate<PlanPoint> within(Geometry area) {
        IndexedPointInAreaLocator locator = new IndexedPointInAreaLocator(area);
        return point -> locator.locate(PlanShapes.coordinate(point)) != Location.EXTERIOR;
    }

    /** Once this is called, no more nodes can be added. */
    Distances distances() {
        if (distances == null) {
            distances = new Distances(roadmap);
        }
        return distances;
    }

    /** {@link Roadmap#NONE} if nobody can stand there. */
    int nodeAt(PlanPoint point) {
        return canStandAt(point) ? roadmap.add(point.x(), point.z()) : Roadmap.NONE;
    }

    private boolean canStandAt(PlanPoint point) {
        return roadmap.holds(point.x(), point.z())
                && onFloor.test(point)
                && obstacles.covering(point).isEmpty();
    }

    /** The node at which one steps on or off one end of a stair, past all else that stands there; or {@link Roadmap#NONE}. */
    int nodeAt(Stairway stair, boolean top) {
        PlanPoint tread = PlanPoint.of(stair.end(top).get(0));
        PlanPoint ahead = tread.minus(PlanPoint.of(stair.end(top).get(1))).normalized();
        PlanPoint usual = tread.plus(ahead.times(Math.max(STEP_OFF, 0.15 + width / 2)));
        Envelope near = new Envelope(PlanShapes.coordinate(usual));
        near.expandBy(2 * (STAIR_REACH + width));
        List<LineSegment> others = obstacles.in(near).stream()
                .filter(edge -> !stair.parts().contains(edge.object()))
                .map(Obstacles.OutlineEdge::line)
                .toList();
        Predicate<PlanPoint> underfoot = onFloor.or(within(stair.outerTreads().get(top ? 1 : 0)));
        int steps = (int) (STAIR_REACH / SEARCH_STEP);
        int across = 2 * steps + 1;
        return IntStream.range(0, across * across)
                .mapToObj(number -> usual.plus(ahead.times(SEARCH_STEP * (Math.floorDiv(number, across) - steps)))
                        .plus(ahead.left().times(SEARCH_STEP * (number % across - steps))))
                .sorted(Comparator.comparingDouble(usual::distanceTo))
                .filter(point -> roadmap.holds(point.x(), point.z()) && onFloor.test(point))
                .filter(point -> {
                    LineSegment step = new LineSegment(PlanShapes.coordinate(tread), PlanShapes.coordinate(point));
                    return others.stream().allMatch(edge -> edge.distance(step) >= width / 2 - Proximity.TOUCH);
                })
                .filter(this::canStandAt)
                .filter(point -> airBetween(tread, point, underfoot) <= 2 * Walkable.HALF_SLOT)
                .findFirst()
                .map(this::nodeAt)
                .orElse(Roadmap.NONE);
    }

    /** How much of a line has nothing under it. */
    private static double airBetween(PlanPoint from, PlanPoint to, Predicate<PlanPoint> underfoot) {
        PlanPoint step = to.minus(from).normalized().times(SEARCH_STEP);
        return SEARCH_STEP
                * IntStream.range(0, (int) (from.distanceTo(to) / SEARCH_STEP))
                        .filter(number -> !underfoot.test(from.plus(step.times(number))))
                        .count();
    }
}
