package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Tests an item's true shape against a region. Its bounds settle most cases first. */
final class Regions {
    private static final int NEAR_PLANE = 4;

    private Regions() {}

    static boolean encloses(Region region, Item<?> item) {
        return encloses(region, item.bounds()) || encloses(region, Body.of(item, Vec3.ZERO));
    }

    static boolean touches(Region region, Item<?> item) {
        Bounds bounds = item.bounds();
        if (encloses(region, bounds)) {
            return true;
        }
        Support hull = hull(region, bounds);
        double noise = 1e-9 * bounds.size().length();
        return Body.of(item, Vec3.ZERO)
                .any(region::mayTouch, piece -> Gjk.between(piece, hull).distance() <= noise);
    }

    private static boolean encloses(Region region, Bounds bounds) {
        Support corners = bounds::support;
        return encloses(region, corners);
    }

    private static boolean encloses(Region region, Support set) {
        for (Plane plane : region.planes()) {
            if (plane.heightOf(set.farthest(plane.normal().negated())) < 0) {
                return false;
            }
        }
        return true;
    }

    /** The region as far as just behind {@code bounds}, which makes an endless one finite. */
    private static Support hull(Region region, Bounds bounds) {
        Plane near = region.planes().get(NEAR_PLANE);
        double depth = 2 * Math.max(0, near.heightOf(bounds.support(near.normal())));
        List<Vec3> corners = new ArrayList<>();
        for (Ray edge : region.edges()) {
            corners.add(edge.at(edge.near()));
            corners.add(edge.at(
                    Math.min(edge.far(), edge.near() + depth / near.normal().dot(edge.direction()))));
        }
        return Support.hullOf(corners);
    }
}
