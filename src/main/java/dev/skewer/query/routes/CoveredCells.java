package dev.skewer.query.routes;

import java.util.BitSet;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/**
 * The cells of a grid that lie wholly in one of some convex areas. The leaves of a plant cross each other a million times on the plan, and this
 * finds those whose edges are deep within the whole, where no load can touch them.
 */
final class CoveredCells {
    private static final int ACROSS = 1024;

    /** In cells. An edge must not count as covered by the area that it bounds. */
    private static final double MARGIN = 0.01;

    private final Envelope extent = new Envelope();
    private final double cell;
    private final BitSet covered = new BitSet();

    /** Each area is a closed ring. */
    CoveredCells(List<Coordinate[]> areas) {
        areas.forEach(ring -> List.of(ring).forEach(extent::expandToInclude));
        cell = extent.maxExtent() / ACROSS;
        areas.forEach(this::add);
    }

    private void add(Coordinate[] ring) {
        Coordinate[] corners = new Coordinate[ring.length];
        Envelope box = new Envelope();
        for (int corner = 0; corner < ring.length; corner++) {
            corners[corner] = inCells(ring[corner]);
            box.expandToInclude(corners[corner]);
        }
        for (int row = (int) Math.ceil(box.getMinY()); row + 1 <= box.getMaxY(); row++) {
            Envelope low = spanOf(corners, row, row);
            Envelope high = spanOf(corners, row + 1, row + 1);
            int from = (int) Math.ceil(Math.max(low.getMinX(), high.getMinX()));
            int to = (int) Math.min(low.getMaxX(), high.getMaxX());
            if (from < to) {
                covered.set(row * ACROSS + from, row * ACROSS + to);
            }
        }
    }

    boolean hold(LineSegment edge) {
        Coordinate[] ends = {inCells(edge.p0), inCells(edge.p1)};
        Envelope box = new Envelope(ends[0], ends[1]);
        box.expandBy(MARGIN);
        boolean held = new Envelope(0, ACROSS, 0, ACROSS).contains(box);
        for (int row = (int) box.getMinY(); held && row < box.getMaxY(); row++) {
            Envelope span = spanOf(ends, row - MARGIN, row + 1 + MARGIN);
            held = covered.nextClearBit(row * ACROSS + (int) (span.getMinX() - MARGIN))
                    > row * ACROSS + (int) (span.getMaxX() + MARGIN);
        }
        return held;
    }

    /** The extent in x of the part of a line that lies between two values of y. */
    private static Envelope spanOf(Coordinate[] line, double low, double high) {
        Envelope span = new Envelope();
        for (int end = 1; end < line.length; end++) {
            Coordinate a = line[end - 1];
            Coordinate b = line[end];
            if (Math.max(a.y, b.y) >= low && Math.min(a.y, b.y) <= high) {
                for (Coordinate point : List.of(a, b)) {
                    double y = Math.max(low, Math.min(high, point.y));
                    span.expandToInclude(y == point.y ? point.x : a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), 0);
                }
            }
        }
        return span;
    }

    private Coordinate inCells(Coordinate point) {
        return new Coordinate((point.x - extent.getMinX()) / cell, (point.y - extent.getMinY()) / cell);
    }
}
