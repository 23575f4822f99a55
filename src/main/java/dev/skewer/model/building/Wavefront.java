package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Job;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.planar.Slope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Point;

/**
 * A weighted straight skeleton. Each edge of an outline moves in at its own speed as the height grows, and its corners trace the hips,
 * valleys and ridges. Real plans have many events at one height, so none is handled by kind: the outline is moved to the next, and tidied.
 */
final class Wavefront {
    /** Points this close are one. */
    static final double SAME = 1e-6;

    private static final double PARALLEL = 1e-7;

    /** What moves: {@code speed} metres towards {@code inwards} for each metre of height. */
    record Side(PlanPoint inwards, double speed, Slope slope) {
        PlanPoint direction() {
            return inwards.left().times(-1);
        }
    }

    /** The inside lies to its left. */
    record Edge(PlanPoint from, PlanPoint to, Side side) {}

    private record Loop(List<Edge> edges, double height, double heightLeft) {}

    private record Corner(Side before, Side after, PlanPoint at) {}

    private final List<Overhead> swept = new ArrayList<>();
    private final List<Coordinate[]> ridges = new ArrayList<>();

    /** Where each corner set out from, by where it has got to. */
    private final Map<Corner, PlanPoint> tracks = new LinkedHashMap<>();

    /** A gable does not move, so its overhang is given to it beforehand. */
    static List<Edge> withGablesOutBy(List<Edge> outline, double distance) {
        Set<Side> gables =
                outline.stream().map(Edge::side).filter(side -> side.speed == 0).collect(Collectors.toSet());
        ToDoubleFunction<Side> speed = side -> gables.contains(side) ? -1 : 0;
        // Beside an edge that is nearly in line with it, their corner would run far off.
        List<Edge> loop = withSteps(outline, speed, 0.3);
        List<Edge> out = moved(loop, velocities(loop, speed), distance);
        return distance > 0
                        && out.stream()
                                .allMatch(edge -> edge.to.minus(edge.from).dot(edge.side.direction()) > 0)
                ? out
                : outline;
    }

    void inwards(List<Edge> outline) {
        run(new Loop(outline, 0, Double.POSITIVE_INFINITY));
    }

    void outwards(List<Edge> outline, double drop) {
        List<Edge> reversed = new ArrayList<>();
        outline.forEach(edge -> reversed.add(
                0,
                new Edge(edge.to, edge.from, new Side(edge.side.inwards.times(-1), edge.side.speed, edge.side.slope))));
        run(new Loop(reversed, 0, drop));
    }

    List<Coordinate[]> creases() {
        return Stream.concat(
                        ridges.stream(),
                        tracks.entrySet().stream().map(track -> line(track.getValue(), track.getKey().at)))
                .toList();
    }

    /** That of the edge which passed over a point; where none did, as in the overhang between two gables, that of the nearest. */
    Slope slopeAt(Point point) {
        return swept.stream()
                .filter(part -> part.area().getEnvelopeInternal().covers(point.getCoordinate())
                        && part.area().isWithinDistance(point, SAME))
                .findFirst()
                .orElseGet(() -> Collections.min(
                        swept, Comparator.comparingDouble(part -> part.area().distance(point))))
                .slope();
    }

    private void run(Loop first) {
        Deque<Loop> open = new ArrayDeque<>();
        tidied(first.edges).forEach(loop -> open.add(new Loop(loop, 0, first.heightLeft)));
        for (int events = 0; !open.isEmpty(); events++) {
            Job.checkCancelled();
            Loop loop = open.remove();
            List<Edge> edges = withSteps(loop.edges, Side::speed, PARALLEL);
            List<PlanPoint> velocities = velocities(edges, Side::speed);
            double rise = Math.min(loop.heightLeft, nextEvent(edges, velocities));
            if (events > 20 * first.edges.size()) {

                throw new UserError(
                        "no roof could be found for this outline; simplify it, or give all edges one pitch");
            }
            if (Double.isInfinite(rise)) {
                // No slope reaches what has only gables round it, so that is closed by hips.
                edges.forEach(edge -> ridges.add(line(edge.from, edge.to)));
                open.add(new Loop(
                        edges.stream()
                                .map(edge -> new Edge(
                                        edge.from,
                                        edge.to,
                                        new Side(
                                                edge.side.inwards,
                                                1,
                                                new Slope(edge.from, loop.height, edge.side.inwards))))
                                .toList(),
                        loop.height,
                        loop.heightLeft));
                continue;
            }
            List<Edge> next = moved(edges, velocities, rise);
            for (int number = 0; number < edges.size(); number++) {
                note(edges.get(number), next.get(number), at(edges, number - 1).side);
            }
            if (rise < loop.heightLeft) {
                tidied(next).forEach(part -> open.add(new Loop(part, loop.height + rise, loop.heightLeft - rise)));
            }
        }
    }

    private void note(Edge old, Edge next, Side before) {
        PlanPoint start = Objects.requireNonNullElse(tracks.remove(new Corner(before, old.side, old.from)), old.from);
        tracks.put(new Corner(before, old.side, next.from), start);
        List<PlanPoint> corners = List.of(old.from, old.to, next.to, next.from);
        if (Math.abs(new PlanPath(corners, true).signedArea()) > SAME * SAME && old.side.speed > 0) {
            swept.add(new Overhead(PlanShapes.polygon(corners, List.of()), old.side.slope));
        }
    }

