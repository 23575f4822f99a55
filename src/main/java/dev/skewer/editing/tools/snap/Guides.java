package dev.skewer.editing.tools.snap;

import dev.skewer.editing.tools.SurfacePoint;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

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

    /** Accepts a point if the line to it from the chain's last runs along X or Z, or square or parallel to the one before. */
    Predicate<Vec3> squarePoints() {
        List<SnapLine> lines = isLevel() ? linesFromLast(1) : List.of();
        return point -> lines.stream()
                .anyMatch(line ->
                        kept(point).minus(line.from()).cross(line.direction()).length() < SQUARE_TOLERANCE);
    }

    /** The level lines to follow, each reaching {@code reach} either way, the likeliest first. */
    List<SnapLine> lines(Optional<Vec3> remembered, double reach) {
        if (!isLevel()) {
            return List.of();
        }
        List<SnapLine> lines = new ArrayList<>(linesFromLast(reach));
        Vec3 along = lastDirection();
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

    private boolean isLevel() {
        return onPlane.filter(plane -> plane.normal().y() > 1 - 1e-9).isPresent();
    }

    private List<SnapLine> linesFromLast(double reach) {
        if (chain.isEmpty()) {
            return List.of();
        }
        List<SnapLine> lines = new ArrayList<>();
        Vec3 last = chain.get(chain.size() - 1);
        if (chain.size() > 1) {
            Vec3 along = lastDirection();
            lines.add(through(last, along.cross(Vec3.Y), reach, SnapPoint.Kind.SQUARE));
            lines.add(through(last, along, reach, SnapPoint.Kind.PARALLEL));
        }
        lines.add(through(last, Vec3.X, reach, SnapPoint.Kind.ALONG_X));
        lines.add(through(last, Vec3.Z, reach, SnapPoint.Kind.ALONG_Z));
        return lines;
    }

    /** X, until the chain has a segment. */
    private Vec3 lastDirection() {
        int last = chain.size() - 1;
        return last < 1 ? Vec3.X : chain.get(last).minus(chain.get(last - 1)).normalized();
    }

    /** Its middle is the point that it was drawn through. */
    private static SnapLine through(Vec3 point, Vec3 direction, double reach, SnapPoint.Kind kind) {
        return new SnapLine(point.minus(direction.times(reach)), point.plus(direction.times(reach)), kind);
    }
}
