package dev.skewer.query.contours;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import java.util.Optional;

/** The view as tools use it: from a pixel into the world, and back. */
public record ScreenProjection(Camera camera, Viewport viewport, RayMethod method) {
    public View view() {
        return View.of(camera, viewport);
    }

    public Ray ray(Pixel pixel) {
        return view().ray(pixel.x(), pixel.y(), method);
    }

    /** The pixel at which {@code point} is drawn. Meaningful only if it is {@linkplain #isInFront in front}. */
    public Pixel project(Vec3 point) {
        Vec3 offset = point.minus(camera.eye());
        double scale = metresPerPixel(point);
        return new Pixel(
                viewport.width() / 2 + offset.dot(camera.right()) / scale,
                viewport.height() / 2 - offset.dot(camera.screenUp()) / scale);
    }

    public boolean isInFront(Vec3 point) {
        return camera.isOrthographic() || camera.depthOf(point) > 0;
    }

    /** The size of one pixel at the depth of {@code point}. */
    public double metresPerPixel(Vec3 point) {
        return camera.lens().heightAt(Math.abs(camera.depthOf(point))) / viewport.height();
    }

    /** The unit direction in which the eye sees {@code point}. */
    public Vec3 directionTo(Vec3 point) {
        return camera.isOrthographic()
                ? camera.forward()
                : point.minus(camera.eye()).normalized();
    }

    /** Where a pixel's ray meets a plane; empty if it runs along the plane or meets it behind the eye. */
    public Optional<Vec3> onPlane(Pixel pixel, Vec3 point, Vec3 normal) {
        Ray ray = ray(pixel);
        double slope = ray.direction().dot(normal);
        if (Math.abs(slope) < 1e-6) {
            return Optional.empty();
        }
        return Optional.of(ray.at(point.minus(ray.origin()).dot(normal) / slope))
                .filter(this::isInFront);
    }

    /** A length cut to the digits that one pixel at {@code where} can tell apart. */
    public double toPixelPrecision(double length, Vec3 where) {
        double step = Math.pow(10, Math.floor(Math.log10(metresPerPixel(where))));
        return step > 0 ? Rounding.toStep(length, step) : length;
    }
}
