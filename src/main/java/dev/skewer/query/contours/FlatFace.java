package dev.skewer.query.contours;

import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The triangles of a mesh that lie in one plane and face one way.
 *
 * @param normal outward, in the world
 */
public record FlatFace(Vec3 normal, double area, List<Integer> triangles) {
    /** Normals are told apart to a thousandth, and planes to a millimetre. */
    private static final double STEPS = 1000;

    private record Key(Vec3 normal, long offset) {}

    public static List<FlatFace> of(TriangleMesh mesh, Transform worldFromLocal) {
        Map<Key, List<Integer>> planes = new LinkedHashMap<>();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Vec3 normal = span(mesh, worldFromLocal, triangle).normalized();
            Vec3 offset = worldFromLocal.direction(
                    mesh.corner(triangle, 0).minus(mesh.bounds().center()));
            if (normal.length() > 0) {
                Key key = new Key(
                        normal.map(coordinate -> Math.round(STEPS * coordinate)),
                        Math.round(STEPS * offset.dot(normal)));
                planes.computeIfAbsent(key, unused -> new ArrayList<>()).add(triangle);
            }
        }
        double outward = Math.signum(worldFromLocal.determinant());
        return planes.values().stream()
                .map(triangles -> {
                    Vec3 sum = triangles.stream()
                            .map(triangle -> span(mesh, worldFromLocal, triangle))
                            .reduce(Vec3.ZERO, Vec3::plus);
                    return new FlatFace(sum.normalized().times(outward), sum.length() / 2, triangles);
                })
                .toList();
    }

    private static Vec3 span(TriangleMesh mesh, Transform worldFromLocal, int triangle) {
        Vec3 first = mesh.corner(triangle, 0);
        return worldFromLocal
                .direction(mesh.corner(triangle, 1).minus(first))
                .cross(worldFromLocal.direction(mesh.corner(triangle, 2).minus(first)));
    }
}
