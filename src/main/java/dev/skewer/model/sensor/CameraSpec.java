package dev.skewer.model.sensor;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Quantity;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A camera's picture. What its optics say decides its aspect and its lens.
 *
 * @param lens if it has a {@link #curve}, only the flat view of its picture's middle
 * @param focus the distance to what it is aimed at
 * @param type the name of its {@link CameraType}; empty if it has none
 */
public record CameraSpec(
        Lens lens,
        double aspect,
        Optics optics,
        double near,
        double far,
        double focus,
        String type,
        @Nullable Double price)
        implements Device {
    public static final CameraSpec DEFAULT = new CameraSpec(
            Camera.DEFAULT_LENS,
            1,
            new Optics(new Optics.Resolution(1920, 1080), new Optics.Focal(2.8, Optics.DEFAULT_SENSOR_WIDTH)),
            Camera.DEFAULT_NEAR,
            Camera.DEFAULT_FAR,
            5,
            "",
            null);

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
        requirePrice(price);
    }

    static void requirePrice(@Nullable Double price) {
        if (price != null && !(price >= 0 && price <= Quantity.MAX)) {
            throw new UserError("a price must be from 0 to 10¹²");
        }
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

    /** Empty for a pinhole or a parallel view. */
    public Optional<LensCurve> curve() {
        return Optional.ofNullable(optics.angle()).flatMap(angle -> angle.curve(aspect));
    }

    /** The horizontal angle of a perspective view. */
    public double degreesAcross() {
        return curve().map(LensCurve::degreesAcross).orElseGet(() -> degreesOver(lens.heightAt(1) * aspect));
    }

    public double degreesDown() {
        return curve().map(LensCurve::degreesDown).orElseGet(() -> degreesOver(lens.heightAt(1)));
    }

    private static double degreesOver(double length) {
        return Math.toDegrees(2 * Math.atan(length / 2));
    }

    /** Such as "103° × 55°". */
    public String anglesText() {
        String across = Decimals.upTo(degreesAcross(), 1) + "°";
        return lens instanceof Lens.Orthographic
                ? "parallel"
                : optics.angle() instanceof Optics.Fisheye
                        ? across + " fisheye"
                        : across + " × " + Decimals.upTo(degreesDown(), 1) + "°";
    }

    /** The focal length of a perspective view, in pixels: its density a metre away, on its axis. 0 without a resolution. */
    public double focalPixels() {
        Optics.Resolution resolution = optics.resolution();
        return resolution == null
                ? 0
                : resolution.down()
                        / curve().map(curve -> 2 * curve.halfHeight()).orElseGet(() -> lens.heightAt(1));
    }

    /** The same camera at the narrow end of its zoom, if it has one. */
    public CameraSpec zoomedIn() {
        Span zoom = optics.zoom();
        return zoom == null ? this : withOptics(optics.zoomedTo(zoom.least()));
    }

    /** Empty unless it has a type's name, and the figures that one needs. */
    public Optional<CameraType> asType() {
        return type.isBlank() || optics.resolution() == null || optics.angle() == null
                ? Optional.empty()
                : Optional.of(new CameraType(type, optics.atWidest(), price));
    }

    public CameraSpec withType(CameraType other) {
        return withOptics(other.optics()).withTypeName(other.name()).withPrice(other.price());
    }

    public CameraSpec withTypeName(String type) {
        return new CameraSpec(lens, aspect, optics, near, far, focus, type, price);
    }

    public CameraSpec withPrice(@Nullable Double price) {
        return new CameraSpec(lens, aspect, optics, near, far, focus, type, price);
    }

    /** It takes the place of the optics' angle. */
    public CameraSpec withLens(Lens lens) {
        return new CameraSpec(lens, aspect, optics.withZoom(null).withAngle(null), near, far, focus, type, price);
    }

    /** It takes the place of a resolution. */
    public CameraSpec withAspect(double aspect) {
        return new CameraSpec(lens, aspect, optics.withResolution(null), near, far, focus, type, price);
    }

    public CameraSpec withOptics(Optics optics) {
        return new CameraSpec(lens, aspect, optics, near, far, focus, type, price);
    }

    public CameraSpec withClipping(double near, double far) {
        return new CameraSpec(lens, aspect, optics, near, far, focus, type, price);
    }

    public CameraSpec withFocus(double focus) {
        return new CameraSpec(lens, aspect, optics, near, far, focus, type, price);
    }
}
