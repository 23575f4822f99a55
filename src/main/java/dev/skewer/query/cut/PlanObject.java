package dev.skewer.query.cut;

import dev.skewer.geometry.Box;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.SolidKind;
import dev.skewer.query.contours.Section;
import dev.skewer.query.contours.Wireframe;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Polygon;

/** All that a plan keeps of an object while it is being drawn. There may be millions. */
record PlanObject(
        Shape shape, Transform worldFromLocal, double top, boolean isCut, boolean isOpaque, boolean isAngular) {
    private static final TriangleMesh BOX = new Box(Vec3.ONE).triangles();
    private static final TriangleMesh RAMP = new Ramp(Vec3.ONE).triangles();

    /** Its triangles, which objects share. */
    record Surface(TriangleMesh mesh, Transform worldFromMesh) {
        /** The world's Y in the mesh's space. */
        Vec3 up() {
            Vec3 x = worldFromMesh.transposed(Vec3.X).normalized();
            Vec3 up = worldFromMesh.transposed(Vec3.Z).normalized().cross(x).normalized();
            return worldFromMesh.direction(up).y() < 0 ? up.negated() : up;
        }
    }

    boolean isConvex() {
        return shape instanceof Solid;
    }

    Surface surface() {
        if (!(shape instanceof Solid solid)) {
            return new Surface(shape.triangles(), worldFromLocal);
        }
        Transform world = worldFromUnit(solid);
        return switch (SolidKind.of(solid)) {
            case BOX -> new Surface(BOX, world);
            case RAMP -> new Surface(RAMP, world);
            case CYLINDER -> new Surface(RoundSolids.cylinder(world), world);
            case SPHERE -> {
                // With its pole towards the viewer, its equator is its outline.
                TriangleMesh mesh = RoundSolids.sphere(world);
                yield new Surface(mesh, world.times(RoundSolids.poleTo(new Surface(mesh, world).up())));
            }
        };
    }

    /** The areas of the plane at {@code y} that lie inside it, as {@link Areas} holds them. */
    List<List<double[]>> cutAt(double y) {
        List<List<double[]>> areas = new ArrayList<>();
        for (Polygon polygon : polygonsAt(y)) {
            List<double[]> rings = Areas.ringsOf(polygon);
            if (!rings.isEmpty()) {
                areas.add(rings);
            }
        }
        return List.copyOf(areas);
    }

    private List<Polygon> polygonsAt(double y) {
        if (!isCut) {
            return List.of();
        }
        if (!(shape instanceof Solid solid)) {
            return Section.enclosed(shape.triangles(), worldFromLocal, y);
        }
        return switch (SolidKind.of(solid)) {
            case BOX, RAMP -> Section.polygons(solid, worldFromLocal, y);
            case CYLINDER -> RoundSolids.cutCylinder(worldFromUnit(solid), y);
            case SPHERE -> RoundSolids.cutSphere(worldFromUnit(solid), y);
        };
    }

    /** The edges under the cut that may show from above, as pairs of points in the world. */
    List<Vec3> edgesBelow(double y) {
        Surface surface = surface();
        List<Vec3> ends = new ArrayList<>(Wireframe.of(surface.mesh).seenAlong(surface.up(), isConvex(), isAngular));
        ends.replaceAll(surface.worldFromMesh::point);
        return Section.linesBelow(ends, y);
    }

    /** All that it covers, seen from above. */
    List<List<double[]>> footprint() {
        Surface surface = surface();
        TriangleMesh mesh = surface.mesh;
        Transform world = surface.worldFromMesh;
        Areas areas = new Areas();
        if (isConvex()) {
            RoundSolids.hullOf(IntStream.range(0, mesh.vertexCount())
                            .mapToObj(mesh::vertex)
                            .map(world::point)
                            .toList())
                    .forEach(areas::add);
            return areas.union();
        }
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            RoundSolids.hullOf(List.of(
                            world.point(mesh.corner(triangle, 0)),
                            world.point(mesh.corner(triangle, 1)),
                            world.point(mesh.corner(triangle, 2))))
                    .forEach(areas::add);
        }
        return areas.union();
    }

    private Transform worldFromUnit(Solid solid) {
        return worldFromLocal.times(Transform.scaling(solid.size()));
    }
}
