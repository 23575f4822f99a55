package dev.skewer.query.routes;

import dev.skewer.picking.Proximity;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/** Where on the plan a cylinder's middle keeps its distance from some edges. The answers are exact; a grid only finds the edges. */
final class FreeSpace {
    private static final int MAX_CELLS = 250_000;
    private static final double MIN_CELL = 0.5;
    private static final int STRIDE = 5;
    private static final int[] NONE = {};

    /** A line, and how far to keep from it. Touching is allowed. */
    record Bound(LineSegment line, double distance) {}

    private final List<Bound> bounds;
    private final PlanGrid grid;

    /** The two ends and the distance of each bound. */
    private final double[] numbers;

    /** For each cell, the bounds that reach into it. */
    private final int[][] near;

    /** It answers only for points in the window. */
    FreeSpace(List<Bound> bounds, Envelope window) {
        this.bounds = bounds;
        this.grid = PlanGrid.over(window, Math.max(MIN_CELL, Math.sqrt(window.getArea() / MAX_CELLS)));
        this.numbers = new double[STRIDE * bounds.size()];
        this.near = new int[grid.size()][];
        int[] counts = new int[grid.size()];
        Arrays.fill(near, NONE);
        for (int number = 0; number < bounds.size(); number++) {
            LineSegment line = bounds.get(number).line;
            double distance = bounds.get(number).distance;
            double[] own = {line.p0.x, line.p0.y, line.p1.x, line.p1.y, distance - Proximity.TOUCH};
            int start = STRIDE * number;
            System.arraycopy(own, 0, numbers, start, STRIDE);
            grid.allAlong(own[0], own[1], own[2], own[3], distance, cell -> {
                if (counts[cell] == near[cell].length) {
                    near[cell] = Arrays.copyOf(near[cell], 2 * counts[cell] + 4);
                }
                near[cell][counts[cell]++] = start;
                return true;
            });
        }
        Arrays.setAll(near, cell -> counts[cell] == 0 ? NONE : Arrays.copyOf(near[cell], counts[cell]));
    }

    static List<Bound> round(List<Obstacles.OutlineEdge> edges, double radius) {
        return edges.stream().map(edge -> new Bound(edge.line(), radius)).toList();
    }

    List<Bound> bounds() {
        return bounds;
    }

    /** The numbers of the bounds that a point may be too near to. */
    IntStream near(double x, double z) {
        return IntStream.of(near[grid.cellAt(x, z)]).map(start -> start / STRIDE);
    }

    /** Also true deep inside a solid, which no free line leads into. */
    boolean holds(double x, double z) {
        for (int at : near[grid.cellAt(x, z)]) {
            double alongX = numbers[at + 2] - numbers[at];
            double alongZ = numbers[at + 3] - numbers[at + 1];
            double offX = x - numbers[at];
            double offZ = z - numbers[at + 1];
            double dot = offX * alongX + offZ * alongZ;
            if (dot > 0) {
                double share = Math.min(1, dot / (alongX * alongX + alongZ * alongZ));
                offX -= share * alongX;
                offZ -= share * alongZ;
            }
            if (offX * offX + offZ * offZ < numbers[at + 4] * numbers[at + 4]) {
                return false;
            }
        }
        return true;
    }

    /** Whether it holds all of the line between two points that it {@link #holds}. */
    boolean joins(double ax, double az, double bx, double bz) {
        double length = Gaps.lengthOf(bx - ax, bz - az);
        double x = (bx - ax) / length;
        double z = (bz - az) / length;
        return length == 0 || grid.allAlong(ax, az, bx, bz, 0, cell -> passes(near[cell], ax, az, x, z, length));
    }

    /** With both its ends free, a line can only cross an edge or come too near an end of one. */
    private boolean passes(int[] starts, double ax, double az, double x, double z, double length) {
        for (int at : starts) {
            double keep = numbers[at + 4];
            double side0 = x * (numbers[at + 1] - az) - z * (numbers[at] - ax);
            double side1 = x * (numbers[at + 3] - az) - z * (numbers[at + 2] - ax);
            if ((side0 >= keep && side1 >= keep) || (side0 <= -keep && side1 <= -keep)) {
                continue;
            }
            double along0 = x * (numbers[at] - ax) + z * (numbers[at + 1] - az);
            double along1 = x * (numbers[at + 2] - ax) + z * (numbers[at + 3] - az);
            double crossing = side0 * side1 < 0 ? along0 + (along1 - along0) * side0 / (side0 - side1) : -1;
            if ((crossing >= 0 && crossing <= length)
                    || (Math.abs(side0) < keep && along0 >= 0 && along0 <= length)
                    || (Math.abs(side1) < keep && along1 >= 0 && along1 <= length)) {
                return false;
            }
        }
        return true;
    }
}
