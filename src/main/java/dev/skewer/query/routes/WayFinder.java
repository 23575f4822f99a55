package dev.skewer.query.routes;

import dev.skewer.base.jobs.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/** Finds a way to draw for a load whose width is known, on a grid. It is an illustration: the width does not come from it. */
final class WayFinder {
    private static final int MAX_CELLS_ACROSS = 400;
    private static final int WIDENINGS = 4;
    /** What a step costs where the load would scrape by its whole radius, against a free one. */
    private static final double SCRAPING = 400;

    private final Envelope window;
    private final double radius;
    private final double cell;
    private final int columns;
    private final int rows;
    /** Each cell's distance to the nearest obstacle, up to a little more than the radius. */
    private final double[] room;

    private WayFinder(Obstacles obstacles, Envelope window, double radius, Progress progress) {
        this.window = window;
        this.radius = radius;
        this.cell = Math.max(window.maxExtent() / MAX_CELLS_ACROSS, radius / 8);
        this.columns = (int) (window.getWidth() / cell) + 2;
        this.rows = (int) (window.getHeight() / cell) + 2;
        this.room = new double[columns * rows];
        double reach = radius + 2 * cell;
        Arrays.fill(room, reach);
        Envelope wider = new Envelope(window);
        wider.expandBy(reach);
        // Edges that the grid cannot tell apart are stamped once.
        Set<List<Long>> stamped = new HashSet<>();
        for (Obstacles.OutlineEdge edge : obstacles.in(wider)) {
            progress.report(Progress.UNKNOWN);
            LineSegment line = edge.line();
            if (stamped.add(Stream.of(line.p0.x, line.p0.y, line.p1.x, line.p1.y)
                    .map(value -> Math.round(3 * value / cell))
                    .toList())) {
                stamp(edge, reach);
            }
        }
    }

    /** From one point to the other, and across none of the gaps that are {@code tooNarrow}; empty if the grid is too coarse to show one. */
    static List<Coordinate> between(
            Obstacles obstacles, LineSegment straight, double width, List<LineSegment> tooNarrow, Progress progress) {
        double margin = 2 * width + straight.getLength() / 2;
        for (int attempt = 0; attempt < WIDENINGS; attempt++, margin *= 2.5) {
            Envelope window = new Envelope(straight.p0, straight.p1);
            window.expandBy(margin);
            WayFinder grid = new WayFinder(obstacles, window, width / 2, progress);
            tooNarrow.stream().filter(gap -> window.intersects(gap.p0, gap.p1)).forEach(grid::close);
            List<Coordinate> way = grid.search(straight);
            if (!way.isEmpty()) {
                return way;
            }
        }
        return List.of();
    }

    /** The grid alone cannot tell a gap that is a little too narrow from one that is wide enough. */
    private void close(LineSegment gap) {
        int steps = 1 + (int) (2 * gap.getLength() / cell);
        for (int step = 0; step <= steps; step++) {
            int at = cellAt(gap.pointAlong((double) step / steps));
            room[at] = 0;
            // Otherwise a diagonal step could slip between two closed cells.
            room[Math.min(room.length - 1, at + 1)] = 0;
        }
    }

    private void stamp(Obstacles.OutlineEdge edge, double reach) {
        Envelope box = edge.envelope();
        int first = cellAt(new Coordinate(box.getMinX() - reach, box.getMinY() - reach));
        int last = cellAt(new Coordinate(box.getMaxX() + reach, box.getMaxY() + reach));
        for (int row = first / columns; row <= last / columns; row++) {
            for (int at = row * columns + first % columns; at <= row * columns + last % columns; at++) {
                Coordinate centre = centreOf(at);
                Coordinate nearest = Gaps.nearestOn(edge.line(), centre);
                room[at] = Math.min(room[at], Gaps.lengthOf(nearest.x - centre.x, nearest.y - centre.y));
            }
        }
    }

    private List<Coordinate> search(LineSegment straight) {
        record Step(int at, double cost) {}
        int start = cellAt(straight.p0);
        int goal = cellAt(straight.p1);
        double[] costs = new double[room.length];
        int[] previous = new int[room.length];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        costs[start] = 0;
        PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::cost));
        open.add(new Step(start, 0));
        while (!open.isEmpty() && open.element().at != goal) {
            Step step = open.remove();
            for (int neighbour = 0; neighbour < 9 && step.cost == costs[step.at]; neighbour++) {
                int column = step.at % columns + neighbour % 3 - 1;
                int row = step.at / columns + neighbour / 3 - 1;
                int next = row * columns + column;
                double length = cell * Gaps.lengthOf(column - step.at % columns, row - Math.floorDiv(step.at, columns));
                if (column >= 0
                        && column < columns
                        && row >= 0
                        && row < rows
                        && room[next] > radius - cell
                        && room[step.at] + room[next] > length) {
                    double cost =
                            step.cost + length * (1 + SCRAPING * Math.pow(Math.max(0, 1 - room[next] / radius), 2));
                    if (cost < costs[next]) {
                        costs[next] = cost;
                        previous[next] = step.at;
                        open.add(new Step(next, cost));
                    }
                }
            }
        }
        if (open.isEmpty()) {
            return List.of();
        }
        List<Coordinate> way = new ArrayList<>(List.of(straight.p1));
        for (int at = goal; at != start; at = previous[at]) {
            way.add(centreOf(at));
        }
        way.add(straight.p0);
        Collections.reverse(way);
        return straightened(way);
    }

    /** Cuts out the corners that the grid made, wherever a straight line has as much room. */
    private List<Coordinate> straightened(List<Coordinate> way) {
        List<Coordinate> kept = new ArrayList<>(List.of(way.get(0)));
        for (int from = 0; from < way.size() - 1; ) {
            int to = from + 1;
            double least = Math.min(radius, room[cellAt(way.get(from))]);
            while (to + 1 < way.size()) {
                least = Math.min(least, room[cellAt(way.get(to))]);
                if (!hasRoom(new LineSegment(way.get(from), way.get(to + 1)), Math.max(least - cell / 2, least / 2))) {
                    break;
                }
                to++;
            }
            kept.add(way.get(to));
            from = to;
        }
        return kept;
    }

    private boolean hasRoom(LineSegment line, double least) {
        int steps = 1 + (int) (2 * line.getLength() / cell);
        return IntStream.range(1, steps)
                .allMatch(step -> room[cellAt(line.pointAlong((double) step / steps))] >= least);
    }

    private int cellAt(Coordinate point) {
        long column = Math.max(0, Math.min(columns - 1, Math.round((point.x - window.getMinX()) / cell)));
        long row = Math.max(0, Math.min(rows - 1, Math.round((point.y - window.getMinY()) / cell)));
        return (int) (row * columns + column);
    }

    private Coordinate centreOf(int at) {
        int row = at / columns;
        return new Coordinate(window.getMinX() + at % columns * cell, window.getMinY() + row * cell);
    }
}
