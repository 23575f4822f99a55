package dev.skewer.scene.sensor;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;

/**
 * A camera's picture. What its optics say decides its aspect and its lens.
 *
 * @param focus the distance to what it is aimed at
 */
public record Imager(Lens lens, double aspect, Optics optics, double near, double far, double focus) implements Device {
    public static final Imager USUAL = new Imager(
            Camera.DEFAULT_LENS,
            1,
            new Optics(new Optics.Resolution(1920, 1080), new Optics.Focal(2.8, Optics.USUAL_SENSOR_WIDTH)),
            Camera.DEFAULT_NEAR,
            Camera.DEFAULT_FAR,
            5);

    /** Refuses what a {@link Camera} would. */
    public Imager {
        Optics.Resolution resolution = optics.resolution();
        Optics.Angle angle = optics.angle();
        aspect = resolution == null ? aspect : resolution.aspect();
        if (!(aspect > 0)) {
            throw new IllegalArgumentException("a camera's aspect must be greater than 0");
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
    public Imager withLens(Lens lens) {
        return new Imager(lens, aspect, new Optics(optics.resolution(), null), near, far, focus);
    }

    /** It takes the place of a resolution. */
    public Imager withAspect(double aspect) {
        return new Imager(lens, aspect, new Optics(null, optics.angle()), near, far, focus);
    }

    public Imager withOptics(Optics optics) {
        return new Imager(lens, aspect, optics, near, far, focus);
    }

    public Imager withClipping(double near, double far) {
        return new Imager(lens, aspect, optics, near, far, focus);
    }

    public Imager withFocus(double focus) {
        return new Imager(lens, aspect, optics, near, far, focus);
    }
}
