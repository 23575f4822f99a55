package dev.skewer.query.diagnosis;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.picking.Hit.Stretch;

/** The textbook slab test, one axis at a time, for showing its numbers. */
final class Slabs {
    private static final double ENDLESS = Double.POSITIVE_INFINITY;

    private Slabs() {}

    /** Where a line lies between two opposite faces. A line parallel to them gets all distances, or none: from ∞ to −∞. */
    static Stretch along(Axis axis, Ray ray, Bounds bounds) {
        double low = bounds.min().get(axis) - ray.origin().get(axis);
        double high = bounds.max().get(axis) - ray.origin().get(axis);
        double speed = ray.direction().get(axis);
        if (speed == 0) {
            return low <= 0 && high >= 0 ? new Stretch(-ENDLESS, ENDLESS) : new Stretch(ENDLESS, -ENDLESS);
        }
        return new Stretch(Math.min(low / speed, high / speed), Math.max(low / speed, high / speed));
    }

    /** The first distance in the ray's range that lies in {@code bounds}; infinite if there is none. */
    static double entry(Ray ray, Bounds bounds) {
        double enter = ray.near();
        double leave = ray.far();
        for (Axis axis : Axis.values()) {
            Stretch slab = along(axis, ray, bounds);
            enter = Math.max(enter, slab.from());
            leave = Math.min(leave, slab.to());
        }
        return enter <= leave ? enter : ENDLESS;
    }
}
