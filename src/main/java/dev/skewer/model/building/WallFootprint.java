package dev.skewer.model.building;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Polygon;

/** The area that a wall covers on a plan, as convex pieces. */
final class WallFootprint {
    /** The cosine of the turn at a corner of 30°. A sharper corner is cut off, since its mitre would reach far. */
    private static final double SHARPEST_MITRE = Math.cos(Math.toRadians(150)) - 1e-12;

    private WallFootprint() {}

    static List<Polygon> pieces(PlanPath path, double thickness) {
        List<PlanPath.Segment> segments = IntStream.range(0, path.segmentCount())
                .mapToObj(path::segment)
                .filter(segment -> segment.length() > 0)
                .toList();
        double half = thickness / 2;
        List<Polygon> pieces = new ArrayList<>();
        for (int number = 0; number < segments.size(); number++) {
            PlanPath.Segment segment = segments.get(number);
            PlanPoint square = segment.direction().left().times(half);
            PlanPath.Segment before = segments.get(Math.floorMod(number - 1, segments.size()));
            PlanPath.Segment after = segments.get((number + 1) % segments.size());
            boolean joinedBefore = path.closed() || number > 0;
            boolean joinedAfter = path.closed() || number < segments.size() - 1;
            PlanPoint start = joinedBefore && isMitred(before, segment, half) ? mitre(before, segment, half) : square;
            PlanPoint end = joinedAfter && isMitred(segment, after, half) ? mitre(segment, after, half) : square;
            pieces.add(PlanShapes.polygon(
                    List.of(
                            segment.from().plus(start),
                            segment.from().minus(start),
                            segment.to().minus(end),
                            segment.to().plus(end)),
                    List.of()));
            if (joinedAfter && !isMitred(segment, after, half)) {
                outerWedge(segment, after, half).ifPresent(pieces::add);
            }
        }
        return pieces;
    }

    /** From the corner between two segments to where their left edges meet, {@code offset} from each. */
    static PlanPoint mitre(PlanPath.Segment before, PlanPath.Segment after, double offset) {
        return before.direction().left().plus(after.direction().left()).times(offset / (1 + cosine(before, after)));
    }

    static boolean isTooSharp(PlanPath.Segment before, PlanPath.Segment after) {
        return cosine(before, after) < SHARPEST_MITRE;
    }

    private static double cosine(PlanPath.Segment before, PlanPath.Segment after) {
        return before.direction().dot(after.direction());
    }

    /** Whether both can end on the mitre's line. On a short segment the two ends' lines would cross. */
    private static boolean isMitred(PlanPath.Segment before, PlanPath.Segment after, double half) {
        return !isTooSharp(before, after)
                && 2 * Math.abs(mitre(before, after, half).dot(before.direction()))
                        < Math.min(before.length(), after.length());
    }

    /** What two square ends leave open on the outside of their corner. */
    private static Optional<Polygon> outerWedge(PlanPath.Segment before, PlanPath.Segment after, double half) {
        double turn = before.direction().left().dot(after.direction());
        if (Math.abs(turn) < 1e-9) {
            return Optional.empty();
        }
        double outwards = turn > 0 ? -half : half;
        PlanPoint corner = before.to();
        List<PlanPoint> wedge = new ArrayList<>(
                List.of(corner, corner.plus(before.direction().left().times(outwards))));
        if (!isTooSharp(before, after)) {
            wedge.add(corner.plus(mitre(before, after, outwards)));
        }
        wedge.add(corner.plus(after.direction().left().times(outwards)));
        return Optional.of(PlanShapes.polygon(wedge, List.of()));
    }
}
