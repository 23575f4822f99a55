package dev.skewer.query.routes;

import dev.skewer.base.jobs.Parallel;
import dev.skewer.base.jobs.Progress;
import dev.skewer.query.routes.Obstacles.OutlineEdge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.AbstractNode;
import org.locationtech.jts.index.strtree.Boundable;
import org.locationtech.jts.index.strtree.ItemBoundable;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Finds the gaps between edges at which a load could stick.
 *
 * <p>Those are the gaps of the Gabriel graph: no third edge lies in the circle that has the gap for its diameter. If one did, the two
 * narrower gaps to it would stop the load sooner. Each corner has a few such gaps, however many edges are within reach.
 */
final class Gaps {
    /** Well under a touch, and well over the rounding of map coordinates. */
    private static final double ROUNDING = 1e-7;

    private static final int BATCH = 256;

    /** A line from the edge numbered {@code a} to the edge numbered {@code b}. */
    record EdgeGap(int a, int b, LineSegment line, double width) {
        EdgeGap(int a, int b, LineSegment line) {
            this(a, b, line, lengthOf(line.p1.x - line.p0.x, line.p1.y - line.p0.y));
        }
    }

    /** What lies {@code offset} or farther from a corner, along a unit direction. */
    private record Shadow(double x, double y, double offset) {
        boolean covers(Envelope box, Coordinate corner) {
            return x * ((x > 0 ? box.getMinX() : box.getMaxX()) - corner.x)
                            + y * ((y > 0 ? box.getMinY() : box.getMaxY()) - corner.y)
                    >= offset;
        }
    }

    private record Candidate(Boundable node, double distance) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            return Double.compare(distance, other.distance);
        }
    }

    private final List<OutlineEdge> edges;
    private final double widest;
    private final STRtree index = new STRtree(4);

    private Gaps(List<OutlineEdge> edges, double widest) {
        this.edges = edges;
        this.widest = widest;
        for (int number = 0; number < edges.size(); number++) {
            index.insert(edges.get(number).envelope(), number);
        }
        index.build();
    }

    /** Those narrower than {@code widest}, in no set order. Edges that meet have a gap of no width. */
    static List<EdgeGap> among(List<OutlineEdge> edges, double widest, Progress progress) {
        Gaps gaps = new Gaps(edges, widest);
        Map<Coordinate, Integer> firstAt = new HashMap<>();
        for (int number = 0; number < edges.size(); number++) {
            firstAt.putIfAbsent(edges.get(number).line().p0, number);
            firstAt.putIfAbsent(edges.get(number).line().p1, number);
        }
        List<List<EdgeGap>> found = new ArrayList<>(Collections.nCopies(edges.size(), List.of()));
        Parallel.forEachRange(edges.size(), BATCH, share -> progress.report(Progress.UNKNOWN), (from, to) -> {
            for (int number = from; number < to; number++) {
                List<EdgeGap> own = gaps.crossingsOf(number);
                for (Coordinate corner :
                        List.of(edges.get(number).line().p0, edges.get(number).line().p1)) {
                    if (firstAt.getOrDefault(corner, -1) == number) {
                        gaps.addFrom(corner, number, own);
                    }
                }
                found.set(number, own);
            }
        });
        return found.stream().flatMap(List::stream).toList();
    }

    /** Where the middles of later edges cross this one's. Contacts at corners are found from those. */
    private List<EdgeGap> crossingsOf(int number) {
        List<EdgeGap> gaps = new ArrayList<>();
        LineSegment line = edges.get(number).line();
        index.query(edges.get(number).envelope(), item -> {
            int other = (Integer) item;
            LineSegment second = edges.get(other).line();
            if (other > number && straddles(line, second) && straddles(second, line)) {
                Coordinate at = line.intersection(second);
                gaps.add(new EdgeGap(number, other, new LineSegment(at, at)));
            }
        });
        return gaps;
    }

    private static boolean straddles(LineSegment line, LineSegment other) {
        return line.orientationIndex(other.p0) * line.orientationIndex(other.p1) < 0;
    }

    /** Visits the edges nearest first. Each shades all behind it, and one that leaves the corner shades its whole side. */
    private void addFrom(Coordinate corner, int own, List<EdgeGap> gaps) {
        List<Shadow> behind = new ArrayList<>();
        List<Shadow> beside = new ArrayList<>();
        PriorityQueue<Candidate> open = new PriorityQueue<>();
        open.add(new Candidate(index.getRoot(), 0));
        Envelope reach = new Envelope(corner);
        reach.expandBy(widest);
        while (!open.isEmpty() && open.element().distance < widest) {
            Candidate next = open.remove();
            Envelope box = (Envelope) next.node.getBounds();
            if (next.distance > 2 * ROUNDING && (isShaded(box, corner, behind) || isShaded(box, corner, beside))) {
                continue;
            }
            if (next.node instanceof AbstractNode branch) {
                for (Object child : branch.getChildBoundables()) {
                    Boundable node = (Boundable) child;
                    Envelope bounds = (Envelope) node.getBounds();
                    if (reach.intersects(bounds) && !isShaded(bounds, corner, behind)) {
                        open.add(new Candidate(node, distance(corner, node)));
                    }
                }
                continue;
            }
            int other = numberOf(next.node);
            LineSegment line = edges.get(other).line();
            Coordinate nearest = nearestOn(line, corner);
            if (next.distance <= 2 * ROUNDING) {
                if (other != own) {
                    gaps.add(new EdgeGap(own, other, new LineSegment(corner, nearest)));
                }
                for (Coordinate end : List.of(line.p0, line.p1)) {
                    if (lengthOf(end.x - nearest.x, end.y - nearest.y) > 100 * ROUNDING) {
                        beside.add(shadow(nearest, end, 4 * ROUNDING));
                    }
                }
            } else if (!isShaded(new Envelope(nearest), corner, behind)) {
                gaps.add(new EdgeGap(own, other, new LineSegment(corner, nearest)));
                behind.add(shadow(corner, nearest, next.distance - ROUNDING));
            }
        }
    }

    private static Shadow shadow(Coordinate from, Coordinate towards, double offset) {
        double length = lengthOf(towards.x - from.x, towards.y - from.y);
        return new Shadow((towards.x - from.x) / length, (towards.y - from.y) / length, offset);
    }

    private static boolean isShaded(Envelope box, Coordinate corner, List<Shadow> shadows) {
        for (Shadow shadow : shadows) {
            if (shadow.covers(box, corner)) {
                return true;
            }
        }
        return false;
    }

    private double distance(Coordinate corner, Boundable node) {
        if (node instanceof AbstractNode) {
            Envelope box = (Envelope) node.getBounds();
            return lengthOf(
                    Math.max(0, Math.max(box.getMinX() - corner.x, corner.x - box.getMaxX())),
                    Math.max(0, Math.max(box.getMinY() - corner.y, corner.y - box.getMaxY())));
        }
        Coordinate nearest = nearestOn(edges.get(numberOf(node)).line(), corner);
        return lengthOf(nearest.x - corner.x, nearest.y - corner.y);
    }

    /** JTS's own lengths go through {@link Math#hypot}, which took half the time here. */
    static double lengthOf(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    static Coordinate nearestOn(LineSegment line, Coordinate point) {
        double along = line.projectionFactor(point);
        return along >= 1 ? line.p1 : along > 0 ? line.pointAlong(along) : line.p0;
    }

    private static int numberOf(Boundable leaf) {
        return (Integer) ((ItemBoundable) leaf).getItem();
    }
}