    /** Edges in one line with different pitches part at once, and an upright step opens between them. */
    private static List<Edge> withSteps(List<Edge> loop, ToDoubleFunction<Side> speed, double sine) {
        List<Edge> all = new ArrayList<>();
        for (int number = 0; number < loop.size(); number++) {
            Edge edge = loop.get(number);
            Side before = at(loop, number - 1).side;
            double gain = speed.applyAsDouble(edge.side) - speed.applyAsDouble(before);
            if (Math.abs(before.inwards.left().dot(edge.side.inwards)) < sine
                    && before.inwards.dot(edge.side.inwards) > 0
                    && Math.abs(gain) > PARALLEL) {
                all.add(new Edge(
                        edge.from,
                        edge.from,
                        new Side(edge.side.inwards.left().times(Math.signum(gain)), 0, edge.side.slope)));
            }
            all.add(edge);
        }
        return all;
    }

    /** That of each edge's first corner. */
    private static List<PlanPoint> velocities(List<Edge> loop, ToDoubleFunction<Side> speed) {
        return IntStream.range(0, loop.size())
                .mapToObj(number -> {
                    Side before = at(loop, number - 1).side;
                    Side after = loop.get(number).side;
                    PlanPoint straight = after.inwards.times(speed.applyAsDouble(after));
                    double sine = after.direction().dot(before.inwards);
                    return Math.abs(sine) < PARALLEL
                            ? straight
                            : straight.plus(after.direction()
                                    .times((speed.applyAsDouble(before) - straight.dot(before.inwards)) / sine));
                })
                .toList();
    }

    private static List<Edge> moved(List<Edge> loop, List<PlanPoint> velocities, double by) {
        return IntStream.range(0, loop.size())
                .mapToObj(number -> new Edge(
                        loop.get(number).from.plus(velocities.get(number).times(by)),
                        at(loop, number + 1)
                                .from
                                .plus(at(velocities, number + 1).times(by)),
                        loop.get(number).side))
                .toList();
    }

    /** How much higher an edge shrinks to nothing, or a corner runs into an edge. */
    private static double nextEvent(List<Edge> loop, List<PlanPoint> velocities) {
        double first = Double.POSITIVE_INFINITY;
        for (int number = 0; number < loop.size(); number++) {
            Edge edge = loop.get(number);
            PlanPoint along = edge.side.direction();
            double length = edge.to.minus(edge.from).dot(along);
            double growth =
                    at(velocities, number + 1).minus(velocities.get(number)).dot(along);
            first = growth < -PARALLEL && length > 0 ? Math.min(first, length / -growth) : first;
            for (int corner = 0; corner < loop.size(); corner++) {
                PlanPoint offset = loop.get(corner).from.minus(edge.from);
                PlanPoint drift = velocities.get(corner).minus(velocities.get(number));
                double rise = offset.dot(edge.side.inwards) / -drift.dot(edge.side.inwards);
                if (offset.dot(edge.side.inwards) > SAME
                        && rise > 0
                        && rise < first
                        && -drift.dot(edge.side.inwards) > PARALLEL) {
                    double where = offset.plus(drift.times(rise)).dot(along);
                    first = where > -SAME && where < length + growth * rise + SAME ? rise : first;
                }
            }
        }
        return first;
    }

    /** The loops that are left when edges of no length are dropped, and edges that have met have become a ridge. */
    private List<List<Edge>> tidied(List<Edge> loop) {
        List<PlanPoint> points = new ArrayList<>();
        UnaryOperator<PlanPoint> merged = point -> points.stream()
                .filter(known -> known.distanceTo(point) < SAME)
                .findFirst()
                .orElseGet(() -> {
                    points.add(point);
                    return point;
                });
        List<Edge> edges = loop.stream()
                .map(edge -> new Edge(merged.apply(edge.from), merged.apply(edge.to), edge.side))
                .filter(edge -> !edge.from.equals(edge.to))
                .toList();
        Map<List<PlanPoint>, Edge> left = new LinkedHashMap<>();
        for (Edge edge : edges) {
            PlanSegment segment = new PlanSegment(edge.from, edge.to);
            List<PlanPoint> stops = points.stream()
                    .filter(point -> segment.distanceTo(point) < SAME)
                    .sorted(Comparator.comparingDouble(segment::along))
                    .toList();
            for (int next = 1; next < stops.size(); next++) {
                PlanPoint from = stops.get(next - 1);
                PlanPoint to = stops.get(next);
                if (left.remove(List.of(to, from)) != null) {
                    ridges.add(line(from, to));
                } else {
                    left.put(List.of(from, to), new Edge(from, to, edge.side));
                }
            }
        }
        return loopsOf(new ArrayList<>(left.values()));
    }

    /** Where loops touch, each takes the sharpest turn to the left, so that they come apart. */
    private static List<List<Edge>> loopsOf(List<Edge> edges) {
        List<List<Edge>> loops = new ArrayList<>();
        while (!edges.isEmpty()) {
            List<Edge> loop = new ArrayList<>();
            Optional<Edge> next = Optional.of(edges.get(0));
            while (next.isPresent() && edges.remove(next.get())) {
                Edge edge = next.get();
                loop.add(edge);
                next = Stream.concat(edges.stream(), Stream.of(loop.get(0)))
                        .filter(other -> other.from.equals(edge.to))
                        .max(Comparator.comparingDouble(other -> edge.side.inwards.angleTo(other.side.inwards)));
            }
            if (loop.size() > 2) {
                loops.add(loop);
            }
        }
        return loops;
    }

    private static Coordinate[] line(PlanPoint from, PlanPoint to) {
        return new Coordinate[] {PlanShapes.coordinate(from), PlanShapes.coordinate(to)};
    }

    private static <T> T at(List<T> ring, int number) {
        return ring.get(Math.floorMod(number, ring.size()));
    }
}
