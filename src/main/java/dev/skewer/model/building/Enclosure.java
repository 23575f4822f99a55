package dev.skewer.model.building;

import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Finds the closed outline round a point, and shapes a slab to it. */
public final class Enclosure {
    private static final double FIRST_WINDOW = 8;
    private static final double WIDEST_WINDOW = 40_000;

    /** Cracks and slivers narrower than twice this are removed. */
    private static final double SLIVER = 1e-4;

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

    /** {@code room} with each edge that lies on a wall's face moved across that wall, as its shift says. */
    public static Geometry reachingInto(Polygon room, List<WallShift> walls) {
        List<PlanPoint> corners = new FollowingOutlines(walls)
                .ring(PlanShapes.cornersOf(room.getExteriorRing())).stream()
                        .map(FollowingOutlines.Corner::at)
                        .toList();
        return corners.stream().distinct().count() < 3
                ? room
                : closedUnion(List.of(room, GeometryFixer.fix(PlanShapes.polygon(corners, List.of()))));
    }

    /** {@code room} with the slits closed that partitions up to {@code thickness} leave in it. */
    public static Geometry acrossPartitions(Polygon room, double thickness) {
        return grown(grown(room, thickness), -thickness);
    }

    /** All that the pieces cover, without the cracks that rounding leaves between them, and with round numbers. */
    public static Geometry closedUnion(List<? extends Geometry> pieces) {
        return tidied(grown(
                OverlayNGRobust.union(
                        pieces.stream().map(piece -> grown(piece, SLIVER)).toList()),
                -SLIVER));
    }

    public static Geometry tidied(Geometry area) {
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
        Geometry free = PlanShapes.minus(area, taken);
        return PlanShapes.polygonsOf(tidied(grown(grown(free, -SLIVER), SLIVER))).stream()
                .filter(part -> part.intersects(PlanShapes.pointAt(point)))
                .findFirst();
    }

    public static Geometry grown(Geometry area, double distance) {
        return BufferOp.bufferOp(
                area, distance, new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 20));
    }
}
