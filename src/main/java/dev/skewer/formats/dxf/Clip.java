package dev.skewer.formats.dxf;

import dev.skewer.base.jobs.Job;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.index.hprtree.HPRtree;

/** The boundary that an insert is cut to, in its block's coordinates. An inverted one is stored as a ring with a slit. */
final class Clip {
    private final HPRtree edges = new HPRtree();
    private final IndexedPointInAreaLocator area;

    /** A line on the boundary stays, whichever way it was rounded. */
    private final double tolerance;

    private Clip(List<Vec3> corners) {
        Coordinate[] ring = new Coordinate[corners.size() + 1];
        Envelope all = new Envelope();
        for (int at = 0; at < ring.length; at++) {
            ring[at] = coordinate(corners.get(at % corners.size()));
            all.expandToInclude(ring[at]);
            if (at > 0) {
                edges.insert(new Envelope(ring[at - 1], ring[at]), new LineSegment(ring[at - 1], ring[at]));
            }
        }
        this.area = new IndexedPointInAreaLocator(new GeometryFactory().createPolygon(ring));
        this.tolerance = 1e-8 * all.maxExtent();
    }

    /** Empty if the SPATIAL_FILTER is switched off, or bounds nothing. */
    static Optional<Clip> of(DxfRecord filter) {
        List<Vec3> corners = filter.points(10);
        if (filter.number(71, 1) == 0 || corners.size() < 2) {
            return Optional.empty();
        }
        if (corners.size() == 2) {
            Vec3 low = corners.get(0);
            Vec3 high = corners.get(1);
            corners = List.of(low, low.with(Axis.X, high.x()), high, low.with(Axis.Y, high.y()));
        }
        // Two matrices end the record: from the world to the block, and from the world to the boundary.
        double[] values = filter.numbers(40);
        Transform toBlock = matrix(values, values.length - 24);
        Transform toBoundary = matrix(values, values.length - 12);
        return toBoundary.isSingular()
                ? Optional.empty()
                : Optional.of(new Clip(corners.stream()
                        .map(toBlock.times(toBoundary.inverse())::point)
                        .toList()));
    }

    private static Transform matrix(double[] values, int start) {
        if (start < 0) {
            return Transform.IDENTITY;
        }
        Vec3[] columns = new Vec3[4];
        for (int at = 0; at < 4; at++) {
            columns[at] = new Vec3(values[start + at], values[start + at + 4], values[start + at + 8]);
        }
        return Transform.ofColumns(columns[0], columns[1], columns[2], columns[3]);
    }

    /** Passes on what lies inside, for a block at {@code placement}. Text stays or goes whole, by its anchor. */
    Expansion.Visitor around(Expansion.Visitor visitor, Transform placement) {
        Transform flat = Transform.ofColumns(
                placement.column(Axis.X).with(Axis.Z, 0),
                placement.column(Axis.Y).with(Axis.Z, 0),
                Vec3.Z,
                placement.origin().with(Axis.Z, 0));
        if (flat.isSingular()) {
            return visitor;
        }
        Transform toBlock = flat.inverse();
        return new Expansion.Visitor() {
            @Override
            public void stroke(Entity.Style style, double[] xy) {
                inside(xy, toBlock).forEach(run -> visitor.stroke(style, run));
            }

            @Override
            public void words(Entity.Style style, Entity.TextLine words, Transform inner) {
                if (contains(coordinate(toBlock.point(inner.point(words.at()))))) {
                    visitor.words(style, words, inner);
                }
            }
        };
    }

    private List<double[]> inside(double[] xy, Transform toBlock) {
        List<DoubleStream.Builder> runs = new ArrayList<>();
        boolean joined = false;
        for (int at = 0; at + 2 < xy.length; at += 2) {
            Job.checkCancelled();
            Vec3 from = new Vec3(xy[at], xy[at + 1], 0);
            Vec3 to = new Vec3(xy[at + 2], xy[at + 3], 0);
            LineSegment local = new LineSegment(coordinate(toBlock.point(from)), coordinate(toBlock.point(to)));
            double[] cuts = cuts(local);
            for (int cut = 1; cut < cuts.length; cut++) {
                boolean kept = contains(local.pointAlong((cuts[cut - 1] + cuts[cut]) / 2));
                if (kept && !joined) {
                    Vec3 start = from.lerp(to, cuts[cut - 1]);
                    runs.add(DoubleStream.builder().add(start.x()).add(start.y()));
                }
                if (kept) {
                    Vec3 end = from.lerp(to, cuts[cut]);
                    runs.get(runs.size() - 1).add(end.x()).add(end.y());
                }
                joined = kept;
            }
        }
        return runs.stream().map(run -> run.build().toArray()).toList();
    }

    /** The shares of the way along {@code piece} at which it meets the boundary, with 0 and 1, in order. */
    private double[] cuts(LineSegment piece) {
        DoubleStream.Builder cuts = DoubleStream.builder().add(0).add(1);
        edges.query(new Envelope(piece.p0, piece.p1), edge -> {
            Coordinate crossing = piece.intersection((LineSegment) edge);
            if (crossing != null
                    && crossing.distance(piece.p0) > tolerance
                    && crossing.distance(piece.p1) > tolerance) {
                cuts.add(piece.segmentFraction(crossing));
            }
        });
        return cuts.build().sorted().distinct().toArray();
    }

    private boolean contains(Coordinate point) {
        Envelope near = new Envelope(point);
        near.expandBy(tolerance);
        List<?> nearby = edges.query(near);
        return area.locate(point) != Location.EXTERIOR
                || nearby.stream().anyMatch(edge -> ((LineSegment) edge).distance(point) <= tolerance);
    }

    private static Coordinate coordinate(Vec3 point) {
        return new Coordinate(point.x(), point.y());
    }
}
