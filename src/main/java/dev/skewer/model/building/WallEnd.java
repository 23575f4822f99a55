package dev.skewer.model.building;

import dev.skewer.geometry.Transform;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.List;
import java.util.stream.Stream;

/**
 * An open end of a wall.
 *
 * @param back the direction from it into the wall
 * @param half half the wall's thickness
 */
public record WallEnd(PlanPoint point, PlanPoint back, double half) {
    /** Its start and its end; none if it is closed. */
    public static List<WallEnd> of(WallSpec wall) {
        List<PlanSegment> segments = wall.path().segments().stream()
                .filter(segment -> segment.length() > 0)
                .toList();
        PlanSegment first = segments.get(0);
        PlanSegment last = segments.get(segments.size() - 1).reversed();
        return Stream.of(first, last)
                .filter(segment -> !wall.path().closed())
                .map(segment -> new WallEnd(segment.from(), segment.startDirection(), wall.thickness() / 2))
                .toList();
    }

    /** The same in another space. */
    public WallEnd moved(Transform otherFromOne) {
        PlanPoint direction = PlanPoint.of(otherFromOne.direction(back.at(0))).normalized();
        PlanPoint toFace = PlanPoint.of(otherFromOne.direction(back.left().at(0)));
        return new WallEnd(point.moved(otherFromOne), direction, half * Math.abs(toFace.dot(direction.left())));
    }

    PlanPoint at(double intoTheWall, double toTheLeft) {
        return point.plus(back.times(intoTheWall)).plus(back.left().times(toTheLeft));
    }

    PlanSegment line(double toTheLeft) {
        return new PlanSegment(at(0, toTheLeft), at(1, toTheLeft));
    }

    /** Whether the end of {@code other} lies in the last stretch of this wall. */
    public boolean holds(WallEnd other) {
        double along = line(0).along(other.point);
        return Math.abs(line(0).beside(other.point)) < half && along > 0 && along < 2 * (half + other.half);
    }
}
