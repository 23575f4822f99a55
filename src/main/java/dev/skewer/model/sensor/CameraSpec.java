package dev.skewer.model.sensor;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;

/**
 * A camera's picture. What its optics say decides its aspect and its lens.
 *
 * @param focus the distance to what it is aimed at
 */
public record CameraSpec(Lens lens, double aspect, Optics optics, double near, double far, double focus)
        implements Device {
    public static final CameraSpec DEFAULT = new CameraSpec(
            Camera.DEFAULT_LENS,
            1,
            new Optics(new Optics.Resolution(1920, 1080), new Optics.Focal(2.8, Optics.DEFAULT_SENSOR_WIDTH)),
            Camera.DEFAULT_NEAR,
            Camera.DEFAULT_FAR,
            5);

    /** Refuses what a {@link Camera} would. */
    public CameraSpec {
        Optics.Resolution resolution = optics.resolution();
        Optics.Angle angle = optics.angle();
        aspect = resolution == null ? aspect : resolution.aspect();
        if (!(aspect > 0)) {
            throw new UserError("a camera's aspect must be greater than 0");
        }
        lens = new Camera(Vec3.ZERO, Vec3.Z.times(focus), Vec3.Y, angle == null ? lens : angle.lens(aspect), near, far)
                .lens();
    }

    /** The camera that it is at a place, which must not be singular. */
    public Camera at(Transform outerFromOwn) {
        return new Camera(
                outerFromOwn.origin(),
                outerFromOwn.point(Vec3.Z.times(-focus)),
                outerFromOwn.direction(Vec3.Y),
                lens,
                near,
                far);
    }

    /** The width of what is in view, a metre in front of the eye. */
    public double width() {
        return lens.heightAt(1) * aspect;
    }

    /** The horizontal angle of a perspective view. */
    public double degreesAcross() {
        return Math.toDegrees(2 * Math.atan(width() / 2));
    }

    /** It takes the place of the optics' angle. */
    public CameraSpec withLens(Lens lens) {
        return new CameraSpec(lens, aspect, new Optics(optics.resolution(), null), near, far, focus);
    }

    /** It takes the place of a resolution. */
    public CameraSpec withAspect(double aspect) {
        return new CameraSpec(lens, aspect, new Optics(null, optics.angle()), near, far, focus);
    }

    public CameraSpec withOptics(Optics optics) {
        return new CameraSpec(lens, aspect, optics, near, far, focus);
    }

    public CameraSpec withClipping(double near, double far) {
        return new CameraSpec(lens, aspect, optics, near, far, focus);
    }

    public CameraSpec withFocus(double focus) {
        return new CameraSpec(lens, aspect, optics, near, far, focus);
    }
}
