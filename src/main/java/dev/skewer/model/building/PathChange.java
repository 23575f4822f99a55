package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        PlanSegment old = path.segment(segment);
        PlanSegment moved = old.offset(distance);
        boolean first = !path.closed() && segment == 0;
        boolean last = !path.closed() && segment == path.segmentCount() - 1;
        PlanPoint from = first
                ? moved.from()
                : moved.crossing(path.segment(segment - 1), moved.from(), PARALLEL)
                        .orElse(moved.from());
        PlanPoint to = last
                ? moved.to()
                : moved.crossing(path.segment(segment + 1), moved.to(), PARALLEL)
                        .orElse(moved.to());
        PlanPath result = path.withCorner(segment, from).withCorner(segment + 1, to);
        for (int number = segment - (first ? 0 : 1); number <= segment + (last ? 0 : 1); number++) {
            result = result.withBulge(
                    Math.floorMod(number, path.segmentCount()),
                    bulgeOn(number == segment ? moved : path.segment(number), result.segment(number)));
        }
        return keepingNumbers(result);
    }

    /** The bulge that keeps a segment on the circle of {@code line}, if its ends are still on that. */
    public static double bulgeOn(PlanSegment line, PlanSegment ends) {
        return line.isArc()
                        && Math.abs(line.beside(ends.from())) + Math.abs(line.beside(ends.to()))
                                < 6 * PlanSegment.ARC_ERROR
                ? Rounding.tidy(line.part(line.along(ends.from()), line.along(ends.to()))
                        .bulge())
                : line.bulge();
    }

    /** Moves the segment's end, and with it the next segment, so that a square room stays square. */
    public static PathChange setLength(PlanPath path, int segment, double length) {
        if (!(length > 0)) {
            throw new UserError("a length must be greater than 0");
        }
        PlanSegment old = path.segment(segment);
        double across =
                old.direction().dot(path.segment(segment + 1).direction().left());
        boolean hasNext = path.closed() || segment < path.segmentCount() - 1;
        if (old.isArc()) {
            return keepingNumbers(path.withCorner(segment + 1, old.at(length))
                    .withBulge(segment, old.part(0, length).bulge()));
        }
        return hasNext && Math.abs(across) > PARALLEL
                ? moveSegment(path, (segment + 1) % path.segmentCount(), across * (length - old.length()))
                : moveCorner(path, segment + 1, old.at(length));
    }

    public static PathChange addCorner(PlanPath path, int segment, double distance) {
        List<PlanSegment> segments = new ArrayList<>(path.segments());
        PlanSegment split = segments.remove(segment);
        PlanSegment second = split.part(distance, split.length());
        segments.addAll(
                segment,
                List.of(
                        new PlanSegment(
                                split.from(),
                                second.from(),
                                split.part(0, distance).bulge()),
                        new PlanSegment(second.from(), split.to(), second.bulge())));
        return new PathChange(
                PlanPath.of(segments, path.closed()),
                (old, at) -> old > segment || (old == segment && at > distance) ? old + 1 : old);
    }

    /** The two segments that met there become one; at an open end, the last one goes. */
    public static PathChange removeCorner(PlanPath path, int corner) {
        List<PlanPoint> corners = new ArrayList<>(path.corners());
        corners.remove(corner);
        PlanPath straight = new PlanPath(corners, path.closed() && corners.size() > 2);
        Map<PlanSegment, Double> bulges = new HashMap<>();
        path.segments().forEach(old -> bulges.put(new PlanSegment(old.from(), old.to()), old.bulge()));
        PlanPath rest = new PlanPath(
                corners,
                straight.closed(),
                straight.segments().stream()
                        .map(now -> bulges.getOrDefault(now, 0.0))
                        .toList());
        return new PathChange(
                rest,
                (old, at) ->
                        Math.min(rest.segmentCount() - 1, Math.floorMod(old < corner ? old : old - 1, corners.size())));
    }

    /** The open path of {@code count} segments from segment {@code first} on. */
    public static PathChange part(PlanPath path, int first, int count) {
        return new PathChange(
                PlanPath.of(
                        IntStream.range(first, first + count)
                                .mapToObj(path::segment)
                                .toList(),
                        false),
                (old, at) -> Math.floorMod(old - first, path.segmentCount()));
    }

    /** The wall on the new path. Each opening keeps its distance from an end that stayed, and moves only as far as it must to fit. */
    public WallSpec appliedTo(WallSpec wall) {
        WallSpec bare = wall.along(path);
        List<Opening> moved = wall.openings().stream()
                .map(opening -> {
                    PlanSegment old = wall.path().segment(opening.segment());
                    int number = newSegmentOf.at(opening.segment(), opening.at());
                    PlanSegment now = path.segment(number);
                    if (now.equals(old)) {
                        return opening.placed(number, opening.at());
                    }
                    if (opening.width() > now.length() && now.length() < old.length()) {
                        throw new UserError(
                                "that leaves no room for the " + opening.kind().word() + " there");
                    }
                    double at = now.from().equals(old.from()) && now.to().equals(old.to())
                            ? opening.at() * now.length() / old.length()
                            : now.from().equals(old.from())
                                    ? opening.at()
                                    : now.to().equals(old.to())
                                            ? now.length() - old.length() + opening.at()
                                            : now.along(old.at(opening.at()));
                    return bare.fitted(opening.placed(number, at));
                })
                .toList();
        for (int number = 0; number < moved.size(); number++) {
            for (int other = 0;
                    other < moved.size()
                            && !moved.get(number).equals(wall.openings().get(number));
                    other++) {
                if (other != number
                        && moved.get(number).overlaps(moved.get(other))
                        && !wall.openings().get(number).overlaps(wall.openings().get(other))) {
                    throw new UserError(
                            "that would push a " + moved.get(number).kind().word() + " onto the "
                                    + moved.get(other).kind().word() + " beside it");
                }
            }
        }
        return bare.withOpenings(moved);
    }

    /** The same change with its corners passed through {@code tidy}. */
    public PathChange map(UnaryOperator<PlanPoint> tidy) {
        return new PathChange(path.withCorners(path.corners().stream().map(tidy).toList()), newSegmentOf);
    }

    public static PathChange keepingNumbers(PlanPath path) {
        return new PathChange(path, (segment, distance) -> segment);
    }
}
