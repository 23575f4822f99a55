package dev.skewer.tools.snap;

import dev.skewer.geometry.Vec3;
import dev.skewer.tools.SurfacePoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a gesture under way adds to snapping.
 *
 * @param onPlane a point of the plane that results are kept on; empty to go over any surface
 * @param chain the points placed so far, in order. Lines run from the last one, and others can be lined up with
 */
public record Guides(Optional<SurfacePoint> onPlane, List<Vec3> chain) {
    public static final Guides NONE = new Guides(Optional.empty(), List.of());

    /** A chain's corners before these are too far back to be meant, except its first. */
    private static final int RECENT_CORNERS = 6;

    /** Drawings are often rounded to the millimetre. */
    private static final double SQUARE_TOLERANCE = 0.002;

    public static Guides level(double y, List<Vec3> chain) {
        return new Guides(Optional.of(new SurfacePoint(Vec3.Y.times(y), Vec3.Y, null)), chain);
    }

    Vec3 kept(Vec3 point) {
        return onPlane.map(plane -> point.minus(
                        plane.normal().times(point.minus(plane.point()).dot(plane.normal()))))
                .orElse(point);
    }

    /** Whether a line from the chain's last point to {@code point} runs along X or Z, or square or parallel to the one before. */
    boolean isSquare(Vec3 point) {
        return lines(Optional.empty(), 1).stream()
                .filter(line -> line.kind() != SnapPoint.Kind.IN_LINE)
                .anyMatch(line ->
                        kept(point).minus(line.from()).cross(line.direction()).length() < SQUARE_TOLERANCE);
    }

    /** The level lines to follow, each reaching {@code reach} either way, the likeliest first. */
    List<SnapLine> lines(Optional<Vec3> remembered, double reach) {
        if (onPlane.filter(plane -> plane.normal().y() > 1 - 1e-9).isEmpty()) {
            return List.of();
        }
        List<SnapLine> lines = new ArrayList<>();
        Vec3 along = Vec3.X;
        if (!chain.isEmpty()) {
            Vec3 last = chain.get(chain.size() - 1);
            if (chain.size() > 1) {
                along = last.minus(chain.get(chain.size() - 2)).normalized();
                lines.add(through(last, along.cross(Vec3.Y), reach, SnapPoint.Kind.SQUARE));
                lines.add(through(last, along, reach, SnapPoint.Kind.PARALLEL));
            }
            lines.add(through(last, Vec3.X, reach, SnapPoint.Kind.ALONG_X));
            lines.add(through(last, Vec3.Z, reach, SnapPoint.Kind.ALONG_Z));
        }
        List<Vec3> earlier = new ArrayList<>(
                chain.subList(Math.max(0, chain.size() - 1 - RECENT_CORNERS), Math.max(0, chain.size() - 1)));
        chain.stream().limit(chain.size() > RECENT_CORNERS + 1 ? 1 : 0).forEach(earlier::add);
        remembered.map(this::kept).ifPresent(earlier::add);
        for (Vec3 point : earlier) {
            lines.add(through(point, along, reach, SnapPoint.Kind.IN_LINE));
            lines.add(through(point, along.cross(Vec3.Y), reach, SnapPoint.Kind.IN_LINE));
        }
        return lines;
    }

    /** Its middle is the point that it was drawn through. */
    private static SnapLine through(Vec3 point, Vec3 direction, double reach, SnapPoint.Kind kind) {
        return new SnapLine(point.minus(direction.times(reach)), point.plus(direction.times(reach)), kind);
    }
}
