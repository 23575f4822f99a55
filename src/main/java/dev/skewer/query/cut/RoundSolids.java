package dev.skewer.query.cut;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.PlanShapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Polygon;

/** Spheres and cylinders with as many sides as their size needs. The meshes that the views draw are too coarse for paper. */
final class RoundSolids {
    /** How far a cut may lie inside the true curve, in metres. */
    private static final double CUT_TOLERANCE = 5e-5;

    private static final double OUTLINE_TOLERANCE = 2e-3;
    private static final int MAX_CUT_SIDES = 4096;
    private static final int MAX_OUTLINE_SIDES = 256;
    private static final int SPHERE_BANDS = 12;

    private static final Map<Integer, TriangleMesh> CYLINDERS = new ConcurrentHashMap<>();
    private static final Map<Integer, TriangleMesh> SPHERES = new ConcurrentHashMap<>();

    private RoundSolids() {}

    /** Of size 1, and fine enough for its size in the world. */
    static TriangleMesh cylinder(Transform worldFromUnit) {
        return CYLINDERS.computeIfAbsent(
                outlineSides(radius(worldFromUnit, Axis.X, Axis.Z)),
                sides -> lathe(sides, new double[] {0.5, 0.5}, new double[] {0.5, -0.5}));
    }

    /** Likewise, with a ring of edges on its equator. */
    static TriangleMesh sphere(Transform worldFromUnit) {
        return SPHERES.computeIfAbsent(outlineSides(radius(worldFromUnit, Axis.values())), sides -> {
            double[] radii = new double[SPHERE_BANDS - 1];
            double[] heights = new double[SPHERE_BANDS - 1];
            Arrays.setAll(radii, ring -> Math.sin(Math.PI * (ring + 1) / SPHERE_BANDS) / 2);
            Arrays.setAll(heights, ring -> Math.cos(Math.PI * (ring + 1) / SPHERE_BANDS) / 2);
            return lathe(sides, radii, heights);
        });
    }

    /** A turn that takes Y to a direction. */
    static Transform poleTo(Vec3 direction) {
        Vec3 pole = direction.normalized();
        Vec3 across = pole.cross(Math.abs(pole.z()) < 0.9 ? Vec3.Z : Vec3.X).normalized();
        return Transform.ofColumns(across, pole, across.cross(pole), Vec3.ZERO);
    }

    static List<Polygon> cutSphere(Transform worldFromUnit, double y) {
        Vec3 rise = worldFromUnit.transposed(Vec3.Y);
        double level = (y - worldFromUnit.origin().y()) / rise.length();
        if (Math.abs(level) >= 0.5) {
            return List.of();
        }
        Transform worldFromUpright = worldFromUnit.times(poleTo(rise));
        int sides = cutSides(radius(worldFromUnit, Axis.values()));
        double radius = Math.sqrt(0.25 - level * level);
        return hullOf(IntStream.range(0, sides)
                .mapToObj(side -> worldFromUpright.point(onRing(side, sides, radius, level)))
                .toList());
    }

    static List<Polygon> cutCylinder(Transform worldFromUnit, double y) {
        int sides = cutSides(radius(worldFromUnit, Axis.X, Axis.Z));
        Vec3 axis = worldFromUnit.column(Axis.Y);
        List<Vec3> points = new ArrayList<>();
        Vec3 last = worldFromUnit.point(onRing(-1, sides, 0.5, -0.5));
        for (int side = 0; side < sides; side++) {
            Vec3 foot = worldFromUnit.point(onRing(side, sides, 0.5, -0.5));
            addCrossing(foot, foot.plus(axis), y, points);
            addCrossing(last, foot, y, points);
            addCrossing(last.plus(axis), foot.plus(axis), y, points);
            last = foot;
        }
        return hullOf(points);
    }

    /** The area round some points, seen from above; none if they lie on a line. */
    static List<Polygon> hullOf(List<Vec3> points) {
        return PlanShapes.polygonsOf(PlanShapes.hullOf(points.stream()));
    }

    private static void addCrossing(Vec3 from, Vec3 to, double y, List<Vec3> points) {
        if ((from.y() < y) != (to.y() < y)) {
            points.add(from.lerp(to, (y - from.y()) / (to.y() - from.y())));
        }
    }

    private static double radius(Transform worldFromUnit, Axis... axes) {
        return Stream.of(axes)
                        .mapToDouble(axis -> worldFromUnit.column(axis).length())
                        .max()
                        .orElse(0)
                / 2;
    }

    /** A multiple of four, so that an upright solid has its true width and depth. */
    private static int cutSides(double radius) {
        return 4 * (int) Math.ceil(Math.max(32, Math.min(MAX_CUT_SIDES, sides(radius, CUT_TOLERANCE))) / 4);
    }

    private static int outlineSides(double radius) {
        return 2
                * Integer.highestOneBit(
                        (int) Math.max(16, Math.min(MAX_OUTLINE_SIDES - 1, sides(radius, OUTLINE_TOLERANCE))));
    }

    private static double sides(double radius, double tolerance) {
        return Math.PI * Math.sqrt(radius / (2 * tolerance));
    }

    private static Vec3 onRing(int side, int sides, double radius, double height) {
        double angle = 2 * Math.PI * side / sides;
        return new Vec3(radius * Math.sin(angle), height, radius * Math.cos(angle));
    }

    /** Rings about Y from the top down, closed by a fan at each end. */
    private static TriangleMesh lathe(int sides, double[] radii, double[] heights) {
        int top = sides * radii.length;
        DoubleStream.Builder positions = DoubleStream.builder();
        IntStream.Builder indices = IntStream.builder();
        for (int vertex = 0; vertex < top; vertex++) {
            int ring = vertex / sides;
            int next = ring * sides + (vertex + 1) % sides;
            Vec3 point = onRing(vertex % sides, sides, radii[ring], heights[ring]);
            positions.add(point.x()).add(point.y()).add(point.z());
            if (ring == 0) {
                indices.add(top).add(vertex).add(next);
            }
            if (ring == radii.length - 1) {
                indices.add(top + 1).add(next).add(vertex);
            } else {
                IntStream.of(vertex, vertex + sides, next + sides, vertex, next + sides, next)
                        .forEach(indices);
            }
        }
        DoubleStream.of(0, 0.5, 0, 0, -0.5, 0).forEach(positions);
        return new TriangleMesh(positions.build().toArray(), indices.build().toArray());
    }
}
