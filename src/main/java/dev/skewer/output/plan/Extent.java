package dev.skewer.output.plan;

import dev.skewer.geometry.Vec3;
import dev.skewer.query.cut.Polylines;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;

/**
 * How far some outlines reach.
 *
 * @param rim their corners that lie on those bounds, with z = 0
 */
record Extent(Envelope bounds, List<Vec3> rim) {
    private static final double SAME = 1e-5;

    static Extent of(List<double[]> outlines) {
        Envelope bounds = Polylines.boundsOf(outlines.stream());
        Envelope within = new Envelope(bounds);
        within.expandBy(-SAME);
        return new Extent(
                bounds,
                outlines.stream()
                        .flatMap(line -> IntStream.range(0, line.length / 2)
                                .filter(at -> !within.contains(line[2 * at], line[2 * at + 1]))
                                .mapToObj(at -> new Vec3(line[2 * at], line[2 * at + 1], 0)))
                        .toList());
    }

    /** The dimension between two points on opposite sides, measured from the corners that are nearest to them. */
    DimensionLine across(Vec3 start, Vec3 end) {
        Vec3 along = end.minus(start).normalized();
        return new DimensionLine(cornerAt(start, along), cornerAt(end, along), start, end, start.distanceTo(end));
    }

    private Vec3 cornerAt(Vec3 point, Vec3 along) {
        return rim.stream()
                .filter(corner -> Math.abs(corner.minus(point).dot(along)) <= 2 * SAME)
                .min(Comparator.comparingDouble(point::distanceTo))
                .orElse(point);
    }
}
