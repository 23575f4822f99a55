package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.geometry.TriangleMesh;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
    private record Piece(Polygon polygon, @Nullable HeightRanges cleared) {}

    private WallMesher() {}

    static TriangleMesh mesh(WallSpec wall) {
        Set<Piece> pieces = new LinkedHashSet<>();
        wall.footprint().forEach(polygon -> pieces.add(new Piece(polygon, null)));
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
        List<Coordinate[]> edges = edgesOf(pieces);
        Crossings.requireFew(edges);
        List<PrismMesher.Cell> cells = new ArrayList<>();
        for (Polygon area : PlanShapes.areasBetween(edges, snap)) {
            HeightRanges solid = solidAt(area.getInteriorPoint().getCoordinate(), index, wall.height());
            if (!solid.ends().isEmpty()) {
                cells.add(new PrismMesher.Cell(area, solid));
            }
        }
        return PrismMesher.mesh(cells);
    }

    /** Each once, however often the path retraces it. */
    private static List<Coordinate[]> edgesOf(Set<Piece> pieces) {
        Set<LineSegment> edges = new LinkedHashSet<>();
        for (Piece piece : pieces) {
            Coordinate[] corners = piece.polygon.getCoordinates();
            for (int end = 1; end < corners.length; end++) {
                LineSegment edge = new LineSegment(corners[end - 1], corners[end]);
                edge.normalize();
                edges.add(edge);
            }
        }
        return edges.stream().map(edge -> new Coordinate[] {edge.p0, edge.p1}).toList();
    }

    private static HeightRanges solidAt(Coordinate point, STRtree index, double height) {
        boolean inWall = false;
        HeightRanges solid = HeightRanges.of(0, height);
        for (Object found : index.query(new Envelope(point))) {
            Piece piece = (Piece) found;
            if (SimplePointInAreaLocator.containsPointInPolygon(point, piece.polygon)) {
                inWall |= piece.cleared == null;
                solid = piece.cleared == null ? solid : solid.minus(piece.cleared);
            }
        }
        return inWall ? solid : HeightRanges.NONE;
    }

    private static Piece cutter(WallSpec wall, Opening opening) {
        PlanPath.Segment segment = wall.path().segment(opening.segment());
        PlanPoint through = segment.direction().left().times(wall.thickness() / 2 + OVERSHOOT);
        PlanPoint from = segment.at(opening.start());
        PlanPoint to = segment.at(opening.end());
        return new Piece(
                PlanShapes.polygon(
                        List.of(from.plus(through), from.minus(through), to.minus(through), to.plus(through)),
                        List.of()),
                HeightRanges.of(rounded(opening.sill(), wall), rounded(opening.head(), wall)));
    }

    /** So that 0.9 + 1.2 meets 2.1, and an opening that reaches the top leaves nothing over it. */
    private static double rounded(double height, WallSpec wall) {
        return Math.abs(height - wall.height()) < SNAP
                ? wall.height()
                : Math.rint(height * HEIGHTS_PER_METRE) / HEIGHTS_PER_METRE + 0.0;
    }
}
