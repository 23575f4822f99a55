package dev.skewer.model.sensor;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Lens;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a camera's datasheet says.
 *
 * @param angle the width of its view; null if the camera is given by its vertical angle, or is orthographic
 * @param lens its focal length in millimetres, where the angle does not come from that. It changes no picture
 * @param zoom the horizontal angles, in degrees, that a varifocal can be set to
 * @param ptz whether it can pan and tilt. It counts only as it is parked
 */
public record Optics(
        @Nullable Resolution resolution,
        @Nullable Angle angle,
        @Nullable Span lens,
        @Nullable Span zoom,
        boolean ptz) {
    public static final Optics NONE = new Optics(null, null);

    /** In millimetres: that of a 1/2.8-inch sensor, which most security cameras have. */
    public static final double DEFAULT_SENSOR_WIDTH = 5.4;

    /** A flat view that is much wider than this shows little but its corners. */
    private static final double MAX_FLAT_SLOPE = 2;

    public Optics {
        if (angle instanceof BothAngles && resolution == null) {
            throw new UserError("a camera with both angles needs a resolution");
        }
        if (zoom != null) {
            if (angle == null || angle instanceof Fisheye) {
                throw new UserError("a zoom range needs a horizontal angle, and no fisheye");
            }
            if (zoom.most() >= 180) {
                throw new UserError("a zoom range must lie below 180 degrees");
            }
            if (!zoom.holds(angle.degrees())) {
                throw new UserError("this lens zooms over " + zoom.text("°") + ", so it cannot be "
                        + Decimals.upTo(angle.degrees(), 3) + "° across");
            }
        }
    }

    /** A fixed camera. */
    public Optics(@Nullable Resolution resolution, @Nullable Angle angle) {
        this(resolution, angle, null, null, false);
    }

    /** In millimetres; empty if it was not given. */
    public Optional<Span> focalLength() {
        return angle instanceof Focal focal ? Optional.of(Span.of(focal.focalLength)) : Optional.ofNullable(lens);
    }

    public Optics withResolution(@Nullable Resolution resolution) {
        return new Optics(resolution, angle, lens, zoom, ptz);
    }

    /** A focal length that was given stays. */
    public Optics withAngle(@Nullable Angle other) {
        return new Optics(
                resolution, other, other instanceof Focal ? null : focalLength().orElse(null), zoom, ptz);
    }

    public Optics withLens(@Nullable Span lens) {
        return new Optics(resolution, angle, lens, zoom, ptz);
    }

    public Optics withZoom(@Nullable Span zoom) {
        return new Optics(resolution, angle, lens, zoom, ptz);
    }

    public Optics withPtz(boolean ptz) {
        return new Optics(resolution, angle, lens, zoom, ptz);
    }

    /** Set to so many degrees across. The vertical angle follows, along the same curve. */
    public Optics zoomedTo(double degrees) {
        if (angle instanceof BothAngles both && resolution != null) {
            return both.degrees == degrees
                    ? this
                    : withAngle(new BothAngles(
                            degrees,
                            both.curve(resolution.aspect())
                                    .orElseThrow()
                                    .zoomedTo(degrees)
                                    .degreesDown()));
        }
        return withAngle(new Horizontal(degrees));
    }

    /** As its datasheet has it: a varifocal at its widest. */
    public Optics atWidest() {
        Optics widest = zoom == null ? this : zoomedTo(zoom.most());
        return widest.angle instanceof BothAngles both
                ? widest.withAngle(new BothAngles(both.degrees, Rounding.toStep(both.down, 1e-6)))
                : widest;
    }

    /** In pixels. */
    public record Resolution(int across, int down) {
        public Resolution {
            if (across < 1 || down < 1) {
                throw new UserError("a resolution is at least 1 pixel each way");
            }
        }

        public double aspect() {
            return (double) across / down;
        }

        public String text() {
            return across + " × " + down;
        }

        /** Reads such text as "1920 x 1080". */
        public static Resolution parse(String text) {
            Matcher pixels = Pattern.compile("(?i)(\\d{1,6})\\s*[x×*,\\s]\\s*(\\d{1,6})\\s*(px|pixels)?")
                    .matcher(text.strip());
            if (!pixels.matches()) {
                throw new UserError("give the pixels across and down, such as 1920 x 1080");
            }
            return new Resolution(Integer.parseInt(pixels.group(1)), Integer.parseInt(pixels.group(2)));
        }
    }

    /** The angle of view, as it was given. */
    public sealed interface Angle {
        /** Horizontally. */
        double degrees();

        /** Of a picture {@code aspect} times as wide as high; empty for a pinhole. */
        default Optional<LensCurve> curve(double aspect) {
            return Optional.empty();
        }

        /** The flat view of that picture. Of a lens with a curve, it is only the middle: it shows nothing that the camera does not see. */
        Lens lens(double aspect);
    }

    private static Lens flat(double width, double aspect) {
        return new Lens.Perspective(Math.toDegrees(2 * Math.atan(width / aspect / 2)));
    }

    private static double flatSlope(double degrees) {
        return Math.min(MAX_FLAT_SLOPE, Math.tan(Math.toRadians(Math.min(179, degrees) / 2)));
    }

    /** A datasheet's horizontal and vertical angles. */
    public record BothAngles(double degrees, double down) implements Angle {
        public BothAngles {
            if (!(degrees > 0 && degrees < 360 && down > 0 && down < 360)) {
                throw new UserError("hfov and vfov must lie between 0 and 360 degrees");
            }
        }

        @Override
        public Optional<LensCurve> curve(double aspect) {
            return Optional.of(LensCurve.fitting(degrees, down, aspect));
        }

        @Override
        public Lens lens(double aspect) {
            LensCurve curve = LensCurve.fitting(degrees, down, aspect);
            return flat(
                    2 * Math.min(flatSlope(curve.degreesAcross()), aspect * flatSlope(curve.degreesDown())), aspect);
        }
    }

    /** {@code degrees} is the whole angle of its circle. */
    public record Fisheye(double degrees) implements Angle {
        public Fisheye {
            if (!(degrees > 0 && degrees <= 360)) {
                throw new UserError("a fisheye's hfov must be above 0 and at most 360 degrees, but is " + degrees);
            }
        }

        @Override
        public Optional<LensCurve> curve(double aspect) {
            return Optional.of(LensCurve.fisheye(degrees, aspect));
        }

        @Override
        public Lens lens(double aspect) {
            return flat(2 * flatSlope(degrees) * aspect / Math.hypot(aspect, 1), aspect);
        }
    }

    public record Horizontal(double degrees) implements Angle {
        public Horizontal {
            if (!(degrees > 0 && degrees < 180)) {
                throw new UserError("hfov must lie between 0 and 180 degrees, but is " + degrees);
            }
        }

        @Override
        public Lens lens(double aspect) {
            return flat(2 * Math.tan(Math.toRadians(degrees / 2)), aspect);
        }
    }

    /** Both in millimetres. */
    public record Focal(double focalLength, double sensorWidth) implements Angle {
        public Focal {
            if (!(focalLength > 0 && sensorWidth > 0)) {
                throw new UserError("focalLength and sensorWidth must be greater than 0");
            }
        }

        @Override
        public double degrees() {
            return Math.toDegrees(2 * Math.atan(sensorWidth / focalLength / 2));
        }

        @Override
        public Lens lens(double aspect) {
            return flat(sensorWidth / focalLength, aspect);
        }
    }
}
