package dev.skewer.model.building;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Finds the closed outline round a point, and shapes a slab to it. */
public final class Enclosure {
    private static final double FIRST_WINDOW = 8;
    private static final double WIDEST_WINDOW = 40_000;

    /** Cracks and slivers narrower than twice this are removed. */
    private static final double SLIVER = 1e-4;

    /** A corner that turns by a smaller sine than this needs no mitre. */
    private static final double STRAIGHT = 1e-3;

    private static final double STEPS_PER_METRE = 1e6;

    private Enclosure() {}

    /**
     * The smallest area round {@code point} that lines bound. The search starts near it, so a large drawing costs little.
     *
     * @param tolerance the widest gap between lines that still counts as closed
     */
    public static Optional<Polygon> around(
            PlanPoint point, Function<Envelope, List<Coordinate[]>> linesIn, double tolerance) {
        Coordinate at = PlanShapes.coordinate(point);
        List<Polygon> areas = List.of();
        int lineCount = 0;
        for (double reach = FIRST_WINDOW; reach < WIDEST_WINDOW; reach *= 4) {
            Envelope window = new Envelope(at);
            window.expandBy(reach);
            List<Coordinate[]> lines = linesIn.apply(window);
            areas = lines.size() == lineCount ? areas : PlanShapes.areasBetween(lines, tolerance);
            lineCount = lines.size();
            Optional<Polygon> found = areas.stream()
                    .filter(area -> window.covers(area.getEnvelopeInternal())
                            && area.intersects(PlanShapes.FACTORY.createPoint(at)))
                    .findFirst();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** {@code room} with each edge moved outwards by the distance that {@code reachAt} gives for a point just beyond it. */
    public static Geometry reachingInto(Polygon room, ToDoubleFunction<Coordinate> reachAt) {
        PlanPath outline = new PlanPath(PlanShapes.cornersOf(room.getExteriorRing()), true);
        double outwards = outline.signedArea() > 0 ? -1 : 1;
        List<PlanPoint> shifts = IntStream.range(0, outline.segmentCount())
                .mapToObj(outline::segment)
                .map(edge -> {
                    PlanPoint normal = edge.direction().left().times(outwards);
                    return normal.times(reachAt.applyAsDouble(
                            PlanShapes.coordinate(edge.at(edge.length() / 2).plus(normal.times(SLIVER)))));
                })
                .toList();
        List<Geometry> parts = new ArrayList<>(List.of(room));
        for (int number = 0; number < shifts.size(); number++) {
            PlanPath.Segment edge = outline.segment(number);
            PlanPoint shift = shifts.get(number);
            PlanPoint nextShift = shifts.get((number + 1) % shifts.size());
            parts.add(hull(
                    edge.from(), edge.to(), edge.from().plus(shift), edge.to().plus(shift)));
            PlanPoint nextNormal =
                    outline.segment(number + 1).direction().left().times(outwards);
            double sine = edge.direction().dot(nextNormal);
            if (sine > STRAIGHT) {
                PlanPoint mitre =
                        shift.plus(edge.direction().times((nextShift.length() - shift.dot(nextNormal)) / sine));
                parts.add(hull(
                        edge.to(),
                        edge.to().plus(shift),
                        edge.to().plus(mitre),
                        edge.to().plus(nextShift)));
            }
        }
        return grown(
                OverlayNGRobust.union(
                        parts.stream().map(part -> grown(part, SLIVER)).toList()),
                -SLIVER);
    }

    private static Geometry hull(PlanPoint... points) {
        Geometry hull = PlanShapes.FACTORY
                .createMultiPointFromCoords(
                        Stream.of(points).map(PlanShapes::coordinate).toArray(Coordinate[]::new))
                .convexHull();
        return hull.getArea() > SLIVER * SLIVER ? hull : PlanShapes.FACTORY.createPolygon();
    }

    /** {@code room} with the slits closed that partitions up to {@code thickness} leave in it. */
    public static Geometry acrossPartitions(Polygon room, double thickness) {
        return grown(grown(room, thickness), -thickness);
    }

    /** All that the pieces cover, without the cracks that rounding leaves between them, and with round numbers. */
    public static Geometry closedUnion(List<Polygon> pieces) {
        return tidied(grown(
                OverlayNGRobust.union(
                        pieces.stream().map(piece -> grown(piece, SLIVER)).toList()),
                -SLIVER));
    }

    private static Geometry tidied(Geometry area) {
        Geometry tidy = DouglasPeuckerSimplifier.simplify(area, SLIVER / 10);
        for (Coordinate corner : tidy.getCoordinates()) {
            corner.setX(Math.rint(corner.x * STEPS_PER_METRE) / STEPS_PER_METRE + 0.0);
            corner.setY(Math.rint(corner.y * STEPS_PER_METRE) / STEPS_PER_METRE + 0.0);
        }
        tidy.geometryChanged();
        return tidy;
    }

    /** The part of {@code area} round {@code point} that none of {@code taken} covers, with round numbers and no needless corner. */
    public static Optional<Polygon> freePart(Geometry area, List<Polygon> taken, PlanPoint point) {
        Geometry free = area;
        for (Polygon other : taken) {
            free = OverlayNGRobust.overlay(free, other, OverlayNG.DIFFERENCE);
        }
        return PlanShapes.polygonsOf(tidied(grown(grown(free, -SLIVER), SLIVER))).stream()
                .filter(part -> part.intersects(PlanShapes.pointAt(point)))
                .findFirst();
    }

    private static Geometry grown(Geometry area, double distance) {
        return BufferOp.bufferOp(
                area, distance, new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 20));
    }
}
