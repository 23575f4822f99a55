package dev.skewer.query.routes;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Occurrences;
import dev.skewer.model.Placed;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.picking.Item;
import dev.skewer.picking.Proximity;
import dev.skewer.query.ScenePicker;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** What there is to walk on, and which of it is indoors. */
final class Walkable {
    /** A structural slab may lie this far under the finished floor. */
    private static final double SCREED = 0.25;

    /** Half the widest slot that is stepped over, such as that under a wall between two rooms' floors. */
    static final double HALF_SLOT = 0.2;

    private static final double HALF_CRACK = 0.02;

    /** The least upward part of the normal of a face that counts as level. */
    private static final double LEVEL = 0.98;

    private Walkable() {}

    /** A level triangle that faces up. */
    record Face(List<Vec3> corners, double area) {
        Vec3 middle() {
            return corners.get(0).plus(corners.get(1)).plus(corners.get(2)).times(1.0 / 3);
        }
    }

    static List<Face> facesOf(Item<String> item) {
        TriangleMesh mesh = item.shape().triangles();
        double turn = Math.signum(item.worldFromLocal().determinant());
        List<Face> faces = new ArrayList<>();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vec3 a = item.worldFromLocal().point(mesh.corner(triangle, 0));
            Vec3 b = item.worldFromLocal().point(mesh.corner(triangle, 1));
            Vec3 c = item.worldFromLocal().point(mesh.corner(triangle, 2));
            Vec3 normal = b.minus(a).cross(c.minus(a)).times(turn);
            if (normal.y() > LEVEL * normal.length()) {
                faces.add(new Face(List.of(a, b, c), normal.y() / 2));
            }
        }
        return faces;
    }

    /** The floors at the height {@code y}, or up to {@code step} above it, without their holes. */
    static Geometry floorAt(double y, double step, ScenePicker picker) {
        Bounds band =
                PlanShapes.boundsOver(PlanShapes.envelopeOf(picker.bounds()), y - SCREED, y + step + Proximity.TOUCH);
        List<Geometry> pieces = floorFacesIn(band, picker)
                .map(face -> PlanShapes.hullOf(face.corners.stream()))
                .toList();
        return grown(grown(unionOf(pieces), HALF_SLOT), -HALF_SLOT);
    }

    /** The height of the highest floor that lies within {@code reach} of a point on the plan, and within {@code rise} of its height. */
    static OptionalDouble floorNear(Vec3 point, double reach, double rise, ScenePicker picker) {
        Point at = PlanShapes.pointAt(PlanPoint.of(point));
        return floorFacesIn(Bounds.around(point, new Vec3(reach, rise, reach).times(2)), picker)
                .filter(face -> PlanShapes.hullOf(face.corners.stream()).isWithinDistance(at, reach))
                .mapToDouble(face -> face.corners.get(0).y())
                .max();
    }

    private static Stream<Face> floorFacesIn(Bounds space, ScenePicker picker) {
        Hierarchy objects = picker.objects();
        List<Item<String>> floors = new ArrayList<>();
        picker.forEachNear(space, item -> {
            Placed placed = objects.get(item.key());
            if (placed.object().role().blocksRoutes()
                    && (placed.isFloorLike() || ifcClassOf(placed, objects).startsWith("IfcSlab"))) {
                floors.add(item);
            }
        });
        return floors.stream()
                .flatMap(item -> facesOf(item).stream())
                .filter(face -> face.middle().y() >= space.min().y()
                        && face.middle().y() <= space.max().y());
    }

    /** An element of several parts has the class, and they have none. */
    static String ifcClassOf(Placed placed, Hierarchy objects) {
        String own = IfcNotes.classOf(placed.object());
        String parent = placed.parent();
        return own.isEmpty() && parent != null
                ? IfcNotes.classOf(objects.get(parent).object())
                : own;
    }

    /** What the walls at the height {@code y} enclose, with their openings closed. */
    static Geometry indoorsAt(double y, ScenePicker picker) {
        List<Geometry> walls = new ArrayList<>();
        for (Placed wall : Occurrences.of(
                picker.objects(), one -> one.form().asWall().isPresent() || IfcNotes.isWall(one.object()))) {
            boolean built = wall.form().asWall().isPresent();
            for (Item<String> item :
                    picker.items(built ? Set.of(wall.id()) : picker.withDescendants(List.of(wall.id())))) {
                if (item.bounds().min().y() <= y && item.bounds().max().y() >= y) {
                    walls.addAll(built ? wall.footprint() : List.of(hullOf(item)));
                }
            }
        }
        return unionOf(
                PlanShapes.polygonsOf(unionOf(walls.stream()
                                .map(wall -> grown(wall, HALF_CRACK))
                                .toList()))
                        .stream()
                        .<Geometry>map(polygon -> PlanShapes.FACTORY.createPolygon(polygon.getExteriorRing()))
                        .toList());
    }

    private static Geometry hullOf(Item<String> item) {
        TriangleMesh mesh = item.shape().triangles();
        return PlanShapes.hullOf(IntStream.range(0, mesh.vertexCount())
                .mapToObj(vertex -> item.worldFromLocal().point(mesh.vertex(vertex))));
    }

    static Geometry unionOf(List<Geometry> pieces) {
        List<Geometry> areas =
                pieces.stream().filter(piece -> piece.getArea() > 0).toList();
        return areas.isEmpty() ? PlanShapes.FACTORY.createPolygon() : OverlayNGRobust.union(areas);
    }

    /** With sharp corners. */
    static Geometry grown(Geometry area, double margin) {
        return BufferOp.bufferOp(
                area, margin, new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 5));
    }
}
