package dev.skewer.units;

import dev.skewer.geometry.Vec3;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as text, the same in every locale, and never "-0". */
public final class Decimals {
    private Decimals() {}

    public static String fixed(double value, int places) {
        return Double.isFinite(value) ? rounded(value, places).toPlainString() : String.valueOf(value);
    }

    /** At most {@code places} decimals, with no trailing zeros. */
    public static String upTo(double value, int places) {
        return Double.isFinite(value)
                ? rounded(value, places).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }

    public static String fixed(Vec3 vector, int places) {
        return fixed(vector.x(), places) + ", " + fixed(vector.y(), places) + ", " + fixed(vector.z(), places);
    }

    public static String upTo(Vec3 vector, int places) {
        return upTo(vector.x(), places) + ", " + upTo(vector.y(), places) + ", " + upTo(vector.z(), places);
    }

    /** A count with its noun: "1 object", "12,000 objects". */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    private static BigDecimal rounded(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP);
    }
}
