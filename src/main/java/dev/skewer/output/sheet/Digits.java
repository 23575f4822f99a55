package dev.skewer.output.sheet;

import java.math.BigDecimal;

/** Writes numbers quickly, with no exponent and no trailing zeros. */
final class Digits {
    private Digits() {}

    static String of(double value, int places) {
        return append(value, places, new StringBuilder()).toString();
    }

    static StringBuilder append(double value, int places, StringBuilder out) {
        long unit = 1;
        for (int place = 0; place < places; place++) {
            unit *= 10;
        }
        double scaled = Math.rint(value * unit);
        if (!(Math.abs(scaled) < 1e15)) {
            return out.append(BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
        }
        long digits = (long) Math.abs(scaled);
        long fraction = digits % unit;
        out.append(scaled < 0 ? "-" : "").append(digits / unit);
        if (fraction > 0) {
            // The unit's 1 keeps the fraction's leading zeros, and then becomes the point.
            int point = out.length();
            long padded = unit + fraction;
            while (padded % 10 == 0) {
                padded /= 10;
            }
            out.append(padded).setCharAt(point, '.');
        }
        return out;
    }
}
