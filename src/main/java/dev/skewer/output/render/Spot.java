package dev.skewer.output.render;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;

/** A point on a surface. */
record Spot(Surface surface, Vec3 point) {
    /** Whether both lie on one smooth face, whose normals there have at least this cosine. */
    boolean continues(Spot other, double cosine) {
        Vec3 normal = surface.normal();
        Vec3 theirs = other.surface.normal();
        if (normal.dot(theirs) < cosine || (surface.id() == null) != (other.surface.id() == null)) {
            return false;
        }
        Vec3 step = other.point.minus(point);
        // On a curved face the step is at right angles to the mean of the normals.
        double rise = step.dot(normal) + step.dot(theirs);
        return rise * rise <= 0.04 * step.dot(step) + 1e-12;
    }

    /** A ray that starts just clear of the surface. */
    Ray leaving(Vec3 direction, double far) {
        double gap = 1e-6 + 1e-12 * (Math.abs(point.x()) + Math.abs(point.y()) + Math.abs(point.z()));
        return new Ray(point.plus(surface.normal().times(gap)), direction, 0, far);
    }
}
