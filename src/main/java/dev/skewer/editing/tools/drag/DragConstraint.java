package dev.skewer.editing.tools.drag;

import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.query.contours.ScreenProjection;
import java.util.Optional;

/** Turns the pointer's travel on the screen into travel along a line or over a plane in the world. */
public record DragConstraint(ScreenProjection projection, Pixel grabbed, Vec3 origin) {
    /** Near a vanishing point one pixel is worth any distance, so travel is held to this many times the pointer's own. */
    private static final double GREATEST_GAIN_ON_LINE = 4;

    private static final double GREATEST_GAIN_ON_PLANE = 12;

    /** How far the pointer has gone along the line through the origin in the unit {@code direction}. */
    public double along(Vec3 direction, Pixel pixel) {
        Vec3 view = projection.directionTo(origin);
        Vec3 facing = view.minus(direction.times(view.dot(direction)));
        if (facing.length() < 0.02) {
            // The line points at the eye and has no direction on screen, so up stands for along it.
            return (grabbed.y() - pixel.y()) * projection.metresPerPixel(origin);
        }
        double limit = GREATEST_GAIN_ON_LINE * pointerTravel(pixel);
        return travel(facing.normalized(), pixel)
                .map(travel -> Math.max(-limit, Math.min(limit, travel.dot(direction))))
                .orElse(Math.copySign(limit, view.dot(direction)));
    }

    /** How far the pointer has gone over the plane through the origin; empty beyond that plane's horizon. */
    Optional<Vec3> over(Vec3 normal, Pixel pixel) {
        double limit = GREATEST_GAIN_ON_PLANE * pointerTravel(pixel);
        return travel(normal, pixel)
                .map(travel -> travel.length() > limit ? travel.normalized().times(limit) : travel);
    }

    private Optional<Vec3> travel(Vec3 normal, Pixel pixel) {
        return projection
                .onPlane(grabbed, origin, normal)
                .flatMap(from -> projection.onPlane(pixel, origin, normal).map(to -> to.minus(from)));
    }

    private double pointerTravel(Pixel pixel) {
        return grabbed.distanceTo(pixel) * projection.metresPerPixel(origin);
    }
}
