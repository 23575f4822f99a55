package dev.skewer.model.building;

import dev.skewer.base.UserError;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.Intervals;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** A polygon with holes, from y = 0 up: a floor, a ceiling, or any raised outline. */
public record SlabSpec(List<PlanPoint> outline, List<List<PlanPoint>> holes, double height) {
    /** A polygon that does not cross itself. */
    public static final FieldType<List<PlanPoint>> OUTLINE = new FieldType.Plain<>("outline");

    public static final FieldType<List<List<PlanPoint>>> HOLES = new FieldType.Plain<>("holes");

    public static final Schema<SlabSpec> SCHEMA = new Schema<>(
            SlabSpec.class,
            Field.of("outline", "", OUTLINE, SlabSpec::outline),
            Field.of("holes", "", HOLES, SlabSpec::holes).orElse(List.of()),
            Field.of("height", "Height", FieldType.LENGTH, SlabSpec::height));

    private static final double TOUCHING = 1e-9;

    public SlabSpec {
        outline = List.copyOf(outline);
        holes = holes.stream().<List<PlanPoint>>map(List::copyOf).toList();
        if (Stream.concat(Stream.of(outline), holes.stream())
                .anyMatch(ring -> ring.stream().distinct().limit(3).count() < 3)) {
            throw new UserError("an outline or a hole needs at least three different corners");
        }
        if (!(height > 0)) {
            throw new UserError("a slab's height must be greater than 0");
        }
        requireValid(PlanShapes.polygon(outline, List.of()), "the outline crosses or touches itself");
        if (!holes.isEmpty()) {
            requireValid(
                    PlanShapes.polygon(outline, holes),
                    "a hole crosses itself, another hole or the outline, or lies outside,");
        }
    }

    /** Refuses corners that bound no area, or cross themselves. */
    public static List<PlanPoint> checkedOutline(List<PlanPoint> corners) {
        return new SlabSpec(corners, List.of(), 1).outline;
    }

    public static SlabSpec of(Polygon polygon, double height) {
        return new SlabSpec(
                PlanShapes.cornersOf(polygon.getExteriorRing()),
                PlanShapes.holesOf(polygon).map(PlanShapes::cornersOf).toList(),
                height);
    }

    public Polygon polygon() {
        return PlanShapes.polygon(outline, holes);
    }

    /** What is left of its polygon without {@code voids}. */
    public List<Polygon> without(List<Polygon> voids) {
        return PlanShapes.polygonsOf(PlanShapes.minus(polygon(), voids));
    }

    public TriangleMesh toMesh(List<Polygon> voids) {
        return PrismMesher.mesh(without(voids).stream()
                .flatMap(SlabSpec::areas)
                .map(area -> new PrismMesher.Cell(area, Intervals.of(0, height)))
                .toList());
    }

    /** The polygon, with a corner wherever a hole touches an edge, so that the faces meet there. */
    private static Stream<Polygon> areas(Polygon whole) {
        Geometry rings = whole.getBoundary();
        if (whole.getNumInteriorRing() == 0 || rings.isSimple()) {
            return Stream.of(whole);
        }
        List<Coordinate[]> lines = IntStream.range(0, rings.getNumGeometries())
                .mapToObj(ring -> rings.getGeometryN(ring).getCoordinates())
                .toList();
        PreparedGeometry inside = PreparedGeometryFactory.prepare(whole);
        return PlanShapes.areasBetween(lines, TOUCHING).stream()
                .filter(area -> inside.contains(area.getInteriorPoint()));
    }

    private static void requireValid(Polygon polygon, String fault) {
        TopologyValidationError error = new IsValidOp(polygon).getValidationError();
        if (error != null) {
            throw new UserError(
                    fault + " at (" + (float) error.getCoordinate().x + ", " + (float) error.getCoordinate().y + ")");
        }
    }
}
