package dev.skewer.analysis.diagnosis;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers for use in a sentence. */
final class Figures {
    private static final MathContext DIGITS = new MathContext(4);

    private Figures() {}

    /** Four significant digits, with no exponent, in any locale. */
    static String brief(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).round(DIGITS).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }
}
