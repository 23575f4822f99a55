package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.TriangleMesh;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Tests an item's true shape against a region. */
final class Regions {
    private Regions() {}

    static boolean encloses(Region region, Item<?> item) {
        for (Plane plane : region.planes()) {
            if (reachesBehind(plane, item)) {
                return false;
            }
        }
        return true;
    }

    static boolean touches(Region region, Item<?> item) {
        if (item.shape() instanceof TriangleMesh mesh) {
            MeshIndex index = MeshIndex.of(mesh);
            Transform world = item.worldFromLocal();
            return index.tree.search(
                            box -> region.mayTouch(world.apply(box)) ? 0 : 1,
                            1,
                            (slot, limit) -> touches(
                                            region,
                                            List.of(
                                                    world.point(index.corner(slot, 0)),
                                                    world.point(index.corner(slot, 1)),
                                                    world.point(index.corner(slot, 2))))
                                    ? 0
                                    : limit)
                    == 0;
        }
        if (region.contains(item.worldFromLocal().origin())) {
            return true;
        }
        TriangleMesh mesh = item.shape().triangles();
        Transform world = item.worldFromLocal();
        for (int t = 0; t < mesh.triangleCount(); t++) {
            if (touches(
                    region,
                    List.of(
                            world.point(mesh.corner(t, 0)),
                            world.point(mesh.corner(t, 1)),
                            world.point(mesh.corner(t, 2))))) {
                return true;
            }
        }
        return false;
    }

    private static boolean reachesBehind(Plane plane, Item<?> item) {
        Transform world = item.worldFromLocal();
        Vec3 outward = world.transposed(plane.normal().negated());
        double room = plane.heightOf(world.origin());
        if (item.shape() instanceof Solid solid) {
            return solid.support(outward).dot(outward) > room;
        }
        MeshIndex index = MeshIndex.of((TriangleMesh) item.shape());
        return index.tree.search((Bounds box) -> room - box.support(outward).dot(outward), 0, (slot, limit) -> {
                    for (int corner = 0; corner < 3; corner++) {
                        if (index.corner(slot, corner).dot(outward) > room) {
                            return Double.NEGATIVE_INFINITY;
                        }
                    }
                    return limit;
                })
                < 0;
    }

    /** Whether anything is left of a polygon after cutting it by each of the region's planes. */
    private static boolean touches(Region region, List<Vec3> polygon) {
        for (Plane plane : region.planes()) {
            List<Vec3> kept = new ArrayList<>();
            for (int i = 0; i < polygon.size(); i++) {
                Vec3 from = polygon.get(i);
                Vec3 to = polygon.get((i + 1) % polygon.size());
                double start = plane.heightOf(from);
                double end = plane.heightOf(to);
                if (start >= 0) {
                    kept.add(from);
                }
                if ((start >= 0) != (end >= 0)) {
                    kept.add(from.lerp(to, start / (start - end)));
                }
            }
            polygon = kept;
        }
        return !polygon.isEmpty();
    }
}
