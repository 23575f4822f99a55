package dev.skewer.query.contours;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Shape;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.picking.ClosedParts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;

/** Where a level plane meets a shape. What only rests on the plane, or ends flush with it, is not cut. */
public final class Section {
    /** Heights and points this close are the same, in metres. */
    private static final double SAME = 1e-6;

    /** Where something stands with respect to the plane. */
    public enum Side {
        BELOW,
        ACROSS,
        ABOVE;

        public static Side of(Bounds bounds, double y) {
            return bounds.max().y() <= y + SAME ? BELOW : bounds.min().y() >= y - SAME ? ABOVE : ACROSS;
        }
    }

    private Section() {}

    /** The areas of the plane that lie inside the shape, as {@link PlanShapes} of the world. Open surfaces have none. */
    public static List<Polygon> polygons(Shape shape, Transform worldFromLocal, double y) {
        if (Side.of(worldFromLocal.apply(shape.bounds()), y) != Side.ACROSS) {
            return List.of();
        }
        TriangleMesh mesh = shape.triangles();
        if (shape instanceof Solid) {
            List<Coordinate> ends = new ArrayList<>();
            segments(mesh, worldFromLocal, y, triangle -> 1).forEach(segment -> Collections.addAll(ends, segment));
            Coordinate[] points = ends.toArray(Coordinate[]::new);
            return PlanShapes.polygonsOf(new ConvexHull(points, PlanShapes.FACTORY).getConvexHull());
        }

        return enclosed(mesh, worldFromLocal, y, winding -> winding > 0);
    }

    /** As {@link #polygons}, but a shell that is wound inside out, and is no cavity, encloses an area too. */
    public static List<Polygon> enclosed(TriangleMesh mesh, Transform worldFromLocal, double y) {
        return enclosed(mesh, worldFromLocal, y, winding -> winding != 0);
    }

    private static List<Polygon> enclosed(
            TriangleMesh mesh, Transform worldFromLocal, double y, IntPredicate isInside) {
        ClosedParts closed = ClosedParts.of(mesh);
        int mirror = worldFromLocal.determinant() < 0 ? -1 : 1;
        return Loops.areas(
                segments(mesh, worldFromLocal, y, triangle -> mirror * closed.winding(triangle)), SAME, isInside);
    }

    /** The lines in which the plane meets the parts of a mesh that enclose nothing, as pairs of points in the world. */
    public static List<Vec3> openLines(TriangleMesh mesh, Transform worldFromLocal, double y) {
        ClosedParts closed = ClosedParts.of(mesh);
        return ends(segments(mesh, worldFromLocal, y, triangle -> closed.winding(triangle) == 0 ? 1 : 0), y);
    }

    private static List<Vec3> ends(List<Coordinate[]> segments, double y) {
        return segments.stream()
                .flatMap(Stream::of)
                .map(end -> PlanShapes.point(end).at(y))
                .toList();
    }

    /** The lines in which the plane meets the surface, closed or not, as pairs of points in the world. */
    public static List<Vec3> lines(Shape shape, Transform worldFromLocal, double y) {
        return Side.of(worldFromLocal.apply(shape.bounds()), y) != Side.ACROSS
                ? List.of()
                : ends(segments(shape.triangles(), worldFromLocal, y, triangle -> 1), y);
    }

    /** What is left of some lines, given as pairs of points, when all above {@code y} is cut away. */
    public static List<Vec3> linesBelow(List<Vec3> ends, double y) {
        List<Vec3> kept = new ArrayList<>();
        for (int end = 0; end < ends.size(); end += 2) {
            Vec3 from = ends.get(end);
            Vec3 to = ends.get(end + 1);
            if (Math.max(from.y(), to.y()) <= y + SAME) {
                Collections.addAll(kept, from, to);
            } else if (Math.min(from.y(), to.y()) < y - SAME) {
                Vec3 crossing = from.lerp(to, (y - from.y()) / (to.y() - from.y()));
                kept.addAll(from.y() < y ? List.of(from, crossing) : List.of(crossing, to));
            }
        }
        return kept;
    }

    /** One for each triangle that reaches the plane from below, all running the same way round the solid. */
    private static List<Coordinate[]> segments(
            TriangleMesh mesh, Transform worldFromLocal, double y, IntUnaryOperator winding) {
        Vec3 rise = worldFromLocal.transposed(Vec3.Y);
        double level = y - SAME - worldFromLocal.origin().y();
        List<Coordinate[]> segments = new ArrayList<>();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            Coordinate up = null;
            Coordinate down = null;
            for (int corner = 0; corner < 3 && winding.applyAsInt(triangle) != 0; corner++) {
                Vec3 from = mesh.corner(triangle, corner);
                Vec3 to = mesh.corner(triangle, (corner + 1) % 3);
                boolean startsBelow = from.dot(rise) < level;
                if (startsBelow == (to.dot(rise) < level)) {
                    continue;
                }
                if (startsBelow) {
                    up = crossing(worldFromLocal.point(from), worldFromLocal.point(to), y);
                } else {
                    down = crossing(worldFromLocal.point(to), worldFromLocal.point(from), y);
                }
            }
            if (up != null && down != null && !up.equals2D(down)) {
                segments.add(
                        winding.applyAsInt(triangle) > 0 ? new Coordinate[] {up, down} : new Coordinate[] {down, up});
            }
        }
        return segments;
    }

    /** Always from the lower end, so that both triangles on an edge get the very same point. */
    private static Coordinate crossing(Vec3 low, Vec3 high, double y) {
        Vec3 point = high.y() <= y + SAME ? high : low.lerp(high, (y - low.y()) / (high.y() - low.y()));
        return PlanShapes.coordinate(PlanPoint.of(point));
    }
}
