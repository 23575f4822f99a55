package dev.skewer.analysis.routes;

import dev.skewer.analysis.routes.Obstacles.Piece;
import dev.skewer.building.PlanShapes;
import dev.skewer.concurrent.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.operation.distance.DistanceOp;

/**
 * Finds how wide a load can pass between two points, exactly and without looking for a way.
 *
 * <p>A load cannot pass if obstacles, joined by gaps narrower than it, form a ring round one point and not the other. Such a
 * ring crosses the straight line between the points an odd number of times. So gaps are joined, narrowest first, until one closes an odd ring.
 */
final class Bottleneck {
    private static final double FIRST_REACH = 0.5;
    private static final double TIE = 1e-6;

    /** The shortest line between two pieces. */
    record Gap(Piece a, Piece b, LineSegment line) {}

    /** A piece's link towards the root of its set, and whether the way there crosses the line an odd number of times. */
    private record Link(Piece to, boolean odd) {}

    /**
     * What a search found.
     *
     * @param limiting the gaps that are as wide as the narrowest on the best way; none if no ring was closed
     * @param joined all that were joined up to there
     */
    record Gaps(List<Gap> limiting, List<Gap> joined) {
        static final Gaps NONE = new Gaps(List.of(), List.of());
    }

    private final List<Gap> joined = new ArrayList<>();
    private final Obstacles obstacles;
    private final LineSegment straight;
    private final double reach;
    private final Set<Integer> reached = new HashSet<>();
    private final Map<Integer, Link> links = new HashMap<>();
    private final PriorityQueue<Gap> open =
            new PriorityQueue<>(Comparator.comparingDouble(gap -> gap.line.getLength()));

    private Bottleneck(Obstacles obstacles, LineSegment straight, double reach) {
        this.obstacles = obstacles;
        this.straight = straight;
        this.reach = reach;
    }

    /** Looks at gaps that are narrower than {@code most}. */
    static Gaps between(Obstacles obstacles, LineSegment straight, double most, Progress progress) {
        // Few pieces lie within a short reach of each other, and most ways are narrow.
        for (double reach = FIRST_REACH; ; reach *= 2) {
            Bottleneck attempt = new Bottleneck(obstacles, straight, Math.min(reach, most));
            List<Gap> limiting = attempt.search(progress);
            if (!limiting.isEmpty() || reach >= most) {
                return new Gaps(limiting, attempt.joined);
            }
        }
    }

    private List<Gap> search(Progress progress) {
        Geometry line = straight.toGeometry(PlanShapes.FACTORY);
        obstacles.around(line, reach).stream()
                .filter(piece -> piece.shape().isWithinDistance(line, reach))
                .forEach(piece -> {
                    progress.report(Progress.UNKNOWN);
                    visit(piece);
                });
        List<Gap> widest = new ArrayList<>();
        while (!open.isEmpty()) {
            progress.report(Progress.UNKNOWN);
            Gap gap = open.remove();
            double width = widest.isEmpty() ? -1 : widest.get(0).line.getLength();
            if (gap.line.getLength() > width + TIE) {
                widest.clear();
            }
            if (gap.line.getLength() > width - TIE) {
                widest.add(gap);
            }
            joined.add(gap);
            visit(gap.b);
            if (closesAnOddRing(gap)) {
                open.stream()
                        .filter(other -> Math.abs(other.line.getLength()
                                        - widest.get(0).line.getLength())
                                < TIE)
                        .forEach(widest::add);
                return widest;
            }
        }
        return List.of();
    }

    private void visit(Piece piece) {
        if (reached.add(piece.number())) {
            for (Piece other : obstacles.around(piece.shape(), reach)) {
                if (!reached.contains(other.number())) {
                    Coordinate[] ends = DistanceOp.nearestPoints(piece.shape(), other.shape());
                    if (ends[0].distance(ends[1]) < reach - TIE) {
                        open.add(new Gap(piece, other, new LineSegment(ends[0], ends[1])));
                    }
                }
            }
        }
    }

    private boolean closesAnOddRing(Gap gap) {
        Link a = rootOf(gap.a);
        Link b = rootOf(gap.b);
        boolean odd = a.odd
                ^ b.odd
                ^ crosses(gap.a.shape().getCoordinate(), gap.line.p0)
                ^ crosses(gap.line.p0, gap.line.p1)
                ^ crosses(gap.line.p1, gap.b.shape().getCoordinate());
        if (a.to.number() != b.to.number()) {
            links.put(b.to.number(), new Link(a.to, odd));
            return false;
        }
        return odd;
    }

    private Link rootOf(Piece piece) {
        Link root = new Link(piece, false);
        for (Link next = links.get(piece.number()); next != null; next = links.get(next.to.number())) {
            root = new Link(next.to, root.odd ^ next.odd);
        }
        if (root.to.number() != piece.number()) {
            links.put(piece.number(), root);
        }
        return root;
    }

    /** A point on the line counts as to its right, so that a chain through it crosses once. */
    private boolean crosses(Coordinate from, Coordinate to) {
        return isLeft(straight.p0, straight.p1, from) != isLeft(straight.p0, straight.p1, to)
                && isLeft(from, to, straight.p0) != isLeft(from, to, straight.p1);
    }

    private static boolean isLeft(Coordinate from, Coordinate to, Coordinate point) {
        return Orientation.index(from, to, point) == Orientation.LEFT;
    }
}
