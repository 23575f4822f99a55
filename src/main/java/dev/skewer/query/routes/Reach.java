package dev.skewer.query.routes;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Decimals;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.picking.Proximity;
import dev.skewer.query.routes.Gaps.EdgeGap;
import dev.skewer.query.routes.Obstacles.OutlineEdge;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Where a cylinder gets to from one point, and elsewhere the gap that stops it.
 *
 * <p>The outlines, with the gaps that are too narrow, fence the plan into fields, and the cylinder gets to wherever it can stand in its
 * own. A field is as wide as the cylinder wherever that passes. So a coarse grid, whose links are cut at the fences, tells the fields apart exactly.
 */
final class Reach {
    private static final int CELLS = 250_000;
    private static final int MAX_CELLS = 10_000_000;

    /** What limits a link or a way is the number of a gap, or one of these. */
    private static final int OPEN = -1;

    private static final int SOLID = -2;

    private record Step(int cell, int limit) {}

    private final PlanGrid grid;
    private final List<EdgeGap> gaps;
    private final STRtree gapIndex = new STRtree();

    /** From the middle of each cell to that of the next in its row, and in its column. */
    private final int[] alongRow;

    private final int[] alongColumn;

    /** What limits the best way to each cell's middle. */
    private final int[] limits;

    /** The cylinder must be able to stand at {@code start}, and to go round all that reaches into the window. */
    Reach(List<OutlineEdge> edges, Envelope window, double width, PlanPoint start, Progress progress) {
        double cell = Math.max(width / 8, Math.min(width / 3, Math.sqrt(window.getArea() / CELLS)));
        if (window.getArea() / cell / cell > MAX_CELLS) {
            throw new UserError(
                    "the start, the bays and what stands round them cover " + Decimals.count((long) window.getArea())
                            + " m², which is too much to search for so small a width");
        }
        this.grid = PlanGrid.over(window, cell);
        this.gaps = Gaps.among(edges, width - 2 * Proximity.TOUCH, progress).stream()
                .filter(gap -> gap.width() > Proximity.TOUCH)
                .toList();
        this.alongRow = filled(OPEN);
        this.alongColumn = filled(OPEN);
        this.limits = filled(SOLID);
        edges.forEach(edge -> fence(edge.line(), SOLID));
        for (int number = 0; number < gaps.size(); number++) {
            LineSegment line = gaps.get(number).line();
            fence(line, number);
            gapIndex.insert(new Envelope(line.p0, line.p1), number);
        }
        flood(start);
    }

    /** The cylinder must be able to stand at the point. */
    boolean getsTo(PlanPoint point) {
        return limitAt(point) == OPEN;
    }

    /** The narrowest gap on the best way to a point; empty if nothing stops the cylinder, or if there is no way at all. */
    Optional<EdgeGap> narrowestTo(PlanPoint point) {
        int limit = limitAt(point);
        return limit < 0 ? Optional.empty() : Optional.of(gaps.get(limit));
    }

    private int limitAt(PlanPoint point) {
        return stepsFrom(point)
                .map(step -> narrower(step.limit, limits[step.cell]))
                .max(Comparator.comparingDouble(this::widthOf))
                .orElseThrow();
    }

    /** To the middles of the four cells round a point. They lie under the cylinder, so only gaps can be in between. */
    private Stream<Step> stepsFrom(PlanPoint point) {
        int first = grid.cellAt(point.x() - grid.cell() / 2, point.z() - grid.cell() / 2);
        return Stream.of(first, first + 1, first + grid.columns(), first + grid.columns() + 1)
                .map(cell -> {
                    LineSegment link = new LineSegment(
                            point.x(), point.z(), grid.x(cell % grid.columns()), grid.z(cell / grid.columns()));
                    return new Step(
                            cell,
                            PlanShapes.query(gapIndex, new Envelope(link.p0, link.p1), Integer.class)
                                    .filter(gap -> gaps.get(gap).line().intersection(link) != null)
                                    .reduce(OPEN, this::narrower));
                });
    }

    private void fence(LineSegment line, int limit) {
        // A little longer, so that fences which touch leave no crack.
        double more = 2
                * Proximity.TOUCH
                / Math.max(Proximity.TOUCH, Gaps.lengthOf(line.p1.x - line.p0.x, line.p1.y - line.p0.y));
        Coordinate a = line.pointAlong(-more);
        Coordinate b = line.pointAlong(1 + more);
        double half = grid.cell() / 2;
        for (int row = grid.rowAt(Math.min(a.y, b.y)); row <= grid.rowAt(Math.max(a.y, b.y)); row++) {
            double z = grid.z(row);
            if ((a.y < z) != (b.y < z)) {
                int cell = grid.cellAt(a.x + (b.x - a.x) * (z - a.y) / (b.y - a.y) - half, z);
                alongRow[cell] = narrower(alongRow[cell], limit);
            }
        }
        for (int column = grid.columnAt(Math.min(a.x, b.x)); column <= grid.columnAt(Math.max(a.x, b.x)); column++) {
            double x = grid.x(column);
            if ((a.x < x) != (b.x < x)) {
                int cell = grid.cellAt(x, a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x) - half);
                alongColumn[cell] = narrower(alongColumn[cell], limit);
            }
        }
    }

    /** Fills all that one limit lets through before it passes the next widest gap. */
    private void flood(PlanPoint start) {
        PriorityQueue<Step> later = new PriorityQueue<>(Comparator.comparingDouble(step -> -widthOf(step.limit)));
        Deque<Step> now = new ArrayDeque<>();
        stepsFrom(start).forEach(later::add);
        int columns = grid.columns();
        while (!now.isEmpty() || !later.isEmpty()) {
            Step step = now.isEmpty() ? later.remove() : now.remove();
            int cell = step.cell;
            if (limits[cell] != SOLID) {
                continue;
            }
            limits[cell] = step.limit;
            int column = cell % columns;
            for (int next : new int[] {
                column > 0 ? cell - 1 : -1, column + 1 < columns ? cell + 1 : -1, cell - columns, cell + columns
            }) {
                if (next >= 0 && next < limits.length && limits[next] == SOLID) {
                    int limit = narrower(
                            step.limit, (Math.abs(next - cell) == 1 ? alongRow : alongColumn)[Math.min(cell, next)]);
                    if (limit != SOLID) {
                        (limit == step.limit ? now : later).add(new Step(next, limit));
                    }
                }
            }
        }
    }

    /** The first, if they are equal. */
    private int narrower(int one, int other) {
        return widthOf(other) < widthOf(one) ? other : one;
    }

    private double widthOf(int limit) {
        return limit == OPEN
                ? Double.POSITIVE_INFINITY
                : limit == SOLID ? 0 : gaps.get(limit).width();
    }

    private int[] filled(int value) {
        int[] values = new int[grid.size()];
        Arrays.fill(values, value);
        return values;
    }
}
