package dev.skewer.geometry;

/** How a camera projects: towards its eye, or in parallel. */
public sealed interface Lens {
    /** The height in metres of what is in view at {@code depth} in front of the eye. */
    double heightAt(double depth);

    /** A view that widens with depth; {@code fov} is its vertical angle in degrees. */
    record Perspective(double fov) implements Lens {
        public Perspective {
            if (!(fov > 0 && fov < 180)) {
                throw new IllegalArgumentException("fov must lie between 0 and 180 degrees, but is " + fov);
            }
        }

        @Override
        public double heightAt(double depth) {
            return 2 * depth * Math.tan(Math.toRadians(fov / 2));
        }
    }

    /** A view along parallel rays, {@code height} metres high. */
    record Orthographic(double height) implements Lens {
        public Orthographic {
            if (!(height > 0 && Double.isFinite(height))) {
                throw new IllegalArgumentException("orthoHeight must be greater than 0, but is " + height);
            }
        }

        @Override
        public double heightAt(double depth) {
            return height;
        }
    }
}
