package dev.skewer.query.routes;

import dev.skewer.base.jobs.Job;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** The worst places in an area of one level: the farthest from an exit, and those with no way out. */
final class Survey {
    /** In m², of the ground on which a person's middle can be. */
    private static final double LEAST_PLACE = 1;

    private static final int SAMPLES_A_SQUARE_METRE = 1600;
    private static final int MAX_SAMPLES_A_CELL = 10_000;
    private static final int MAX_CANDIDATES = 100;
    private static final double FINEST_STEP = 0.005;

    /** Steps that spread points evenly over a square, in no rows that a narrow strip could fall between. */
    private static final double SPREAD_X = 0.7548776662466927;

    private static final double SPREAD_Z = 0.5698402909980532;

    final Level level;
    private final Roadmap roadmap;
    private final Predicate<PlanPoint> measured;
    private final Predicate<PlanPoint> occupied;
    private final BitSet stranded = new BitSet();

    /** Distances count in {@code measured}. In {@code occupied}, a part of it, there must be a way out. */
    Survey(Level level, Geometry measured, Geometry occupied) {
        this.level = level;
        this.roadmap = level.roadmap;
        // Points on the outline belong to it, however they are rounded.
        this.measured = Level.within(Walkable.grown(measured, 1e-5));
        this.occupied = Level.within(occupied);
        PlanShapes.polygonsOf(measured).stream()
                .flatMap(PlanShapes::edgesOf)
                .forEach(edge -> roadmap.addAlong(PlanShapes.point(edge[0]), PlanShapes.point(edge[1])));
    }

    /** Empty if no point has a way. */
    Optional<Distances.Start> farthest() {
        Distances distances = level.distances();
        int[] reached = IntStream.range(0, roadmap.size())
                .filter(node -> Double.isFinite(distances.of(node)) && measured.test(roadmap.point(node)))
                .toArray();
        double longest = IntStream.of(reached).mapToDouble(distances::of).max().orElse(0);
        // No point is as much as a cell from a node.
        return IntStream.of(reached)
                .filter(node -> distances.of(node) > longest - roadmap.grid.cell())
                .boxed()
                .sorted(Comparator.comparingDouble(node -> -distances.of(node)))
                .limit(MAX_CANDIDATES)
                .map(node -> climb(distances.from(roadmap.x(node), roadmap.z(node))))
                .max(Comparator.comparingDouble(Distances.Start::distance));
    }

    /** Moves to the farthest point nearby, in ever smaller steps. */
    private Distances.Start climb(Distances.Start start) {
        Distances.Start best = start;
        for (double step = roadmap.grid.cell() / 2; step > FINEST_STEP; step /= 2) {
            PlanPoint middle = best.at();
            for (int number = 0; number < 9; number++) {
                PlanPoint point = middle.plus(new PlanPoint(number % 3 - 1, Math.floorDiv(number, 3) - 1).times(step));
                if (roadmap.holds(point.x(), point.z()) && measured.test(point)) {
                    Distances.Start other = level.distances().from(point.x(), point.z());
                    best = Double.isFinite(other.distance()) && other.distance() > best.distance() ? other : best;
                }
            }
        }
        return best;
    }

    /** A point in each place that is large enough and has no way out. */
    List<PlanPoint> findStranded() {
        List<PlanPoint> places = new ArrayList<>();
        int[] placeOf = new int[roadmap.size()];
        Arrays.fill(placeOf, Roadmap.NONE);
        for (int seed = 0; seed < placeOf.length; seed++) {
            if (placeOf[seed] != Roadmap.NONE
                    || Double.isFinite(level.distances().of(seed))
                    || !occupied.test(roadmap.point(seed))) {
                continue;
            }
            Job.checkCancelled();
            List<Integer> nodes = flood(seed, placeOf);
            Envelope extent = new Envelope();
            nodes.forEach(node -> extent.expandToInclude(roadmap.x(node), roadmap.z(node)));
            if (extent.getArea() >= LEAST_PLACE / 2
                    && level.obstacles.covering(roadmap.point(seed)).isEmpty()
                    && isLarge(nodes, placeOf)) {
                nodes.forEach(stranded::set);
                nodes.stream()
                        .map(roadmap::point)
                        .filter(occupied)
                        .min(Comparator.comparingDouble(PlanShapes.point(extent.centre())::distanceTo))
                        .ifPresent(places::add);
            }
        }
        return places;
    }

    private List<Integer> flood(int seed, int[] placeOf) {
        List<Integer> nodes = new ArrayList<>(List.of(seed));
        placeOf[seed] = seed;
        for (int done = 0; done < nodes.size(); done++) {
            double x = roadmap.x(nodes.get(done));
            double z = roadmap.z(nodes.get(done));
            roadmap.forEachNear(x, z, node -> {
                if (placeOf[node] == Roadmap.NONE && roadmap.joins(x, z, node)) {
                    placeOf[node] = seed;
                    nodes.add(node);
                }
            });
        }
        return nodes;
    }

    private boolean isLarge(List<Integer> nodes, int[] placeOf) {
        PlanGrid grid = roadmap.grid;
        int place = placeOf[nodes.get(0)];
        Set<Integer> cells = new LinkedHashSet<>();
        nodes.forEach(node -> grid.forEachAround(grid.cellAt(roadmap.x(node), roadmap.z(node)), cells::add));
        int samples = (int) Math.min(MAX_SAMPLES_A_CELL, SAMPLES_A_SQUARE_METRE * grid.cell() * grid.cell());
        double area = 0;
        long count = 0;
        for (int cell : cells) {
            for (int sample = 0; sample < samples; sample++, count++) {
                double x = grid.x(cell % grid.columns()) + (count * SPREAD_X % 1 - 0.5) * grid.cell();
                double z = grid.z(cell / grid.columns()) + (count * SPREAD_Z % 1 - 0.5) * grid.cell();
                if (roadmap.holds(x, z) && occupied.test(new PlanPoint(x, z))) {
                    boolean[] inside = {false};
                    roadmap.forEachNear(
                            x,
                            z,
                            node -> inside[0] = inside[0] || (placeOf[node] == place && roadmap.joins(x, z, node)));
                    area += inside[0] ? grid.cell() * grid.cell() / samples : 0;
                }
            }
            if (area >= LEAST_PLACE) {
                return true;
            }
        }
        return false;
    }

    /** From a cell's middle: infinite if {@link #findStranded} found no way out, and NaN if it does not count. */
    double distanceFrom(int cell) {
        int node = roadmap.middleOf(cell);
        boolean counts = node != Roadmap.NONE
                && (Double.isFinite(level.distances().of(node)) || stranded.get(node))
                && measured.test(roadmap.point(node));
        return counts ? level.distances().of(node) : Double.NaN;
    }
}
