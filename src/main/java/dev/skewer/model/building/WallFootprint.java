package dev.skewer.model.building;

import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Polygon;

/** The area that a wall covers on a plan, as convex pieces. */
final class WallFootprint {
    /** The cosine of the turn at a corner of 30°. A sharper corner is cut off, since its mitre would reach far. */
    private static final double SHARPEST_MITRE = Math.cos(Math.toRadians(150)) - 1e-12;

    private WallFootprint() {}

    static List<Polygon> pieces(PlanPath path, double thickness, WallFit fit) {
        double half = thickness / 2;
        List<PlanSegment> segments = path.straightened(half).segments().stream()
                .filter(segment -> segment.length() > 0)
                .toList();
        List<List<PlanPoint>> pieces = new ArrayList<>();
        double gone = 0;
        double total = segments.stream().mapToDouble(PlanSegment::length).sum();

        for (int number = 0; number < segments.size(); number++) {
            PlanSegment segment = segments.get(number);
            PlanPoint along = segment.direction();
            PlanPoint square = along.left().times(half);
            PlanSegment before = segments.get(Math.floorMod(number - 1, segments.size()));
            PlanSegment after = segments.get((number + 1) % segments.size());
            boolean joinedBefore = path.closed() || number > 0;
            boolean joinedAfter = path.closed() || number < segments.size() - 1;
            PlanPoint start =
                    joinedBefore && isMitred(before, segment, half) ? mitre(before.direction(), along, half) : square;
            PlanPoint end =
                    joinedAfter && isMitred(segment, after, half) ? mitre(along, after.direction(), half) : square;
            PlanPoint from = joinedBefore
                    ? segment.from()
                    : segment.from().minus(along.times(fit.start().reach()));
            PlanPoint to = joinedAfter
                    ? segment.to()
                    : segment.to().plus(along.times(fit.end().reach()));
            // A joint's lines run on for ever, so they cut only what is near it.
            Joint head = gone <= fit.start().depth() ? fit.start() : Joint.NONE;
            gone += segment.length();
            Joint cut = head.and(!joinedAfter || total - gone <= fit.end().depth() ? fit.end() : Joint.NONE);
            pieces.addAll(cut.cut(List.of(from.plus(start), from.minus(start), to.minus(end), to.plus(end))));
            if (joinedAfter && !isMitred(segment, after, half)) {
                Joint cutHere = gone <= fit.start().depth()
                        ? fit.start()
                        : total - gone <= fit.end().depth() ? fit.end() : Joint.NONE;
                outerWedge(segment.to(), along, after.direction(), half)
                        .map(cutHere::cut)
                        .ifPresent(pieces::addAll);
            }
        }
        return pieces.stream()
                .map(corners -> PlanShapes.polygon(corners, List.of()))
                .toList();
    }

    /** From the corner between two directions to where their left edges meet, {@code offset} from each. */
    static PlanPoint mitre(PlanPoint before, PlanPoint after, double offset) {
        return before.left().plus(after.left()).times(offset / (1 + before.dot(after)));
    }

    static boolean isTooSharp(PlanPoint before, PlanPoint after) {
        return before.dot(after) < SHARPEST_MITRE;
    }

    /** Whether both can end on the mitre's line. On a short segment the two ends' lines would cross. */
    private static boolean isMitred(PlanSegment before, PlanSegment after, double half) {
        return !isTooSharp(before.direction(), after.direction())
                && 2
                                * Math.abs(mitre(before.direction(), after.direction(), half)
                                        .dot(before.direction()))
                        < Math.min(before.length(), after.length());
    }

    /** What two square ends leave open on the outside of their corner. */
    private static Optional<List<PlanPoint>> outerWedge(
            PlanPoint corner, PlanPoint before, PlanPoint after, double half) {
        double turn = before.left().dot(after);
        if (Math.abs(turn) < 1e-9) {
            return Optional.empty();
        }
        double outwards = turn > 0 ? -half : half;
        List<PlanPoint> wedge =
                new ArrayList<>(List.of(corner, corner.plus(before.left().times(outwards))));
        if (!isTooSharp(before, after)) {
            wedge.add(corner.plus(mitre(before, after, outwards)));
        }
        wedge.add(corner.plus(after.left().times(outwards)));
        return Optional.of(wedge);
    }
}
