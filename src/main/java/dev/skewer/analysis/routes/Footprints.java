package dev.skewer.analysis.routes;

import dev.skewer.building.PlanShapes;
import dev.skewer.geometry.Cylinder;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Sphere;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.locationtech.jts.geom.Geometry;

/** What an object covers on a plan between two heights, as convex pieces. */
final class Footprints {
    /** How far a curved surface may lie from the polygon that stands for it, in metres. */
    private static final double SAG = 0.001;

    private static final int MOST_SIDES = 512;

    private Footprints() {}

    static List<Geometry> of(Item<String> item, double low, double high) {
        if (item.shape() instanceof Sphere || item.shape() instanceof Cylinder) {
            return hullOf(edgesOfRound(item), low, high).stream().toList();
        }
        TriangleMesh mesh = item.shape().triangles();
        List<Geometry> pieces = new ArrayList<>();
        List<Vec3> edges = new ArrayList<>();
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            for (int end = 0; end < 6; end++) {
                edges.add(item.worldFromLocal().point(mesh.corner(triangle, (end + 1) / 2 % 3)));
            }
            // A solid is convex, and so one piece.
            if (!(item.shape() instanceof Solid) || triangle == mesh.triangleCount() - 1) {
                hullOf(edges, low, high).ifPresent(pieces::add);
                edges.clear();
            }
        }
        return pieces;
    }

    /** Rings round the Y axis, and the lines that join them. */
    private static List<Vec3> edgesOfRound(Item<String> item) {
        Vec3 half = item.shape().bounds().size().times(0.5);
        double radius = item.bounds().size().length() / 2;
        int sides = (int) Math.max(16, Math.min(MOST_SIDES, 4 * Math.ceil(Math.PI / 4 * Math.sqrt(radius / 2 / SAG))));
        int bands = item.shape() instanceof Sphere ? sides / 2 : 1;
        BiFunction<Integer, Integer, Vec3> at = (ring, side) -> {
            double across = bands == 1 ? 1 : Math.sin(Math.PI * ring / bands);
            double angle = 2 * Math.PI * side / sides;
            return item.worldFromLocal()
                    .point(new Vec3(
                                    across * Math.cos(angle),
                                    Math.cos(Math.PI * ring / bands),
                                    across * Math.sin(angle))
                            .times(half));
        };
        List<Vec3> edges = new ArrayList<>();
        for (int ring = 0; ring <= bands; ring++) {
            for (int side = 0; side < sides; side++) {
                edges.addAll(List.of(
                        at.apply(ring, side),
                        at.apply(ring, side + 1),
                        at.apply(ring, side),
                        at.apply(Math.max(0, ring - 1), side)));
            }
        }
        return edges;
    }

    /** Of the parts of these edges, each a pair of points, that lie between the heights. */
    private static Optional<Geometry> hullOf(List<Vec3> edges, double low, double high) {
        List<Vec3> kept = new ArrayList<>();
        for (int end = 0; end < edges.size(); end += 2) {
            Vec3 a = edges.get(end);
            Vec3 b = edges.get(end + 1);
            if (Math.max(a.y(), b.y()) >= low && Math.min(a.y(), b.y()) <= high) {
                for (Vec3 point : List.of(a, b)) {
                    double y = Math.max(low, Math.min(high, point.y()));
                    kept.add(y == point.y() ? point : a.lerp(b, (y - a.y()) / (b.y() - a.y())));
                }
            }
        }
        return kept.isEmpty() ? Optional.empty() : Optional.of(PlanShapes.hullOf(kept.stream()));
    }
}
