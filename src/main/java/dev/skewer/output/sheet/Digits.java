package dev.skewer.output.sheet;

import java.math.BigDecimal;

/** Writes numbers quickly, with no exponent and no trailing zeros. */
final class Digits {
    private Digits() {}

    static String of(double value, int places) {
        double scaled = Math.rint(value * Math.pow(10, places));
        BigDecimal exact =
                Math.abs(scaled) < 1e15 ? BigDecimal.valueOf((long) scaled, places) : BigDecimal.valueOf(value);
        return exact.stripTrailingZeros().toPlainString();
    }
}
