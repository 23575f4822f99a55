package dev.skewer.tools;

import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit;
import org.jspecify.annotations.Nullable;

/**
 * A place to put something.
 *
 * @param normal points to the side of the surface that the eye is on
 * @param object the object whose surface it is; null for the ground or empty space
 */
public record SurfacePoint(
        Vec3 point, Vec3 normal, @Nullable String object) {
    public static SurfacePoint of(Hit<String> hit, Ray ray) {
        return new SurfacePoint(
                hit.point(),
                hit.normal().dot(ray.direction()) > 0 ? hit.normal().negated() : hit.normal(),
                hit.key());
    }

    /** A cap is no place to put something: it would stand inside the solid, and above the cut. */
    public static boolean isOnRealSurface(Hit<String> hit) {
        return !hit.face().equals(Hit.CUT_FACE);
    }

    /** The middle of a box of {@code size} that rests here. */
    public Vec3 restingCenter(Vec3 size) {
        return point.plus(normal.times(normal.map(Math::abs).dot(size) / 2));
    }
}
