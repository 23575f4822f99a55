package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A chain of corners. Segment n runs from corner n to the next, and a closed path's last one back to corner 0.
 *
 * @param bulges that of each segment; none if all are straight
 */
public record PlanPath(List<PlanPoint> corners, boolean closed, List<Double> bulges) {
    public static final FieldType<PlanPath> TYPE = new FieldType.Plain<>("path", List.of("closed", "bulges"));

    private static final int MAX_CHORDS = 100_000;

    public PlanPath {
        corners = List.copyOf(corners);
        int segments = closed ? corners.size() : Math.max(0, corners.size() - 1);
        if (!bulges.isEmpty() && bulges.size() != segments) {
            throw new UserError(
                    "\"bulges\" needs one number for each of the " + segments + " segments, but has " + bulges.size());
        }
        bulges = bulges.stream().allMatch(bulge -> bulge == 0)
                ? List.of()
                : bulges.stream().map(bulge -> bulge + 0.0).toList();
    }

    public PlanPath(List<PlanPoint> corners, boolean closed) {
        this(corners, closed, List.of());
    }

    /** The path of segments that follow each other. */
    public static PlanPath of(List<PlanSegment> segments, boolean closed) {
        return new PlanPath(
                Stream.concat(
                                segments.stream().map(PlanSegment::from),
                                closed
                                        ? Stream.empty()
                                        : Stream.of(segments.get(segments.size() - 1)
                                                .to()))
                        .toList(),
                closed,
                segments.stream().map(PlanSegment::bulge).toList());
    }

    public int segmentCount() {
        return closed ? corners.size() : Math.max(0, corners.size() - 1);
    }

    /** Numbers wrap round. */
    public PlanPoint corner(int number) {
        return corners.get(Math.floorMod(number, corners.size()));
    }

    public PlanSegment segment(int number) {
        int wrapped = Math.floorMod(number, corners.size());
        return new PlanSegment(corner(number), corner(number + 1), wrapped < bulges.size() ? bulges.get(wrapped) : 0);
    }

    public List<PlanSegment> segments() {
        return IntStream.range(0, segmentCount()).mapToObj(this::segment).toList();
    }

    public double length() {
        return segments().stream().mapToDouble(PlanSegment::length).sum();
    }

    /** The number of the segment that is closest to {@code point}. */
    public int segmentNearest(PlanPoint point) {
        return IntStream.range(0, segmentCount())
                .boxed()
                .filter(number -> segment(number).length() > 0)
                .min(Comparator.comparingDouble(number -> segment(number).distanceTo(point)))
                .orElse(0);
    }

    /** The same path with straight segments for its arcs, close enough for a face that lies {@code aside} of it. */
    public PlanPath straightened(double aside) {
        if (bulges.isEmpty()) {
            return this;
        }
        if (segments().stream().mapToLong(segment -> segment.pieces(aside)).sum() > MAX_CHORDS) {
            throw new UserError("the arcs are too large or too many to be drawn to the millimetre");
        }
        return new PlanPath(
                Stream.concat(
                                segments().stream().flatMap(segment -> segment.straightened(aside)),
                                closed ? Stream.empty() : Stream.of(corner(-1)))
                        .toList(),
                closed);
    }

    /** Positive if the corners run anticlockwise as seen from above. An open path counts as if closed. */
    public double signedArea() {
        return IntStream.range(1, corners.size())
                                .mapToDouble(number -> corner(number)
                                        .minus(corner(0))
                                        .left()
                                        .dot(corner(number + 1).minus(corner(0))))
                                .sum()
                        / 2
                + segments().stream().mapToDouble(PlanSegment::areaBeyondChord).sum();
    }

    /** The parallel path {@code distance} to the left, with mitred corners. No two corners in a row may be the same. */
    public PlanPath offset(double distance) {
        return withCorners(IntStream.range(0, corners.size())
                .mapToObj(number -> {
                    PlanPoint after = closed || number < segmentCount()
                            ? segment(number).startDirection()
                            : segment(number - 1).endDirection();
                    PlanPoint before =
                            closed || number > 0 ? segment(number - 1).endDirection() : after;
                    return corner(number)
                            .plus(WallFootprint.mitre(
                                    WallFootprint.isTooSharp(before, after) ? after : before, after, distance));
                })
                .toList());
    }

    /** The path of a level plane in one space, as seen from above in another. */
    public PlanPath moved(Transform otherFromOne) {
        double hand = Math.signum(
                otherFromOne.column(Axis.Z).cross(otherFromOne.column(Axis.X)).y());
        return new PlanPath(
                corners.stream().map(corner -> corner.moved(otherFromOne)).toList(),
                closed,
                bulges.stream().map(bulge -> bulge * hand).toList());
    }

    public PlanPath withCorners(List<PlanPoint> asMany) {
        return new PlanPath(asMany, closed, bulges);
    }

    public PlanPath withCorner(int number, PlanPoint point) {
        List<PlanPoint> moved = new ArrayList<>(corners);
        moved.set(Math.floorMod(number, corners.size()), point);
        return withCorners(moved);
    }

    public PlanPath withBulge(int number, double bulge) {
        return new PlanPath(
                corners,
                closed,
                IntStream.range(0, segmentCount())
                        .mapToObj(other ->
                                other == number ? bulge : segment(other).bulge())
                        .toList());
    }
}
