package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Plane;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Region;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A plane above which all is left out. Its own surface stays, but not what only rests on it.
 *
 * @param up the unit normal, along which heights count
 * @param levelFromWorld turns the world so that the plane is level; null if it is already
 */
record Cut(Vec3 up, double y, @Nullable Transform levelFromWorld) {
    /** Heights that differ by less than this share of the coordinates are the same. */
    private static final double SAME = 1e-13;

    static Cut of(Plane plane) {
        Vec3 up = plane.normal();
        if (up.equals(Vec3.Y)) {
            return new Cut(up, plane.offset(), null);
        }
        Vec3 across = up.cross(up.dominantAxis().next().unit()).normalized();
        return new Cut(
                up,
                plane.offset(),
                Transform.ofColumns(across, up, across.cross(up), Vec3.ZERO).inverse());
    }

    <K> Item<K> levelled(Item<K> item) {
        return levelFromWorld == null
                ? item
                : new Item<>(item.key(), item.shape(), levelFromWorld.times(item.worldFromLocal()));
    }

    Vec3 levelled(Vec3 point) {
        return levelFromWorld == null ? point : levelFromWorld.point(point);
    }

    Region levelled(Region region) {
        Transform turn = levelFromWorld;
        return turn == null
                ? region
                : new Region(
                        region.planes().stream()
                                .map(plane -> new Plane(turn.direction(plane.normal()), plane.offset()))
                                .toList(),
                        region.edges().stream().map(turn::apply).toList());
    }

    /** Whether something that spans these heights reaches above the plane, and has no part below it. */
    boolean removes(double low, double high) {
        double noise = SAME * (Math.abs(y) + (high - low));
        return high > y + noise && low >= y - noise;
    }

    /** The bounds are those of something {@linkplain #levelled(Item) levelled}. */
    boolean removes(Bounds bounds) {
        return removes(bounds.min().y(), bounds.max().y());
    }

    /** Null if the ray's range lies wholly above. */
    @Nullable
    CutRay of(Ray ray) {
        double climb = ray.direction().dot(up);
        double distance = (y - ray.origin().dot(up)) / climb + 0.0;
        if (!Double.isFinite(distance)) {
            return ray.origin().dot(up) > y ? null : new CutRay(this, ray, Double.NaN, 0);
        }
        double noise = SAME * (Tolerance.magnitude(ray.origin()) + Math.abs(y)) / Math.abs(climb)
                + Tolerance.tie(ray, distance);
        Ray below = climb < 0
                ? ray.within(Math.max(ray.near(), distance - noise), ray.far())
                : ray.within(ray.near(), Math.min(ray.far(), distance + noise));
        boolean crosses = distance >= ray.near() && distance <= ray.far();
        return below.near() > below.far() ? null : new CutRay(this, below, crosses ? distance : Double.NaN, noise);
    }
}
