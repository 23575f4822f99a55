package dev.skewer.query.routes;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.locationtech.jts.geom.Envelope;

/** Square cells on the plan, numbered row by row from the corner at the least x and z. */
record PlanGrid(double minX, double minZ, double cell, int columns, int rows) {
    /** It reaches a cell beyond the window, and by an odd share more, so that no round coordinate falls on a cell's middle or edge. */
    static PlanGrid over(Envelope window, double cell) {
        return new PlanGrid(
                window.getMinX() - 1.2718 * cell,
                window.getMinY() - 1.3141 * cell,
                cell,
                (int) (window.getWidth() / cell) + 4,
                (int) (window.getHeight() / cell) + 4);
    }

    int size() {
        return columns * rows;
    }

    /** The nearest, for a point outside. */
    int columnAt(double x) {
        return Math.max(0, Math.min(columns - 1, (int) ((x - minX) / cell)));
    }

    int rowAt(double z) {
        return Math.max(0, Math.min(rows - 1, (int) ((z - minZ) / cell)));
    }

    int cellAt(double x, double z) {
        return rowAt(z) * columns + columnAt(x);
    }

    /** Of a column's middle. */
    double x(int column) {
        return minX + (column + 0.5) * cell;
    }

    double z(int row) {
        return minZ + (row + 0.5) * cell;
    }

    /** Visits a cell and those round it. */
    void forEachAround(int middle, IntConsumer action) {
        int column = middle % columns;
        int lastRow = Math.min(rows - 1, middle / columns + 1);
        for (int row = Math.max(0, middle / columns - 1); row <= lastRow; row++) {
            for (int at = Math.max(0, column - 1); at <= Math.min(columns - 1, column + 1); at++) {
                action.accept(row * columns + at);
            }
        }
    }

    /** Tests the cells within {@code margin} of a line, and perhaps some beside them, until one fails. */
    boolean allAlong(double ax, double az, double bx, double bz, double margin, IntPredicate test) {
        double low = Math.min(az, bz);
        double high = Math.max(az, bz);
        double slope = az == bz ? 0 : (bx - ax) / (bz - az);
        for (int row = rowAt(low - margin), last = rowAt(high + margin); row <= last; row++) {
            double edge = minZ + row * cell;
            double one = ax + slope * (Math.min(high, Math.max(low, edge - margin)) - az);
            double other = az == bz ? bx : ax + slope * (Math.max(low, Math.min(high, edge + cell + margin)) - az);
            int end = columnAt(Math.max(one, other) + margin);
            for (int column = columnAt(Math.min(one, other) - margin); column <= end; column++) {
                if (!test.test(row * columns + column)) {
                    return false;
                }
            }
        }
        return true;
    }
}
