package dev.skewer.query.routes;

import dev.skewer.base.jobs.Progress;
import dev.skewer.query.routes.Gaps.EdgeGap;
import dev.skewer.query.routes.Obstacles.OutlineEdge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/**
 * Finds how wide a load can pass between two points, exactly and without looking for a way.
 *
 * <p>A load cannot pass if obstacles, joined by gaps narrower than it, form a ring round one point and not the other. Such a
 * ring crosses the straight line between the points an odd number of times. So gaps are joined, narrowest first, until one closes an odd ring.
 */
final class Bottleneck {
    private static final double TIE = 1e-6;

    /** A gap, and the objects on its two sides. */
    record Narrows(LineSegment line, List<String> objects) {}

    /**
     * What a search found.
     *
     * @param limiting the gaps that are as wide as the narrowest on the best way; none if no ring was closed
     * @param narrower the gaps that a load of that width cannot pass
     */
    record Found(double width, List<Narrows> limiting, List<LineSegment> narrower) {}

    private final List<OutlineEdge> edges;
    private final LineSegment straight;

    /** Each edge's link towards the root of its set, and whether the way there crosses the line an odd number of times. */
    private final int[] links;

    private final boolean[] odd;

    /** One more set than there are edges stands for all that lies outside the window. */
    private Bottleneck(List<OutlineEdge> edges, LineSegment straight) {
        this.edges = edges;
        this.straight = straight;
        this.links = IntStream.rangeClosed(0, edges.size()).toArray();
        this.odd = new boolean[links.length];
    }

    /** A load {@code widest} across must fit at both ends. */
    static Found between(Obstacles obstacles, LineSegment straight, double widest, Progress progress) {
        double widestGap = widest - TIE;
        // Most ways stay near the line. The window is large enough when it makes no difference whether all beyond is
        // solid or empty.
        for (double margin = 2 * widest + straight.getLength() / 4; ; margin *= 3) {
            Envelope window = new Envelope(straight.p0, straight.p1);
            window.expandBy(margin);
            List<OutlineEdge> edges = obstacles.in(window);
            List<EdgeGap> gaps = new ArrayList<>(Gaps.among(edges, widestGap, progress));
            double width = new Bottleneck(edges, straight).widthAmong(gaps, widest);
            List<EdgeGap> walledIn = new ArrayList<>(gaps);
            walledIn.addAll(toTheOutside(edges, window, width));
            if (obstacles.allLieIn(window) || new Bottleneck(edges, straight).widthAmong(walledIn, widest) >= width) {
                return found(width, gaps, edges);
            }
            // A ring in this window is one in the next too, so no wider gap can matter there.
            widestGap = Math.min(widestGap, width + 2 * TIE);
        }
    }

    private static Found found(double width, List<EdgeGap> gaps, List<OutlineEdge> edges) {
        return new Found(
                width,
                gaps.stream()
                        .filter(gap -> Math.abs(gap.width() - width) < TIE)
                        .map(gap -> new Narrows(
                                gap.line(),
                                Stream.of(gap.a(), gap.b())
                                        .map(edge -> edges.get(edge).object())
                                        .distinct()
                                        .toList()))
                        .toList(),
                gaps.stream()
                        .filter(gap -> gap.width() > TIE && gap.width() < width - 10 * TIE)
                        .map(EdgeGap::line)
                        .toList());
    }

    /** The gaps from corners to the window's rim that are narrower than {@code widest}. None is near enough to cross the line. */
    private static List<EdgeGap> toTheOutside(List<OutlineEdge> edges, Envelope window, double widest) {
        List<EdgeGap> gaps = new ArrayList<>();
        for (int number = 0; number < edges.size(); number++) {
            for (Coordinate corner :
                    List.of(edges.get(number).line().p0, edges.get(number).line().p1)) {
                double room = Math.min(
                        Math.min(corner.x - window.getMinX(), window.getMaxX() - corner.x),
                        Math.min(corner.y - window.getMinY(), window.getMaxY() - corner.y));
                if (room < widest) {
                    // Only its length counts.
                    Coordinate rim = new Coordinate(corner.x + Math.max(0, room), corner.y);
                    gaps.add(new EdgeGap(number, edges.size(), new LineSegment(corner, rim)));
                }
            }
        }
        return gaps;
    }

    private double widthAmong(List<EdgeGap> gaps, double widest) {
        gaps.sort(Comparator.comparingDouble(EdgeGap::width));
        for (EdgeGap gap : gaps) {
            if (closesAnOddRing(gap)) {
                return gap.width();
            }
        }
        return widest;
    }

    private boolean closesAnOddRing(EdgeGap gap) {
        int a = rootOf(gap.a());
        int b = rootOf(gap.b());
        LineSegment line = gap.line();
        boolean ring = odd[gap.a()] ^ odd[gap.b()] ^ crosses(edges.get(gap.a()).line().p0, line.p0);
        if (gap.b() < edges.size()) {
            ring ^= crosses(line.p0, line.p1)
                    ^ crosses(line.p1, edges.get(gap.b()).line().p0);
        }
        if (a != b) {
            links[Math.max(a, b)] = Math.min(a, b);
            odd[Math.max(a, b)] = ring;
        }
        return a == b && ring;
    }

    /** Also links all on the way straight to the root. */
    private int rootOf(int edge) {
        int root = edge;
        boolean rest = false;
        for (; links[root] != root; root = links[root]) {
            rest ^= odd[root];
        }
        for (int step = edge; step != root; ) {
            int next = links[step];
            boolean own = odd[step];
            links[step] = root;
            odd[step] = rest;
            rest ^= own;
            step = next;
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
