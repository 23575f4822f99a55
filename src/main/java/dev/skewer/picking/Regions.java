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
        SupportMapping hull = SupportMapping.hullOf(corners(region, bounds));
        double noise = 1e-9 * bounds.size().length();
        return Body.of(item, Vec3.ZERO)
                .any(region::mayTouch, piece -> Gjk.between(piece, hull).distance() <= noise);
    }

    /** Whether all that a cut leaves of the item, which must be something, is in the region. */
    static boolean encloses(Region region, Item<?> item, Cut cut) {
        if (item.bounds().max().y() <= cut.y()) {
            return encloses(region, item);
        }
        Body body = Body.of(item, Vec3.ZERO);
        return !isRemoved(body, cut)
                && !body.any(
                        box -> box.min().y() <= cut.y() && !encloses(region, box),
                        piece -> !isRemoved(piece, cut) && !encloses(region, piece.below(cut.y())));
    }

    static boolean touches(Region region, Item<?> item, Cut cut) {
        Bounds bounds = item.bounds();
        if (bounds.max().y() <= cut.y()) {
            return touches(region, item);
        }
        Body body = Body.of(item, Vec3.ZERO);
        List<Vec3> corners = below(corners(region, bounds), cut.y());
        if (corners.isEmpty() || isRemoved(body, cut)) {
            return false;
        }
        SupportMapping hull = SupportMapping.hullOf(corners);
        double noise = 1e-9 * bounds.size().length();
        return body.any(
                        box -> box.min().y() <= cut.y() && region.mayTouch(box),
                        piece -> !isRemoved(piece, cut)
                                && Gjk.between(piece, hull).distance() <= noise)
                // A region may pass a mesh's cap and end inside it.
                || corners.stream()
                        .filter(corner -> corner.y() == cut.y())
                        .limit(1)
                        .anyMatch(body::holds);
    }

    private static boolean isRemoved(SupportMapping set, Cut cut) {
        return cut.removes(-set.reach(Vec3.Y.negated()), set.reach(Vec3.Y));
    }

    /** Points whose hull is the part of these corners' hull at or below {@code y}. */
    private static List<Vec3> below(List<Vec3> corners, double y) {
        List<Vec3> kept = new ArrayList<>();
        for (Vec3 low : corners) {
            if (low.y() <= y) {
                kept.add(low);
                corners.stream()
                        .filter(high -> high.y() > y)
                        .forEach(high -> kept.add(SupportMapping.atHeight(low, high, y)));
            }
        }
        return kept;
    }

    private static boolean encloses(Region region, Bounds bounds) {
        SupportMapping corners = bounds::support;
        return encloses(region, corners);
    }

    private static boolean encloses(Region region, SupportMapping set) {
        for (Plane plane : region.planes()) {
            if (plane.heightOf(set.farthest(plane.normal().negated())) < 0) {
                return false;
            }
        }
        return true;
    }

    /** The corners of the region as far as just behind {@code bounds}, which makes an endless one finite. */
    private static List<Vec3> corners(Region region, Bounds bounds) {
        Plane near = region.planes().get(NEAR_PLANE);
        double depth = 2 * Math.max(0, near.heightOf(bounds.support(near.normal())));
        List<Vec3> corners = new ArrayList<>();
        for (Ray edge : region.edges()) {
            corners.add(edge.at(edge.near()));
            corners.add(edge.at(
                    Math.min(edge.far(), edge.near() + depth / near.normal().dot(edge.direction()))));
        }
        return corners;
    }
}
