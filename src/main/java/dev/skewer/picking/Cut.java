package dev.skewer.picking;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import org.jspecify.annotations.Nullable;

/** A level plane above which all is left out. Its own surface stays, but not what only rests on it. */
record Cut(double y) {
    /** Heights that differ by less than this share of the coordinates are the same. */
    private static final double SAME = 1e-13;

    /** Whether something that spans these heights reaches above the plane, and has no part below it. */
    boolean removes(double low, double high) {
        double noise = SAME * (Math.abs(y) + (high - low));
        return high > y + noise && low >= y - noise;
    }

    boolean removes(Bounds bounds) {
        return removes(bounds.min().y(), bounds.max().y());
    }

    /** Null if the ray's range lies wholly above. */
    @Nullable
    CutRay of(Ray ray) {
        double climb = ray.direction().y();
        double distance = (y - ray.origin().y()) / climb + 0.0;
        if (!Double.isFinite(distance)) {
            return ray.origin().y() > y ? null : new CutRay(this, ray, Double.NaN, 0);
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
