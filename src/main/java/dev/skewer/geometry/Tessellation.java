package dev.skewer.geometry;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The solids as triangles, in a box of size one. */
final class Tessellation {
    private static final int SPHERE_MERIDIANS = 24;
    private static final int SPHERE_BANDS = 16;
    private static final int CYLINDER_SIDES = 32;

    static final Tessellation BOX = box();
    static final Tessellation RAMP = ramp();
    static final Tessellation SPHERE = sphere();
    static final Tessellation CYLINDER = lathe(CYLINDER_SIDES, new double[] {0.5, 0.5}, new double[] {0.5, -0.5});

    private final double[] positions;
    private final int[] indices;

    private Tessellation(double[] positions, int[] indices) {
        this.positions = positions;
        this.indices = indices;
    }

    TriangleMesh sized(Vec3 size) {
        double[] factors = {size.x(), size.y(), size.z()};
        double[] scaled = new double[positions.length];
        Arrays.setAll(scaled, i -> positions[i] * factors[i % 3]);
        return new TriangleMesh(scaled, indices);
    }

    /** Vertices are numbered as {@link Bounds#corners}. */
    private static Tessellation box() {
        return ofCorners(
                8, new int[][] {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}});
    }

    /** A box without its last two corners, those at +Y and +Z. */
    private static Tessellation ramp() {
        return ofCorners(6, new int[][] {{0, 4, 2}, {1, 3, 5}, {0, 1, 5, 4}, {0, 2, 3, 1}, {2, 4, 5, 3}});
    }

    private static Tessellation ofCorners(int count, int[][] faces) {
        double[] positions = Bounds.around(Vec3.ZERO, Vec3.ONE).corners().stream()
                .limit(count)
                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y(), corner.z()))
                .toArray();
        IntStream.Builder indices = IntStream.builder();
        for (int[] face : faces) {
            addFan(indices, face);
        }
        return new Tessellation(positions, indices.build().toArray());
    }

    private static Tessellation sphere() {
        double[] radii = new double[SPHERE_BANDS - 1];
        double[] heights = new double[SPHERE_BANDS - 1];
        Arrays.setAll(radii, ring -> Math.sin(Math.PI * (ring + 1) / SPHERE_BANDS) / 2);
        Arrays.setAll(heights, ring -> Math.cos(Math.PI * (ring + 1) / SPHERE_BANDS) / 2);
        return lathe(SPHERE_MERIDIANS, radii, heights);
    }

    /** Rings about Y, from the top down, closed by a fan to the middle of the box's top and one to that of its bottom. */
    private static Tessellation lathe(int sides, double[] radii, double[] heights) {
        int top = sides * radii.length;
        int lastRing = top - sides;
        DoubleStream.Builder positions = DoubleStream.builder();
        IntStream.Builder indices = IntStream.builder();
        for (int vertex = 0; vertex < top; vertex++) {
            int ring = vertex / sides;
            int next = ring * sides + (vertex + 1) % sides;
            Vec3 around =
                    Transform.rotation(Vec3.Y, 360.0 * (vertex % sides) / sides).direction(Vec3.Z.times(radii[ring]));
            positions.add(around.x()).add(heights[ring]).add(around.z());
            if (ring == 0) {
                addFan(indices, top, vertex, next);
            }
            if (vertex < lastRing) {
                addFan(indices, vertex, vertex + sides, next + sides, next);
            } else {
                addFan(indices, top + 1, next, vertex);
            }
        }
        positions.add(0).add(0.5).add(0).add(0).add(-0.5).add(0);
        return new Tessellation(positions.build().toArray(), indices.build().toArray());
    }

    private static void addFan(IntStream.Builder indices, int... polygon) {
        for (int corner = 2; corner < polygon.length; corner++) {
            indices.add(polygon[0]).add(polygon[corner - 1]).add(polygon[corner]);
        }
    }
}
