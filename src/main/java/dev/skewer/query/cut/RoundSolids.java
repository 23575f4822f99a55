package dev.skewer.query.cut;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Polygon;

/** Spheres and cylinders with as many sides as their size needs. The meshes that the views draw are too coarse for paper. */
final class RoundSolids {
    /** How far a cut may lie inside the true curve, in metres. */
    private static final double CUT_TOLERANCE = 5e-5;

    private static final double OUTLINE_TOLERANCE = 2e-3;
    private static final int MAX_CUT_SIDES = 4096;
    private static final int MAX_OUTLINE_SIDES = 256;
    private static final int SPHERE_BANDS = 12;

    private static final Map<Integer, List<Vec3>> CIRCLES = new ConcurrentHashMap<>();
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
        List<Vec3> points = new ArrayList<>(sides);
        for (Vec3 unit : circle(sides)) {
            points.add(worldFromUpright.point(onRing(unit, radius, level)));
        }
        return areaWithin(points);
    }

    static List<Polygon> cutCylinder(Transform worldFromUnit, double y) {
        int sides = cutSides(radius(worldFromUnit, Axis.X, Axis.Z));
        Vec3 axis = worldFromUnit.column(Axis.Y);
        List<Vec3> points = new ArrayList<>(sides);
        int onSide = 0;
        List<Vec3> circle = circle(sides);
        Vec3 last = worldFromUnit.point(onRing(circle.get(sides - 1), 0.5, -0.5));
        for (Vec3 unit : circle) {
            Vec3 foot = worldFromUnit.point(onRing(unit, 0.5, -0.5));
            onSide += addCrossing(foot, foot.plus(axis), y, points) ? 1 : 0;
            addCrossing(last, foot, y, points);
            addCrossing(last.plus(axis), foot.plus(axis), y, points);
            last = foot;
        }
        return onSide == sides ? areaWithin(points) : hullOf(points);
    }

    /** As {@link #hullOf}, for points that already run round their hull. */
    private static List<Polygon> areaWithin(List<Vec3> points) {
        Coordinate[] ring = new Coordinate[points.size() + 1];
        Arrays.setAll(ring, at -> PlanShapes.coordinate(PlanPoint.of(points.get(at % points.size()))));
        if (Area.ofRingSigned(ring) < 0) {
            CoordinateArrays.reverse(ring);
        }
        return List.of(PlanShapes.FACTORY.createPolygon(ring));
    }

    /** The area round some points, seen from above; none if they lie on a line. */
    static List<Polygon> hullOf(List<Vec3> points) {
        return PlanShapes.polygonsOf(PlanShapes.hullOf(points.stream()));
    }

    private static boolean addCrossing(Vec3 from, Vec3 to, double y, List<Vec3> points) {
        return (from.y() < y) != (to.y() < y) && points.add(from.lerp(to, (y - from.y()) / (to.y() - from.y())));
    }

    private static double radius(Transform worldFromUnit, Axis... axes) {
        double diameter = 0;
        for (Axis axis : axes) {
            diameter = Math.max(diameter, worldFromUnit.column(axis).length());
        }
        return diameter / 2;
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

    /** Evenly spaced unit vectors about Y. */
    private static List<Vec3> circle(int sides) {
        return CIRCLES.computeIfAbsent(sides, unused -> IntStream.range(0, sides)
                .mapToDouble(side -> 2 * Math.PI * side / sides)
                .mapToObj(angle -> new Vec3(Math.sin(angle), 0, Math.cos(angle)))
                .toList());
    }

    private static Vec3 onRing(Vec3 unit, double radius, double height) {
        return new Vec3(radius * unit.x(), height, radius * unit.z());
    }

    /** Rings about Y from the top down, closed by a fan at each end. */
    private static TriangleMesh lathe(int sides, double[] radii, double[] heights) {
        int top = sides * radii.length;
        DoubleStream.Builder positions = DoubleStream.builder();
        IntStream.Builder indices = IntStream.builder();
        for (int vertex = 0; vertex < top; vertex++) {
            int ring = vertex / sides;
            int next = ring * sides + (vertex + 1) % sides;
            Vec3 point = onRing(circle(sides).get(vertex % sides), radii[ring], heights[ring]);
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
