package dev.skewer.query.sensors;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.sensor.LensCurve;
import dev.skewer.model.sensor.NamedCamera;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of a picture and their rays, through any lens.
 *
 * @param flat the whole of it if there is no curve. Otherwise it gives the eye, the axes and the viewport, whose height the picture fills
 * @param near with {@code far}, the distances between which a curve's rays run
 */
public record LensView(View flat, @Nullable LensCurve curve, double near, double far) {
    public static LensView of(View view) {
        return new LensView(view, null, 0, Double.POSITIVE_INFINITY);
    }

    /** {@code camera} is where the lens stands. */
    public static LensView of(Camera camera, Optional<LensCurve> curve, Viewport pixels) {
        return new LensView(View.of(camera, pixels), curve.orElse(null), camera.near(), camera.far());
    }

    /** What a camera would show, {@linkplain NamedCamera#unclipped unclipped}. */
    public static LensView of(NamedCamera named, Viewport pixels) {
        return of(named.unclipped(), named.spec().curve(), pixels);
    }

    /** Empty where the lens draws nothing, as outside a fisheye's circle. */
    public Optional<Ray> ray(double x, double y) {
        if (curve == null) {
            return Optional.of(flat.ray(x, y, RayMethod.CAMERA));
        }
        Viewport pixels = flat.viewport();
        Transform eye = flat.worldFromView();
        return curve.directionAt(
                        pixels.ndcX(x) * pixels.aspect() * curve.halfHeight(), pixels.ndcY(y) * curve.halfHeight())
                .map(ahead ->
                        new Ray(eye.origin(), eye.direction(new Vec3(ahead.x(), ahead.y(), -ahead.z())), near, far));
    }
}
