package dev.skewer.query.probes;

import org.jspecify.annotations.Nullable;

/** Compares a computed value with a probe's {@code atLeast}. */
final class Threshold {
    /** A gap built to be 1.1 passes "at least 1.1", although it computes as 1.0999999999999999. */
    static final double ROUNDING = 1e-8;

    private Threshold() {}

    static boolean meets(double value, @Nullable Double atLeast) {
        return atLeast == null || value >= atLeast - ROUNDING;
    }

    /** A rule on what is seen never passes if it is {@code blind}: none of its cameras is there to see. */
    static boolean meets(double value, @Nullable Double atLeast, boolean blind) {
        return atLeast == null || (!blind && meets(value, atLeast));
    }
}
