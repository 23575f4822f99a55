package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a ray that a cut leaves.
 *
 * @param distance where it passes the plane; NaN if it does not within its range
 * @param noise the rounding to expect in that distance
 */
record CutRay(Cut cut, Ray ray, double distance, double noise) {
    /** As {@link ItemTable#hit}, on what is left of the item. */
    <K> @Nullable RankedHit<K> hit(ItemTable<K> table, int slot, double far, SolidIntersector intersector) {
        Bounds bounds = cut.levelled(table.item(slot)).bounds();
        if (cut.removes(bounds)) {
            return null;
        }
        if (Double.isNaN(distance) || bounds.max().y() <= cut.y() || !mayHoldCap(bounds)) {
            return table.hit(slot, ray, far, intersector);
        }
        double endless = Double.POSITIVE_INFINITY;
        Hit<K> line = table.hit(slot, ray.within(-endless, endless), endless, intersector);
        if (line == null) {
            return null;
        }
        List<Hit.Stretch> inside = line.inside();
        double downwards = descends() ? 2 * noise : -2 * noise;
        if (!holds(inside, distance - downwards)) {
            return table.hit(slot, ray, far, intersector);
        }
        Ray under =
                descends() ? ray.within(distance + downwards, ray.far()) : ray.within(ray.near(), distance + downwards);
        RankedHit<K> rest = under.near() > under.far() ? null : table.hit(slot, under, under.far(), intersector);
        RankedHit<K> hit = holds(inside, distance + downwards) ? new CapHit<>(table, slot, this, rest, inside) : rest;
        return hit != null && hit.distance() <= far ? hit : null;
    }

    boolean descends() {
        return ray.direction().dot(cut.up()) < 0;
    }

    private boolean mayHoldCap(Bounds bounds) {
        Vec3 point = cut.levelled(ray.at(distance));
        return bounds.grown(2 * noise).intersects(new Bounds(point, point));
    }

    private static boolean holds(List<Hit.Stretch> inside, double distance) {
        return inside.stream().anyMatch(part -> part.from() <= distance && distance <= part.to());
    }
}
