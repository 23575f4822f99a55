package dev.skewer.output.plan;

import dev.skewer.geometry.Vec3;
import dev.skewer.output.sheet.Space;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** What is on each half millimetre of a sheet, so that text can find a clear place. Points are on paper, with z = 0. */
final class Occupancy {
    /** What it costs to write over a thin line, and over the cut. */
    static final byte THIN = 1;

    static final byte HEAVY = 4;

    private static final byte TEXT = Byte.MAX_VALUE;
    private static final double CELL = 0.5;

    private final Envelope area;
    private final int columns;
    private final byte[] cells;

    /** The room that text takes, turned so that it runs along the unit vector {@code along}. */
    record Box(Vec3 centre, Vec3 along, double width, double height) {
        /** From its centre, along it and then up. */
        Vec3 at(double x, double y) {
            return centre.plus(along.times(x)).plus(Vec3.Z.cross(along).times(y));
        }

        Box grown(double margin) {
            return new Box(centre, along, width + 2 * margin, height + 2 * margin);
        }

        double[] ring() {
            return Stream.of(
                            at(-width / 2, -height / 2),
                            at(width / 2, -height / 2),
                            at(width / 2, height / 2),
                            at(-width / 2, height / 2))
                    .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y()))
                    .toArray();
        }
    }

    /** Text stays within {@code area}. */
    Occupancy(Envelope area) {
        this.area = area;
        columns = 1 + (int) (area.getWidth() / CELL);
        cells = new byte[columns * (1 + (int) (area.getHeight() / CELL))];
    }

    void mark(double[] line, boolean closed, Space space, byte cost) {
        for (int at = closed ? 0 : 2; at < line.length; at += 2) {
            int before = (at == 0 ? line.length : at) - 2;
            double x = space.paperX(line[before]);
            double y = space.paperY(line[before + 1]);
            double dx = space.paperX(line[at]) - x;
            double dy = space.paperY(line[at + 1]) - y;
            int steps = 1 + (int) (Math.max(Math.abs(dx), Math.abs(dy)) / CELL);
            for (int step = 0; step <= steps; step++) {
                raise(cellAt(x + dx * step / steps, y + dy * step / steps), cost);
            }
        }
    }

    /** Of the lines under a box, for each millimetre of its height; infinite if text is there, or it leaves the area. */
    double cost(Box box) {
        double sum = 0;
        for (int cell : cellsOf(box)) {
            if (cell < 0 || cells[cell] == TEXT) {
                return Double.POSITIVE_INFINITY;
            }
            sum += cells[cell];
        }
        return sum * CELL / 4 / box.height;
    }

    /** Whether text could not be centred here. Much quicker than {@link #cost}. */
    boolean isTaken(Vec3 point) {
        int cell = cellAt(point.x(), point.y());
        return cell < 0 || cells[cell] == TEXT;
    }

    boolean hasLineAt(Vec3 point) {
        return cost(new Box(point, Vec3.X, CELL, CELL)) > 0;
    }

    void take(Box box) {
        for (int cell : cellsOf(box.grown(CELL / 2))) {
            raise(cell, TEXT);
        }
    }

    /** Each about four times. */
    private int[] cellsOf(Box box) {
        int across = 2 + (int) (2 * box.width / CELL);
        int up = 2 + (int) (2 * box.height / CELL);
        int[] found = new int[across * up];
        Arrays.setAll(found, at -> {
            int row = at / across;
            double x = box.width * (at % across / (across - 1.0) - 0.5);
            double y = box.height * (row / (up - 1.0) - 0.5);
            return cellAt(
                    box.centre.x() + x * box.along.x() - y * box.along.y(),
                    box.centre.y() + x * box.along.y() + y * box.along.x());
        });
        return found;
    }

    private void raise(int cell, byte cost) {
        if (cell >= 0 && cells[cell] < cost) {
            cells[cell] = cost;
        }
    }

    /** Negative outside the area. */
    private int cellAt(double x, double y) {
        return area.contains(x, y)
                ? columns * (int) ((y - area.getMinY()) / CELL) + (int) ((x - area.getMinX()) / CELL)
                : -1;
    }
}
