package dev.skewer.formats.mesh;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import earcut4j.Earcut;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Cuts a face into triangles that keep its winding. */
public final class Polygons {
    /** How far a flat face's corners may lie off its plane, as a share of its size: text files round them. */
    private static final double FLAT = 1e-6;

    private Polygons() {}

    /** Three corner numbers for each triangle. A convex face becomes a fan from its first corner, as in other tools. */
    public static int[] triangulate(Vec3[] corners) {
        Vec3 normal = normalOf(corners, corners.length);
        if (isConvex(corners, normal)) {
            return fan(corners.length);
        }
        if (!isFlat(corners, normal)) {
            return bent(corners, normal);
        }
        List<Integer> cut = Earcut.earcut(flattened(corners, normal.dominantAxis()));
        return cut.isEmpty() ? fan(corners.length) : facing(normal, cut, corners);
    }

    /** The same for a face with holes, whose corners follow those of its outline and begin at {@code holes}. */
    public static int[] triangulate(Vec3[] corners, int[] holes) {
        Vec3 normal = normalOf(corners, holes[0]);
        return facing(normal, Earcut.earcut(flattened(corners, normal.dominantAxis()), holes, 2), corners);
    }

    private static Vec3 normalOf(Vec3[] corners, int count) {
        Vec3 normal = Vec3.ZERO;
        for (int i = 2; i < count; i++) {
            normal = normal.plus(doubleArea(corners, 0, i - 1, i));
        }
        return normal;
    }

    private static int[] facing(Vec3 normal, List<Integer> cut, Vec3[] corners) {
        int[] triangles = cut.stream().mapToInt(Integer::intValue).toArray();
        // All run the same way, and a sliver by itself cannot say which.
        double agreement = 0;
        for (int i = 0; i < triangles.length; i += 3) {
            agreement += doubleArea(corners, triangles[i], triangles[i + 1], triangles[i + 2])
                    .dot(normal);
        }
        for (int i = 0; agreement < 0 && i < triangles.length; i += 3) {
            triangles[i + 1] = cut.get(i + 2);
            triangles[i + 2] = cut.get(i + 1);
        }
        return triangles;
    }

    private static boolean isFlat(Vec3[] corners, Vec3 normal) {
        Vec3 unit = normal.normalized();
        double size = 0;
        double depth = 0;
        for (Vec3 corner : corners) {
            size = Math.max(size, corner.distanceTo(corners[0]));
            depth = Math.max(depth, Math.abs(corner.minus(corners[0]).dot(unit)));
        }
        return depth <= FLAT * size;
    }

    /**
     * Cuts a face that is not flat as it looks along its normal. Earcut drops corners that line up in that view, and
     * triangles where the outline crosses itself, but here each has area, and the mesh would be left with a hole.
     */
    private static int[] bent(Vec3[] corners, Vec3 normal) {
        List<Integer> cut = new ArrayList<>(Earcut.earcut(seenAlong(normal, corners)));
        int[] kept =
                cut.stream().mapToInt(Integer::intValue).distinct().sorted().toArray();
        if (cut.size() != 3 * (kept.length - 2)) {
            return fan(corners.length);
        }
        for (int i = 0; i < cut.size(); i += 3) {
            int a = cut.get(i);
            int b = cut.get(i + 1);
            int c = cut.get(i + 2);
            // Corners that come round in the outline's order have its winding.
            if (Math.floorMod(b - a, corners.length) > Math.floorMod(c - a, corners.length)) {
                Collections.swap(cut, i + 1, i + 2);
            }
        }
        for (int i = 0; i < kept.length; i++) {
            int from = kept[i];
            Vec3[] dropped = new Vec3[Math.floorMod(kept[(i + 1) % kept.length] - from, corners.length) + 1];
            if (dropped.length > 2) {
                Arrays.setAll(dropped, step -> corners[(from + step) % corners.length]);
                Arrays.stream(triangulate(dropped)).forEach(step -> cut.add((from + step) % corners.length));
            }
        }
        return cut.stream().mapToInt(Integer::intValue).toArray();
    }

    private static double[] seenAlong(Vec3 normal, Vec3[] corners) {
        Vec3 across =
                normal.cross(normal.dominantAxis() == Axis.X ? Vec3.Y : Vec3.X).normalized();
        Vec3 up = normal.cross(across).normalized();
        double[] flat = new double[2 * corners.length];
        for (int i = 0; i < corners.length; i++) {
            Vec3 offset = corners[i].minus(corners[0]);
            flat[2 * i] = offset.dot(across);
            flat[2 * i + 1] = offset.dot(up);
        }
        return flat;
    }

    private static Vec3 doubleArea(Vec3[] corners, int a, int b, int c) {
        return corners[b].minus(corners[a]).cross(corners[c].minus(corners[a]));
    }

    /** Repeated corners can hide a turn, so the fan's own triangles must all face the same way too. */
    public static boolean isConvex(Vec3[] corners, Vec3 normal) {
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
