package dev.skewer.query.routes;

import dev.skewer.base.jobs.Job;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.query.routes.FreeSpace.Bound;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.locationtech.jts.geom.Envelope;

/**
 * Points at which a cylinder can stand: the middles of a grid's cells, and points a cell apart all along the rim of the free space.
 * Shortest ways bend only at that rim, and its points lead through any gap that is wide enough. So lengths and widths do not depend on the cell.
 */
final class Roadmap {
    /** The cell only sets how fine the map is: finer in a house, and coarser on a site. */
    private static final double CELL = 0.25;

    private static final int MIN_CELLS = 15_000;
    private static final int MAX_CELLS = 200_000;

    /** The way round a corner turns by at most this at each point, which then lies under 1% of the radius too far out. */
    private static final double MAX_TURN = Math.toRadians(15);

    private static final int HALVINGS = 7;
    private static final double SAME = 1e-7;
    static final int NONE = -1;

    private record Corner(PlanPoint at, double radius) {}

    final PlanGrid grid;
    private final FreeSpace free;
    private final Envelope window;

    /** The node in the middle of each cell. These have the lowest numbers. */
    private final int[] middles;

    private final int middleCount;

    /** Each cell's nodes, as a linked list. */
    private final int[] first;

    private int[] next = new int[1024];
    private double[] places = new double[2 * next.length];
    private int size;

    Roadmap(FreeSpace free, Envelope window) {
        this.free = free;
        this.window = window;
        this.grid = PlanGrid.over(window, cellFor(window.getArea()));
        this.first = new int[grid.size()];
        this.middles = new int[grid.size()];
        Arrays.fill(first, NONE);
        Arrays.setAll(middles, cell -> add(grid.x(cell % grid.columns()), grid.z(cell / grid.columns())));
        this.middleCount = size;
        Map<Corner, List<Double>> corners = new LinkedHashMap<>();
        for (Bound bound : free.bounds()) {
            Job.checkCancelled();
            PlanPoint from = PlanShapes.point(bound.line().p0);
            PlanPoint to = PlanShapes.point(bound.line().p1);
            PlanPoint aside = to.minus(from).normalized().left().times(bound.distance());
            addAlong(from.plus(aside), to.plus(aside));
            addAlong(from.minus(aside), to.minus(aside));
            double angle = Math.atan2(to.z() - from.z(), to.x() - from.x());
            corners.computeIfAbsent(new Corner(from, bound.distance()), any -> new ArrayList<>(2))
                    .add(angle);
            corners.computeIfAbsent(new Corner(to, bound.distance()), any -> new ArrayList<>(2))
                    .add(angle > 0 ? angle - Math.PI : angle + Math.PI);
        }
        corners.forEach(this::addRound);
    }

    private static double cellFor(double area) {
        return Math.max(Math.sqrt(area / MAX_CELLS), Math.min(CELL, Math.max(CELL / 4, Math.sqrt(area / MIN_CELLS))));
    }

    int size() {
        return size;
    }

    double x(int node) {
        return places[2 * node];
    }

    double z(int node) {
        return places[2 * node + 1];
    }

    PlanPoint point(int node) {
        return new PlanPoint(x(node), z(node));
    }

    /** The node in a cell's middle, or {@link #NONE}. */
    int middleOf(int cell) {
        return middles[cell];
    }

    boolean isMiddle(int node) {
        return node < middleCount;
    }

    double distance(int node, double x, double z) {
        return Gaps.lengthOf(x - x(node), z - z(node));
    }

    boolean holds(double x, double z) {
        return window.contains(x, z) && free.holds(x, z);
    }

    /** Whether a straight way leads from a point that it {@link #holds} to a node. */
    boolean joins(double x, double z, int node) {
        return free.joins(x, z, x(node), z(node));
    }

    /** Visits all nodes within a cell's width of a point, and some beyond. */
    void forEachNear(double x, double z, IntConsumer action) {
        grid.forEachAround(grid.cellAt(x, z), cell -> {
            for (int node = first[cell]; node != NONE; node = next[node]) {
                action.accept(node);
            }
        });
    }

    /** The node at a point, or {@link #NONE} if the cylinder cannot stand there. */
    int add(double x, double z) {
        if (!holds(x, z)) {
            return NONE;
        }
        int cell = grid.cellAt(x, z);
        for (int node = first[cell]; node != NONE; node = next[node]) {
            if (distance(node, x, z) < SAME) {
                return node;
            }
        }
        if (size == next.length) {
            next = Arrays.copyOf(next, 2 * size);
            places = Arrays.copyOf(places, 4 * size);
        }
        places[2 * size] = x;
        places[2 * size + 1] = z;
        next[size] = first[cell];
        first[cell] = size;
        return size++;
    }

    /** Nodes along a line, and where it leaves the free space. */
    void addAlong(PlanPoint from, PlanPoint to) {
        double x = to.x() - from.x();
        double z = to.z() - from.z();
        int steps = 1 + (int) (Gaps.lengthOf(x, z) / grid.cell());
        boolean before = false;
        for (int step = 0; step <= steps; step++) {
            double share = (double) step / steps;
            boolean here = add(from.x() + share * x, from.z() + share * z) != NONE;
            if (step > 0 && here != before) {
                double inside = here ? share : share - 1.0 / steps;
                double outside = here ? share - 1.0 / steps : share;
                for (int halving = 0; halving < HALVINGS; halving++) {
                    double middle = (inside + outside) / 2;
                    boolean holds = holds(from.x() + middle * x, from.z() + middle * z);
                    inside = holds ? middle : inside;
                    outside = holds ? outside : middle;
                }
                add(from.x() + inside * x, from.z() + inside * z);
            }
            before = here;
        }
    }

    /** Tangents to the arc round a corner, where the edges that leave it at these angles leave one open. */
    private void addRound(Corner corner, List<Double> angles) {
        Collections.sort(angles);
        for (int edge = 0; edge < angles.size(); edge++) {
            double start = angles.get(edge) + Math.PI / 2;
            double arc = (edge + 1 < angles.size() ? angles.get(edge + 1) : angles.get(0) + 2 * Math.PI)
                    - Math.PI / 2
                    - start;
            if (arc > SAME) {
                int turns = (int) Math.ceil(arc / MAX_TURN - SAME);
                double turn = arc / turns;
                PlanPoint last = onCircle(corner, start, 1);
                for (int step = 0; step <= turns; step++) {
                    PlanPoint point = step == turns
                            ? onCircle(corner, start + arc, 1)
                            : onCircle(corner, start + (step + 0.5) * turn, 1 / Math.cos(turn / 2));
                    addAlong(last, point);
                    last = point;
                }
            }
        }
    }

    private static PlanPoint onCircle(Corner corner, double angle, double radii) {
        return corner.at.plus(new PlanPoint(Math.cos(angle), Math.sin(angle)).times(radii * corner.radius));
    }
}
