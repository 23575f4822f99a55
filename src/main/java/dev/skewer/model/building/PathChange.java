package dev.skewer.model.building;

import dev.skewer.base.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A path after an edit.
 *
 * @param newSegmentOf gives, for an old segment's number and a distance along it, the segment that now runs there
 */
public record PathChange(PlanPath path, SegmentMap newSegmentOf) {
    /** Lines that meet at a smaller sine than this are treated as parallel. */
    private static final double PARALLEL = 0.05;

    public interface SegmentMap {
        int at(int segment, double distance);
    }

    public static PathChange moveCorner(PlanPath path, int corner, PlanPoint to) {
        return keepingNumbers(path.withCorner(corner, to));
    }

    /** Moves a segment to its left. Its neighbours keep their directions, and grow or shrink to meet it. */
    public static PathChange moveSegment(PlanPath path, int segment, double distance) {
        PlanPoint left = path.segment(segment).direction().left();
        boolean first = !path.closed() && segment == 0;
        boolean last = !path.closed() && segment == path.segmentCount() - 1;
        return keepingNumbers(path.withCorner(
                        segment,
                        path.corner(segment)
                                .plus(slide(
                                        first ? left : path.segment(segment - 1).direction(), left, distance)))
                .withCorner(
                        segment + 1,
                        path.corner(segment + 1)
                                .plus(slide(
                                        last ? left : path.segment(segment + 1).direction(), left, distance))));
    }

    /** Moves the segment's end, and with it the next segment, so that a square room stays square. */
    public static PathChange setLength(PlanPath path, int segment, double length) {
        if (!(length > 0)) {
            throw new UserError("a length must be greater than 0");
        }
        PlanPath.Segment old = path.segment(segment);
        double across =
                old.direction().dot(path.segment(segment + 1).direction().left());
        boolean hasNext = path.closed() || segment < path.segmentCount() - 1;
        return hasNext && Math.abs(across) > PARALLEL
                ? moveSegment(path, (segment + 1) % path.segmentCount(), across * (length - old.length()))
                : moveCorner(path, segment + 1, old.at(length));
    }

    public static PathChange addCorner(PlanPath path, int segment, double distance) {
        List<PlanPoint> corners = new ArrayList<>(path.corners());
        corners.add(segment + 1, path.segment(segment).at(distance));
        return new PathChange(
                new PlanPath(corners, path.closed()),
                (old, at) -> old > segment || (old == segment && at > distance) ? old + 1 : old);
    }

    /** The two segments that met there become one; at an open end, the last one goes. */
    public static PathChange removeCorner(PlanPath path, int corner) {
        List<PlanPoint> corners = new ArrayList<>(path.corners());
        corners.remove(corner);
        PlanPath rest = new PlanPath(corners, path.closed() && corners.size() > 2);
        return new PathChange(
                rest,
                (old, at) ->
                        Math.min(rest.segmentCount() - 1, Math.floorMod(old < corner ? old : old - 1, corners.size())));
    }

    /** The open path of {@code count} segments from segment {@code first} on. */
    public static PathChange part(PlanPath path, int first, int count) {
        return new PathChange(
                new PlanPath(
                        IntStream.rangeClosed(first, first + count)
                                .mapToObj(path::corner)
                                .toList(),
                        false),
                (old, at) -> Math.floorMod(old - first, path.segmentCount()));
    }

    /** The wall on the new path. Each opening keeps its distance from an end that stayed, and moves only as far as it must to fit. */
    public WallSpec appliedTo(WallSpec wall) {
        WallSpec bare = wall.along(path);
        return bare.withOpenings(wall.openings().stream()
                .map(opening -> {
                    PlanPath.Segment old = wall.path().segment(opening.segment());
                    int number = newSegmentOf.at(opening.segment(), opening.at());
                    PlanPath.Segment now = path.segment(number);
                    if (now.equals(old)) {
                        return opening.placed(number, opening.at());
                    }
                    if (opening.width() > now.length() && now.length() < old.length()) {
                        throw new UserError(
                                "that leaves no room for the " + opening.kind().word() + " there");
                    }
                    double at = now.from().equals(old.from())
                            ? opening.at()
                            : now.to().equals(old.to())
                                    ? now.length() - old.length() + opening.at()
                                    : now.along(old.at(opening.at()));
                    return bare.fitted(opening.placed(number, at));
                })
                .toList());
    }

    /** The same change with its corners passed through {@code tidy}. */
    public PathChange map(UnaryOperator<PlanPoint> tidy) {
        return new PathChange(new PlanPath(path.corners().stream().map(tidy).toList(), path.closed()), newSegmentOf);
    }

    public static PathChange keepingNumbers(PlanPath path) {
        return new PathChange(path, (segment, distance) -> segment);
    }

    private static PlanPoint slide(PlanPoint along, PlanPoint left, double distance) {
        return Math.abs(along.dot(left)) > PARALLEL ? along.times(distance / along.dot(left)) : left.times(distance);
    }
}
