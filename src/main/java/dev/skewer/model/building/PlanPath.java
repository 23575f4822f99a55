package dev.skewer.model.building;

import dev.skewer.model.fields.FieldType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A chain of corners. Segment n runs from corner n to the next, and a closed path's last one back to corner 0. */
public record PlanPath(List<PlanPoint> corners, boolean closed) {
    public static final FieldType<PlanPath> TYPE = new FieldType.Plain<>("path", List.of("closed"));

    /** A straight part of a path. */
    public record Segment(PlanPoint from, PlanPoint to) {
        public double length() {
            return from.distanceTo(to);
        }

        public PlanPoint direction() {
            return to.minus(from).normalized();
        }

        public PlanPoint at(double distance) {
            return from.plus(direction().times(distance));
        }

        /** How far along its line {@code point} lies. */
        public double along(PlanPoint point) {
            return point.minus(from).dot(direction());
        }

        public double distanceTo(PlanPoint point) {
            return at(Math.max(0, Math.min(length(), along(point)))).distanceTo(point);
        }
    }

    public PlanPath {
        corners = List.copyOf(corners);
    }

    public int segmentCount() {
        return closed ? corners.size() : Math.max(0, corners.size() - 1);
    }

    /** Numbers wrap round. */
    public PlanPoint corner(int number) {
        return corners.get(Math.floorMod(number, corners.size()));
    }

    public Segment segment(int number) {
        return new Segment(corner(number), corner(number + 1));
    }

    public double length() {
        return IntStream.range(0, segmentCount())
                .mapToDouble(number -> segment(number).length())
                .sum();
    }

    /** The number of the segment that is closest to {@code point}. */
    public int segmentNearest(PlanPoint point) {
        return IntStream.range(0, segmentCount())
                .boxed()
                .filter(number -> segment(number).length() > 0)
                .min(Comparator.comparingDouble(number -> segment(number).distanceTo(point)))
                .orElse(0);
    }

    /** Positive if the corners run anticlockwise as seen from above. An open path counts as if closed. */
    public double signedArea() {
        return IntStream.range(1, corners.size())
                        .mapToDouble(number -> corner(number)
                                .minus(corner(0))
                                .left()
                                .dot(corner(number + 1).minus(corner(0))))
                        .sum()
                / 2;
    }

    /** The parallel path {@code distance} to the left, with mitred corners. No two corners in a row may be the same. */
    public PlanPath offset(double distance) {
        return new PlanPath(
                IntStream.range(0, corners.size())
                        .mapToObj(number -> {
                            Segment after = segment(closed || number < segmentCount() ? number : number - 1);
                            Segment before = closed || number > 0 ? segment(number - 1) : after;
                            return corner(number)
                                    .plus(WallFootprint.mitre(
                                            WallFootprint.isTooSharp(before, after) ? after : before, after, distance));
                        })
                        .toList(),
                closed);
    }

    public PlanPath withCorner(int number, PlanPoint point) {
        List<PlanPoint> moved = new ArrayList<>(corners);
        moved.set(Math.floorMod(number, corners.size()), point);
        return new PlanPath(moved, closed);
    }
}
