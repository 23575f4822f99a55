package dev.skewer.ui.viewport.meshing;

import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.SolidKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Merges many shapes, each in its object's colour, into one mesh. */
public final class ShapeMesher {
    private static final double SMOOTH_COSINE = Math.cos(Math.toRadians(35));
    private static final Map<SolidKind, Template> TEMPLATES = new ConcurrentHashMap<>();

    /** A solid of size 1, with the smoothing group of each triangle. */
    private record Template(TriangleMesh mesh, List<Integer> smoothing) {}

    private ShapeMesher() {}

    public static int triangleCount(Shape shape) {
        return (shape instanceof Solid solid ? template(solid).mesh : shape.triangles()).triangleCount();
    }

    /** Solids of a kind share one tessellation, and are shaded smoothly where curved. Any other shape is shaded flat. */
    static void addFaces(FxMeshBuilder into, Drawable drawable) {
        Placed placed = drawable.placed();
        if (drawable.shape() instanceof Solid solid) {
            Template template = template(solid);
            addFaces(into, drawable, template.mesh, worldFromUnit(placed, solid), template.smoothing::get);
        } else {
            addFaces(into, drawable, drawable.shape().triangles(), placed.worldFromLocal(), triangle -> 0);
        }
    }

    /** Adds some of a mesh's triangles, shaded flat. */
    static void addTriangles(FxMeshBuilder into, Drawable drawable, TriangleMesh mesh, List<Integer> triangles) {
        Transform world = drawable.placed().worldFromLocal();
        int swatch = into.swatch(drawable.color());
        int second = world.determinant() < 0 ? 2 : 1;
        for (int triangle : triangles) {
            into.triangle(
                    into.point(world.point(mesh.corner(triangle, 0))),
                    into.point(world.point(mesh.corner(triangle, second))),
                    into.point(world.point(mesh.corner(triangle, 3 - second))),
                    swatch,
                    0);
        }
    }

    private static void addFaces(
            FxMeshBuilder into,
            Drawable drawable,
            TriangleMesh mesh,
            Transform worldFromMesh,
            IntUnaryOperator smoothing) {
        int swatch = into.swatch(drawable.color());
        int first = into.point(worldFromMesh.point(mesh.vertex(0)));
        for (int vertex = 1; vertex < mesh.vertexCount(); vertex++) {
            into.point(worldFromMesh.point(mesh.vertex(vertex)));
        }
        // A mirror turns triangles inside out; swapping two corners turns them back.
        int second = drawable.placed().worldFromLocal().determinant() < 0 ? 2 : 1;
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            into.triangle(
                    first + mesh.index(triangle, 0),
                    first + mesh.index(triangle, second),
                    first + mesh.index(triangle, 3 - second),
                    swatch,
                    smoothing.applyAsInt(triangle));
        }
    }

    static Transform worldFromUnit(Placed placed, Solid solid) {
        return placed.worldFromLocal().times(Transform.scaling(solid.size()));
    }

    private static Template template(Solid solid) {
        return TEMPLATES.computeIfAbsent(SolidKind.of(solid), kind -> {
            TriangleMesh mesh = solid.withSize(Vec3.ONE).triangles();
            List<Vec3> normals = IntStream.range(0, mesh.triangleCount())
                    .mapToObj(triangle -> mesh.normal(triangle).plus(Vec3.ZERO))
                    .toList();
            return new Template(mesh, smoothingGroups(normals));
        });
    }

    /** One bit for each smooth region: on a convex solid, triangles whose normals are joined by small steps. */
    private static List<Integer> smoothingGroups(List<Vec3> normals) {
        int[] groups = new int[normals.size()];
        int bit = 1;
        for (int seed = 0; seed < groups.length; seed++) {
            if (groups[seed] != 0) {
                continue;
            }
            Deque<Integer> reached = new ArrayDeque<>(List.of(seed));
            while (!reached.isEmpty()) {
                Vec3 normal = normals.get(reached.pop());
                for (int other = 0; other < groups.length; other++) {
                    if (groups[other] == 0 && normals.get(other).dot(normal) > SMOOTH_COSINE) {
                        groups[other] = bit;
                        reached.push(other);
                    }
                }
            }
            bit <<= 1;
        }
        return IntStream.of(groups).boxed().toList();
    }
}
