package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.planar.Intervals;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.planar.Slope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;

/** Splits a wall's footprint along every edge of its pieces and openings, so that each cell is solid at one set of heights. */
final class WallMesher {
    /** Points closer than this are one, which closes the slivers that rounding leaves between edges that coincide. */
    private static final double SNAP = 1e-8;

    /** An opening reaches this far past both faces, so that it leaves no skin. */
    private static final double OVERSHOOT = 5e-7;

    private static final double HEIGHTS_PER_METRE = 1e9;

    /** A polygon that is solid, or with {@code cleared} one that an opening removes at those heights. */
    private record Piece(Polygon polygon, @Nullable Intervals cleared) {}

    private WallMesher() {}

    static TriangleMesh mesh(WallSpec wall, WallFit fit) {
        Set<Piece> pieces = new LinkedHashSet<>();
        wall.footprint(fit).forEach(polygon -> pieces.add(new Piece(polygon, null)));
        wall.openings().forEach(opening -> pieces.add(cutter(wall, opening)));
        STRtree index = new STRtree();
        pieces.forEach(piece -> index.insert(piece.polygon.getEnvelopeInternal(), piece));
        double farthest = wall.path().corners().stream()
                .mapToDouble(PlanPoint::length)
                .max()
                .orElse(0);

        double snap = Math.max(SNAP, 32 * Math.ulp(farthest));
        if (Math.min(wall.thickness(), wall.path().length()) < 4 * snap) {
            throw new UserError("a wall there must be at least " + (float) (4 * snap) + " m thick and long");
        }
        List<Coordinate[]> edges = edgesOf(pieces, fit.overhead());
        Crossings.requireFew(edges);
        List<PrismMesher.Cell> cells = new ArrayList<>();
        for (Polygon area : PlanShapes.areasBetween(edges, snap)) {
            Coordinate inside = area.getInteriorPoint().getCoordinate();
            PlanPoint point = PlanShapes.point(inside);
            Slope top = fit.overhead().stream()
                    .filter(above -> SimplePointInAreaLocator.containsPointInPolygon(inside, above.area()))
                    .map(Overhead::slope)
                    .min(Comparator.comparingDouble(slope -> slope.at(point)))
                    .orElse(Slope.level(wall.height()));
            List<Slope> levels = solidAt(inside, index, top.at(point)).ends().stream()
                    .map(y -> y == top.at(point) ? top : Slope.level(y))
                    .toList();
            if (!levels.isEmpty()) {
                cells.add(new PrismMesher.Cell(area, levels));
            }
        }
        return PrismMesher.mesh(cells);
    }

    /** Each once, however often the path retraces it. */
    private static List<Coordinate[]> edgesOf(Set<Piece> pieces, List<Overhead> overhead) {
        Set<LineSegment> edges = new LinkedHashSet<>();
        for (Piece piece : pieces) {
            Stream.concat(PlanShapes.edgesOf(piece.polygon), creases(piece, overhead))
                    .forEach(ends -> {
                        LineSegment edge = new LineSegment(ends[0], ends[1]);
                        edge.normalize();
                        edges.add(edge);
                    });
        }
        return edges.stream().map(edge -> new Coordinate[] {edge.p0, edge.p1}).toList();
    }

    /** The lines across a piece at which its top passes to another plane, or through one of its level faces. */
    private static Stream<Coordinate[]> creases(Piece piece, List<Overhead> overhead) {
        Envelope envelope = piece.polygon.getEnvelopeInternal();
        List<Overhead> near = overhead.stream()
                .filter(above -> above.area().getEnvelopeInternal().intersects(envelope))
                .toList();
        List<Double> levels = piece.cleared != null
                ? piece.cleared.ends()
                : Stream.concat(
                                Stream.of(0.0),
                                near.stream()
                                        .map(Overhead::slope)
                                        .filter(Slope::isLevel)
                                        .map(Slope::y))
                        .toList();
        return near.stream()
                .flatMap(above -> Stream.concat(
                        PlanShapes.edgesOf(above.area()).filter(edge -> envelope.intersects(edge[0], edge[1])),
                        levels.stream().flatMap(y -> contour(piece.polygon, above.slope(), y).stream())));
    }

    /** Where a slope is at the height {@code y} over a polygon, as a line that reaches right across it. */
    private static Optional<Coordinate[]> contour(Polygon polygon, Slope slope, double y) {
        List<PlanPoint> crossings = new ArrayList<>();
        PlanShapes.edgesOf(polygon).forEach(edge -> {
            PlanPoint from = PlanShapes.point(edge[0]);
            PlanPoint to = PlanShapes.point(edge[1]);
            double first = slope.at(from) - y;
            double last = slope.at(to) - y;
            if ((first < 0) != (last < 0)) {
                crossings.add(from.plus(to.minus(from).times(first / (first - last))));
            }
        });
        crossings.sort(Comparator.comparingDouble(slope.gradient().left()::dot));
        return crossings.isEmpty()
                ? Optional.empty()
                : Optional.of(new Coordinate[] {
                    PlanShapes.coordinate(crossings.get(0)), PlanShapes.coordinate(crossings.get(crossings.size() - 1))
                });
    }

    private static Intervals solidAt(Coordinate point, STRtree index, double height) {
        boolean inWall = false;
        Intervals solid = Intervals.of(0, height);
        for (Piece piece :
                PlanShapes.query(index, new Envelope(point), Piece.class).toList()) {
            if (SimplePointInAreaLocator.containsPointInPolygon(point, piece.polygon)) {
                inWall |= piece.cleared == null;
                solid = piece.cleared == null ? solid : solid.minus(piece.cleared);
            }
        }
        return inWall ? solid : Intervals.NONE;
    }

    private static Piece cutter(WallSpec wall, Opening opening) {
        return new Piece(
                wall.cleared(opening, OVERSHOOT),
                Intervals.of(rounded(opening.sill(), wall), rounded(opening.head(), wall)));
    }

    /** So that 0.9 + 1.2 meets 2.1, and an opening that reaches the top leaves nothing over it. */
    private static double rounded(double height, WallSpec wall) {
        return Math.abs(height - wall.height()) < SNAP
                ? wall.height()
                : Math.rint(height * HEIGHTS_PER_METRE) / HEIGHTS_PER_METRE + 0.0;
    }
}
