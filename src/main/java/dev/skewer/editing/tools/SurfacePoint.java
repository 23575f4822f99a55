package dev.skewer.editing.tools;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.picking.Hit;
import dev.skewer.query.contours.ScreenProjection;
import org.jspecify.annotations.Nullable;

/**
 * A place to put something.
 *
 * @param normal points to the side of the surface that the eye is on
 * @param object the object whose surface it is; null for the ground or empty space
 */
public record SurfacePoint(
        Vec3 point, Vec3 normal, @Nullable String object) {
    /** The least upward part of a normal on which things stand. */
    public static final double WALKABLE = 0.5;

    public static SurfacePoint of(Hit<String> hit, Ray ray) {
        return new SurfacePoint(
                hit.point(),
                hit.normal().dot(ray.direction()) > 0 ? hit.normal().negated() : hit.normal(),
                hit.key());
    }

    /** The level plane at {@code y} under a pixel; failing that, the plane that faces the eye at its target. */
    public static SurfacePoint onGround(ScreenProjection projection, Pixel pixel, double y) {
        Camera camera = projection.camera();
        double reach = 100 * camera.eye().distanceTo(camera.target())
                + 100 * Math.abs(camera.eye().y() - y);
        return projection
                .onPlane(pixel, Vec3.Y.times(y), Vec3.Y)
                .filter(point -> point.distanceTo(camera.eye()) < reach)
                .map(point -> new SurfacePoint(point.with(Axis.Y, y), Vec3.Y, null))
                .orElseGet(() -> {
                    Vec3 facing = camera.forward().negated();
                    Axis axis = facing.dominantAxis();
                    Vec3 point =
                            projection.onPlane(pixel, camera.target(), facing).orElse(camera.target());
                    return new SurfacePoint(point, axis.unit().times(Math.signum(facing.get(axis))), null);
                });
    }

    public boolean isWalkable() {
        return normal.y() > WALKABLE;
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
