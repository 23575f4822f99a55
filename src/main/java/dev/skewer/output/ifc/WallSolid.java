package dev.skewer.output.ifc;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.Form;
import dev.skewer.model.building.Enclosure;
import dev.skewer.model.building.Overhead;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.planar.Slope;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** A wall before its openings are cut, as architects' programs have it: its footprint, extruded and clipped from above. */
final class WallSolid {
    /** What is cut away reaches this far beyond where it must, so that rounding leaves no skin standing. */
    static final double OVERSHOOT = 5e-4;

    /** Under a slope the extrusion is this much too high, so that no plane just grazes its top. */
    private static final double SPARE = 0.1;

    private final Form.Wall wall;
    private final Transform spaceFromWall;
    private final Extrusions extrusions;
    private final Geometry footprint;

    WallSolid(Form.Wall wall, Transform spaceFromWall, Extrusions extrusions) {
        this.wall = wall;
        this.spaceFromWall = spaceFromWall;
        this.extrusions = extrusions;
        this.footprint = Enclosure.closedUnion(wall.footprint()).norm();
    }

    List<ShapeItem> items() {
        List<Overhead> tops = tops();
        boolean level = tops.stream().allMatch(top -> top.slope().isLevel());
        double height = wall.surface().bounds().max().y() + (level ? 0 : SPARE);
        List<ShapeItem> items = new ArrayList<>();
        for (Polygon piece : PlanShapes.polygonsOf(footprint)) {
            ShapeItem solid = extrusions.prism(piece, 0, height, spaceFromWall);
            Set<Slope> done = new HashSet<>();
            for (Overhead top : tops) {
                if (!done.contains(top.slope()) && dipsBelow(top, height)) {
                    solid = clipped(solid, top, done);
                }
            }
            items.add(solid);
        }
        return items;
    }

    /** The parts of the footprint under each roof face or floor, and those that keep the wall's own height. */
    private List<Overhead> tops() {
        List<Overhead> overhead = wall.fit().overhead();
        Geometry open = PlanShapes.minus(
                footprint, overhead.stream().map(Overhead::area).toList());
        return Stream.concat(
                        overhead.stream()
                                .flatMap(above -> under(above.slope(), PlanShapes.common(above.area(), footprint))),
                        under(Slope.level(wall.spec().height()), open))
                .toList();
    }

    private static Stream<Overhead> under(Slope slope, Geometry area) {
        return PlanShapes.polygonsOf(area.norm()).stream()
                .filter(part -> !isSliver(part))
                .map(part -> new Overhead(part, slope));
    }

    private static boolean isSliver(Geometry area) {
        return area.getArea() <= Extrusions.PRECISION * area.getLength();
    }

    private static boolean dipsBelow(Overhead top, double height) {
        return Stream.of(top.area().getCoordinates())
                .anyMatch(corner -> top.slope().at(PlanShapes.point(corner)) < height - Extrusions.PRECISION);
    }

    /** A plane that all of the wall lies under needs no boundary, and is then {@code done} with. */
    private ShapeItem clipped(ShapeItem solid, Overhead top, Set<Slope> done) {
        PlanPoint near = PlanShapes.point(top.area().getCoordinate());
        TriangleMesh surface = wall.surface();
        if (IntStream.range(0, surface.vertexCount())
                .mapToObj(surface::vertex)
                .allMatch(vertex -> vertex.y() < top.slope().at(PlanPoint.of(vertex)) + Extrusions.PRECISION)) {
            done.add(top.slope());
            return extrusions.clipped(solid, top.slope(), null, near, spaceFromWall);
        }
        ShapeItem rest = solid;
        for (Polygon part : withoutHoles(top.area()).toList()) {
            Geometry grown = Enclosure.grown(Enclosure.tidied(part), OVERSHOOT / Frames.stretchOf(spaceFromWall));
            for (Polygon boundary : PlanShapes.polygonsOf(grown)) {
                rest = extrusions.clipped(rest, top.slope(), boundary.getExteriorRing(), near, spaceFromWall);
            }
        }
        return rest;
    }

    /** A half space's boundary has no holes. One with nothing of the wall in it is filled, and any other is cut through. */
    private Stream<Polygon> withoutHoles(Polygon area) {
        Polygon hole = PlanShapes.holesOf(area)
                .map(PlanShapes.FACTORY::createPolygon)
                .filter(inside -> !isSliver(PlanShapes.common(inside, footprint)))
                .findFirst()
                .orElse(null);
        if (hole == null) {
            return Stream.of(PlanShapes.FACTORY.createPolygon(area.getExteriorRing()));
        }
        Envelope all = area.getEnvelopeInternal();
        double middle = hole.getInteriorPoint().getX();
        return Stream.of(all.getMinX() - 1, all.getMaxX() + 1)
                .map(side ->
                        PlanShapes.FACTORY.toGeometry(new Envelope(side, middle, all.getMinY() - 1, all.getMaxY() + 1)))
                .flatMap(half -> PlanShapes.polygonsOf(PlanShapes.common(area, half)).stream())
                .flatMap(this::withoutHoles);
    }
}
