package dev.skewer.query.diagnosis;

import dev.skewer.geometry.DepthRange;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Builds a pixel's ray with given mistakes. Most can be made in several ways, so there are several rays. */
final class FaultyEngine {
    private static final double[] DISPLAY_SCALES = {1.25, 1.5, 1.75, 2, 2.25, 2.5, 3};

    private final View view;
    private final Matrix4d viewMatrix;
    private final Matrix4d projection;
    private final DepthRange depths;

    FaultyEngine(View view, double[] viewMatrix, double[] projection, DepthRange depths) {
        this.view = view;
        this.viewMatrix = new Matrix4d().set(viewMatrix);
        this.projection = new Matrix4d().set(projection);
        this.depths = depths;
    }

    /** Directions are not normalised, and may be zero or not finite. */
    Stream<Ray> rays(Pixel pixel, Set<Mistake> mistakes) {
        return pixels(pixel, mistakes).stream().flatMap(wrong -> raysThrough(ndc(wrong, mistakes), mistakes).stream());
    }

    private List<Pixel> pixels(Pixel pixel, Set<Mistake> mistakes) {
        Viewport viewport = view.viewport();
        Pixel moved = mistakes.contains(Mistake.VIEWPORT_OFFSET_IGNORED)
                ? new Pixel(pixel.x() + viewport.x(), pixel.y() + viewport.y())
                : pixel;
        if (!mistakes.contains(Mistake.DISPLAY_SCALE_IGNORED)) {
            return List.of(moved);
        }
        List<Pixel> pixels = new ArrayList<>();
        for (double scale : DISPLAY_SCALES) {
            for (double factor : new double[] {scale, 1 / scale}) {
                pixels.add(new Pixel(moved.x() * factor, moved.y() * factor));
                pixels.add(new Pixel(
                        viewport.x() + (moved.x() - viewport.x()) * factor,
                        viewport.y() + (moved.y() - viewport.y()) * factor));
            }
        }
        return pixels;
    }

    private Vec3 ndc(Pixel pixel, Set<Mistake> mistakes) {
        Viewport viewport = view.viewport();
        double squeeze = mistakes.contains(Mistake.ASPECT_LEFT_OUT) ? Math.abs(projection.m00() / projection.m11()) : 1;
        double flip = mistakes.contains(Mistake.Y_NOT_FLIPPED) ? -1 : 1;
        return new Vec3(viewport.ndcX(pixel.x()) * squeeze, viewport.ndcY(pixel.y()) * flip, 0);
    }

    private List<Ray> raysThrough(Vec3 ndc, Set<Mistake> mistakes) {
        Pixel pixel = view.viewport().pixelAt(ndc.x(), ndc.y());
        Ray inView = view.viewSpaceRay(pixel.x(), pixel.y());
        Vec3 direction = inView.direction().times(new Vec3(1, 1, mistakes.contains(Mistake.WRONG_HANDEDNESS) ? -1 : 1));
        Transform worldFromView = view.worldFromView();
        Vec3 origin = worldFromView.point(inView.origin());
        boolean transposed = mistakes.contains(Mistake.MATRIX_TRANSPOSED);
        List<Ray> rays = new ArrayList<>();
        if (mistakes.contains(Mistake.DIRECTION_AS_POINT)) {
            for (Vec3 scaled : List.of(direction, direction.normalized(), direction.times(inView.near()))) {
                rays.add(new Ray(origin, worldFromView.point(scaled), 0, 1));
            }
        } else {
            rays.add(new Ray(
                    origin,
                    transposed ? worldFromView.transposed(direction) : worldFromView.direction(direction),
                    0,
                    1));
        }
        if (transposed) {
            Matrix4d flippedView = viewMatrix.transpose(new Matrix4d());
            Matrix4d flippedProjection = projection.transpose(new Matrix4d());
            rays.add(unproject(ndc, new Matrix4d(projection).mul(flippedView)));
            rays.add(unproject(ndc, new Matrix4d(flippedProjection).mul(viewMatrix)));
            rays.add(unproject(ndc, new Matrix4d(flippedProjection).mul(flippedView)));
            rays.add(unproject(ndc, new Matrix4d(projection).mul(viewMatrix).transpose()));
        }
        return rays;
    }

    private Ray unproject(Vec3 ndc, Matrix4d clipFromWorld) {
        Matrix4d worldFromClip = clipFromWorld.invert();
        Vector3d near = worldFromClip.transformProject(new Vector3d(ndc.x(), ndc.y(), depths.near()));
        Vector3d far = worldFromClip.transformProject(new Vector3d(ndc.x(), ndc.y(), depths.far()));
        return new Ray(
                new Vec3(near.x, near.y, near.z), new Vec3(far.x - near.x, far.y - near.y, far.z - near.z), 0, 1);
    }
}
