package dev.skewer.base.units;

import dev.skewer.geometry.Vec3;

/** Removes the noise that arithmetic leaves in edited numbers, so that 3 × 2.8 is stored as 8.4. */
public final class Rounding {
    private static final double STEPS_PER_UNIT = 1e9;

    private Rounding() {}

    /** The nearest multiple of 10⁻⁹, if {@code value} differs from it only by rounding error; otherwise {@code value}. */
    public static double tidy(double value) {
        double round = Math.rint(value * STEPS_PER_UNIT) / STEPS_PER_UNIT;
        double noise = Math.max(1e-12, 4 * Math.ulp(value));
        // Adding zero turns −0 into 0.
        return (Math.abs(round - value) <= noise ? round : value) + 0.0;
    }

    /** The nearest multiple of {@code step}. */
    public static double toStep(double value, double step) {
        return tidy(Math.rint(value / step) * step);
    }

    public static Vec3 tidy(Vec3 vector) {
        return vector.map(Rounding::tidy);
    }
}
