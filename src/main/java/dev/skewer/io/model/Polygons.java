package dev.skewer.io.model;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import earcut4j.Earcut;
import java.util.List;

/** Cuts a face into triangles that keep its winding. */
final class Polygons {
    private Polygons() {}

    /** Three corner numbers for each triangle. A convex face becomes a fan from its first corner, as in other tools. */
    static int[] triangulate(Vec3[] corners) {
        Vec3 normal = Vec3.ZERO;
        for (int i = 2; i < corners.length; i++) {
            normal = normal.plus(doubleArea(corners, 0, i - 1, i));
        }
        if (isConvex(corners, normal)) {
            return fan(corners.length);
        }
        List<Integer> cut = Earcut.earcut(flattened(corners, normal.dominantAxis()));
        if (cut.isEmpty()) {
            return fan(corners.length);
        }
        int[] triangles = cut.stream().mapToInt(Integer::intValue).toArray();
        for (int i = 0; i < triangles.length; i += 3) {
            if (doubleArea(corners, triangles[i], triangles[i + 1], triangles[i + 2])
                            .dot(normal)
                    < 0) {
                triangles[i + 1] = cut.get(i + 2);
                triangles[i + 2] = cut.get(i + 1);
            }
        }
        return triangles;
    }

    private static Vec3 doubleArea(Vec3[] corners, int a, int b, int c) {
        return corners[b].minus(corners[a]).cross(corners[c].minus(corners[a]));
    }

    /** Repeated corners can hide a turn, so the fan's own triangles must all face the same way too. */
    private static boolean isConvex(Vec3[] corners, Vec3 normal) {
        int count = corners.length;
        for (int i = 0; i < count; i++) {
            int next = (i + 1) % count;
            if (doubleArea(corners, i, next, (i + 2) % count).dot(normal) < 0
                    || doubleArea(corners, 0, i, next).dot(normal) < 0) {
                return false;
            }
        }
        return true;
    }

    private static int[] fan(int corners) {
        int[] triangles = new int[3 * (corners - 2)];
        for (int i = 0; i < corners - 2; i++) {
            triangles[3 * i + 1] = i + 1;
            triangles[3 * i + 2] = i + 2;
        }
        return triangles;
    }

    private static double[] flattened(Vec3[] corners, Axis along) {
        double[] flat = new double[2 * corners.length];
        for (int i = 0; i < corners.length; i++) {
            Vec3 offset = corners[i].minus(corners[0]);
            flat[2 * i] = along == Axis.X ? offset.y() : offset.x();
            flat[2 * i + 1] = along == Axis.Z ? offset.y() : offset.z();
        }
        return flat;
    }
}
