package dev.skewer.output.render;

import dev.skewer.geometry.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The opaque point at which a ray ends.
 *
 * @param id the object's; null on the ground, which only takes shadows
 * @param normal of the face, on the ray's side
 * @param shading the normal to light it by, which differs on a model that is shaded smooth
 * @param color unlit, in linear light
 */
record Surface(@Nullable String id, Vec3 point, Vec3 normal, Vec3 shading, Vec3 color) {
    /** Whether both lie on one smooth face, and so have nearly the same light. */
    boolean continues(Surface other) {
        if (normal.dot(other.normal) < 0.9 || (id == null) != (other.id == null)) {
            return false;
        }
        Vec3 step = other.point.minus(point);
        // On a curved face the step is at right angles to the mean of the normals.
        double rise = step.dot(normal) + step.dot(other.normal);
        return rise * rise <= 0.04 * step.dot(step);
    }
}
