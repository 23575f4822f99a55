package dev.skewer.model.sensor;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Lens;
import org.jspecify.annotations.Nullable;

/**
 * What a camera's datasheet says.
 *
 * @param angle the width of its view; null if the camera is given by its vertical angle, or is orthographic
 */
public record Optics(
        @Nullable Resolution resolution, @Nullable Angle angle) {
    public static final Optics NONE = new Optics(null, null);

    /** In millimetres: that of a 1/2.8-inch sensor, which most security cameras have. */
    public static final double DEFAULT_SENSOR_WIDTH = 5.4;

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
    }

    /** The horizontal angle of view, as it was given. */
    public sealed interface Angle {
        /** The width of what is in view, a metre in front of the eye. */
        double width();

        /** The lens of a picture {@code aspect} times as wide as high. */
        default Lens lens(double aspect) {
            return new Lens.Perspective(Math.toDegrees(2 * Math.atan(width() / aspect / 2)));
        }
    }

    public record Horizontal(double degrees) implements Angle {
        public Horizontal {
            if (!(degrees > 0 && degrees < 180)) {
                throw new UserError("hfov must lie between 0 and 180 degrees, but is " + degrees);
            }
        }

        @Override
        public double width() {
            return 2 * Math.tan(Math.toRadians(degrees / 2));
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
        public double width() {
            return sensorWidth / focalLength;
        }
    }
}
