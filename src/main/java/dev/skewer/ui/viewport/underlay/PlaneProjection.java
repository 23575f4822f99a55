package dev.skewer.ui.viewport.underlay;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.image.ImageCodec;
import dev.skewer.model.underlay.UnderlayPlacement;
import dev.skewer.query.contours.ScreenProjection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import org.locationtech.jts.geom.Envelope;

/**
 * From a drawing's own coordinates to the pixels of a picture of the view. Each of {@code x}, {@code y} and {@code w} is
 * linear in the drawing, and the pixel is (x / w, y / w).
 */
final class PlaneProjection {
    final int width;
    final int height;

    /** The picture's pixels for each of the view's. */
    final double density;

    private final Camera camera;
    private final Vec3 origin;

    /** The three of them as offset + across · x + up · y. */
    private final Vec3 offset;

    private final Vec3 across;
    private final Vec3 up;
    private final Vec3 xAxis;
    private final Vec3 yAxis;

    PlaneProjection(ScreenProjection view, UnderlayPlacement placement, double renderScale) {
        Viewport viewport = view.viewport();
        this.density = Math.min(renderScale, ImageCodec.MAX_SIDE / Math.max(viewport.width(), viewport.height()));
        this.width = (int) Math.max(1, Math.round(viewport.width() * density));
        this.height = (int) Math.max(1, Math.round(viewport.height() * density));
        this.camera = view.camera();
        this.origin = placement.position();
        this.xAxis = placement.xAxis().at(0);
        this.yAxis = placement.xAxis().left().at(0);
        this.offset = projected(origin.minus(camera.eye()), 1);
        this.across = projected(xAxis, 0);
        this.up = projected(yAxis, 0);
    }

    private Vec3 projected(Vec3 step, double weight) {
        double focal = height / camera.lens().heightAt(1);
        double w = camera.isOrthographic() ? weight : step.dot(camera.forward());
        return new Vec3(
                w * width / 2 + focal * step.dot(camera.right()),
                w * height / 2 - focal * step.dot(camera.screenUp()),
                w);
    }

    double x(double x, double y) {
        return offset.x() + across.x() * x + up.x() * y;
    }

    double y(double x, double y) {
        return offset.y() + across.y() * x + up.y() * y;
    }

    double w(double x, double y) {
        return offset.z() + across.z() * x + up.z() * y;
    }

    /** The least w of what is in front of the eye. */
    double nearest() {
        return camera.isOrthographic() ? 0 : camera.near();
    }

    /** How many pixels from the horizon a pixel is; infinite if the view has none. */
    double fromHorizon(double column, double row) {
        Vec3 horizon = across.cross(up);
        return Math.abs(horizon.dot(new Vec3(column, row, 1))) / Math.hypot(horizon.x(), horizon.y());
    }

    /** The point of the drawing at a pixel, as x and y; empty above the horizon. */
    Optional<Vec3> pointAt(double column, double row) {
        double a = across.x() - column * across.z();
        double b = up.x() - column * up.z();
        double c = across.y() - row * across.z();
        double d = up.y() - row * up.z();
        double e = column * offset.z() - offset.x();
        double f = row * offset.z() - offset.y();
        return Optional.of(new Vec3(e * d - b * f, a * f - e * c, 0).times(1 / (a * d - b * c)))
                .filter(point -> point.isFinite() && w(point.x(), point.y()) > 0);
    }

    Vec3 inWorld(Vec3 point) {
        return origin.plus(xAxis.times(point.x())).plus(yAxis.times(point.y()));
    }

    /** Pixels for each unit of the drawing at a point, in the direction that is least foreshortened. */
    double scaleAt(Vec3 point) {
        return height / camera.lens().heightAt(1) * xAxis.length() / w(point.x(), point.y());
    }

    /** The corners of the part of {@code extents} that is in view, in the drawing's coordinates. */
    List<Vec3> visibleCorners(Envelope extents) {
        List<Vec3> corners = extents.isNull()
                ? List.of()
                : List.of(
                        new Vec3(extents.getMinX(), extents.getMinY(), 0),
                        new Vec3(extents.getMaxX(), extents.getMinY(), 0),
                        new Vec3(extents.getMaxX(), extents.getMaxY(), 0),
                        new Vec3(extents.getMinX(), extents.getMaxY(), 0));
        corners = clipped(corners, (x, y) -> w(x, y) - nearest());
        corners = clipped(clipped(corners, this::x), this::y);
        return clipped(clipped(corners, (x, y) -> width * w(x, y) - x(x, y)), (x, y) -> height * w(x, y) - y(x, y));
    }

    static Envelope boxOf(List<Vec3> points) {
        Envelope box = new Envelope();
        points.forEach(point -> box.expandToInclude(point.x(), point.y()));
        return box;
    }

    Vec3 pixelOf(Vec3 point) {
        return new Vec3(x(point.x(), point.y()), y(point.x(), point.y()), 0).times(1 / w(point.x(), point.y()));
    }

    private static List<Vec3> clipped(List<Vec3> polygon, DoubleBinaryOperator inside) {
        List<Vec3> kept = new ArrayList<>();
        for (int corner = 0; corner < polygon.size(); corner++) {
            Vec3 from = polygon.get(corner);
            Vec3 to = polygon.get((corner + 1) % polygon.size());
            double here = inside.applyAsDouble(from.x(), from.y());
            double there = inside.applyAsDouble(to.x(), to.y());
            if (here >= 0) {
                kept.add(from);
            }
            if ((here >= 0) != (there >= 0)) {
                kept.add(from.lerp(to, here / (here - there)));
            }
        }
        return kept;
    }
}
