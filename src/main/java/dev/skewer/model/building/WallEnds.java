package dev.skewer.model.building;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Stops a wall's open ends at the faces of the walls that they end in. */
public final class WallEnds {
    /** Walls that are this close touch, and need no trimming. */
    private static final double TOUCH = 1e-6;

    private WallEnds() {}

    /** An end is square, so one that meets a face at a slant stops where it first touches. */
    public static PlanPath stoppedAt(List<Polygon> others, PlanPath path, double thickness) {
        if (path.closed() || others.isEmpty()) {
            return path;
        }
        int last = path.corners().size() - 1;
        PlanPath started =
                path.withCorner(0, stop(new PlanPath.Segment(path.corner(1), path.corner(0)), thickness, others));
        return started.withCorner(last, stop(started.segment(last - 1), thickness, others));
    }

    private static PlanPoint stop(PlanPath.Segment segment, double thickness, List<Polygon> others) {
        if (segment.length() == 0) {
            return segment.to();
        }
        PlanPoint side = segment.direction().left().times(thickness / 2 - TOUCH);
        Polygon strip = PlanShapes.polygon(
                List.of(
                        segment.from().plus(side),
                        segment.from().minus(side),
                        segment.to().minus(side),
                        segment.to().plus(side)),
                List.of());
        List<Geometry> near = others.stream()
                .filter(other -> other.getEnvelopeInternal().intersects(strip.getEnvelopeInternal()))
                .map(other -> other.buffer(TOUCH / 100, 1))
                .toList();
        if (near.isEmpty()) {
            return segment.to();
        }
        for (Polygon shared : PlanShapes.polygonsOf(
                OverlayNGRobust.overlay(strip, OverlayNGRobust.union(near), OverlayNG.INTERSECTION))) {
            DoubleSummaryStatistics along = Stream.of(shared.getCoordinates())
                    .map(PlanShapes::point)
                    .mapToDouble(segment::along)
                    .summaryStatistics();
            if (along.getMax() > segment.length() - TOUCH
                    && along.getMin() > 2 * TOUCH
                    && along.getMin() < segment.length() - TOUCH) {
                return segment.at(Math.rint(along.getMin() / TOUCH) * TOUCH);
            }
        }
        return segment.to();
    }
}
