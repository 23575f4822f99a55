package dev.skewer.query.contours;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Projects world lines and polygons to pixels, cut to the view so that nothing behind the eye folds back into it. */
public final class Projector {
    private static final double MARGIN = 20;

    private final Camera camera;
    private final Vec3 right;
    private final Vec3 down;
    private final Vec3 forward;
    private final double width;
    private final double height;

    /** Each is positive for a homogeneous point (x · w, y · w, w) on the inner side of one border of the view. */
    private final List<ToDoubleFunction<Vec3>> borders;

    public Projector(ScreenProjection projection) {
        this.camera = projection.camera();
        this.width = projection.viewport().width();
        this.height = projection.viewport().height();
        double pixelsPerMetre = height / camera.lens().heightAt(1);
        this.right = camera.right().times(pixelsPerMetre);
        this.down = camera.screenUp().times(-pixelsPerMetre);
        this.forward = camera.forward();
        double closest = camera.isOrthographic() ? 0 : camera.near() / 100;
        this.borders = List.of(
                point -> point.z() - closest,
                point -> point.x() + MARGIN * point.z(),
                point -> (width + MARGIN) * point.z() - point.x(),
                point -> point.y() + MARGIN * point.z(),
                point -> (height + MARGIN) * point.z() - point.y());
    }

    public Optional<Pixel> point(Vec3 world) {
        Vec3 point = homogeneous(world);
        return borders.stream().allMatch(border -> border.applyAsDouble(point) >= 0)
                ? Optional.of(pixel(point))
                : Optional.empty();
    }

    /** The two ends of what is in view of a segment, or none. */
    public List<Pixel> segment(Vec3 from, Vec3 to) {
        Vec3 start = homogeneous(from);
        Vec3 end = homogeneous(to);
        for (ToDoubleFunction<Vec3> border : borders) {
            double a = border.applyAsDouble(start);
            double b = border.applyAsDouble(end);
            if (a < 0 && b < 0) {
                return List.of();
            } else if (a < 0) {
                start = start.lerp(end, a / (a - b));
            } else if (b < 0) {
                end = start.lerp(end, a / (a - b));
            }
        }
        return List.of(pixel(start), pixel(end));
    }

    public List<Pixel> polygon(List<Vec3> corners) {
        List<Vec3> kept = corners.stream().map(this::homogeneous).toList();
        for (ToDoubleFunction<Vec3> border : borders) {
            List<Vec3> cut = new ArrayList<>();
            for (int index = 0; index < kept.size(); index++) {
                Vec3 from = kept.get(index);
                Vec3 to = kept.get((index + 1) % kept.size());
                double a = border.applyAsDouble(from);
                double b = border.applyAsDouble(to);
                if (a >= 0) {
                    cut.add(from);
                }
                if ((a < 0) != (b < 0)) {
                    cut.add(from.lerp(to, a / (a - b)));
                }
            }
            kept = cut;
        }
        return kept.stream().map(Projector::pixel).toList();
    }

    private Vec3 homogeneous(Vec3 world) {
        Vec3 offset = world.minus(camera.eye());
        double w = camera.isOrthographic() ? 1 : offset.dot(forward);
        return new Vec3(offset.dot(right) + w * width / 2, offset.dot(down) + w * height / 2, w);
    }

    private static Pixel pixel(Vec3 point) {
        return new Pixel(point.x() / point.z(), point.y() / point.z());
    }
}
