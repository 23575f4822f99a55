package dev.skewer.ui.viewport.cast;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.query.contours.ScreenProjection;

/**
 * The points of a view at which a picture is sampled. In its space, z is the depth in front of the eye, and x and y, once
 * divided by {@link #divisorAt}, count samples from the top left.
 */
final class SampleGrid {
    final int width;
    final int height;
    final Camera camera;
    final Transform gridFromWorld;

    private final Viewport viewport;
    private final boolean perspective;

    /** The distance between two samples; in perspective, at a depth of 1. */
    private final double pitch;

    private final double middleX;
    private final double middleY;

    /** The height that is gained by a step along each of the camera's axes. */
    private final Vec3 rise;

    /** {@code density} is the samples along one of the viewport's pixels. */
    SampleGrid(ScreenProjection projection, double density) {
        this.camera = projection.camera();
        this.viewport = Viewport.of(
                density * projection.viewport().width(),
                density * projection.viewport().height());
        this.width = (int) Math.ceil(viewport.width());
        this.height = (int) Math.ceil(viewport.height());
        this.perspective = !camera.isOrthographic();
        this.pitch = camera.lens().heightAt(1) / viewport.height();
        this.middleX = viewport.width() / 2;
        this.middleY = viewport.height() / 2;
        Vec3 across = camera.right().times(pitch);
        Vec3 down = camera.screenUp().times(-pitch);
        Vec3 toCorner = across.times(-middleX).plus(down.times(-middleY));
        this.rise = new Vec3(across.y(), down.y(), camera.forward().y());
        this.gridFromWorld = (perspective
                        ? Transform.ofColumns(across, down, camera.forward().plus(toCorner), Vec3.ZERO)
                        : Transform.ofColumns(across, down, camera.forward(), toCorner))
                .inverse()
                .times(Transform.translation(camera.eye().negated()));
    }

    View view() {
        return View.of(camera, viewport);
    }

    double divisorAt(double depth) {
        return perspective ? depth : 1;
    }

    /** The distance between two samples at a depth. */
    double sizeAt(double depth) {
        return pitch * divisorAt(depth);
    }

    /** The depth of the point that lies {@code distance} along a sample's ray. */
    double depthOf(int x, int y, double distance) {
        double across = (x + 0.5 - middleX) * pitch;
        double down = (y + 0.5 - middleY) * pitch;
        return perspective ? distance / Math.sqrt(1 + across * across + down * down) : distance;
    }

    /** The y of {@link #pointAt}. */
    double heightAt(int x, int y, double depth) {
        return camera.eye().y()
                + depth * rise.z()
                + divisorAt(depth) * ((x + 0.5 - middleX) * rise.x() + (y + 0.5 - middleY) * rise.y());
    }

    /** The world point at a depth on a sample's ray. */
    Vec3 pointAt(double x, double y, double depth) {
        double step = sizeAt(depth);
        return camera.eye()
                .plus(camera.forward().times(depth))
                .plus(camera.right().times((x + 0.5 - middleX) * step))
                .plus(camera.screenUp().times((middleY - y - 0.5) * step));
    }
}
