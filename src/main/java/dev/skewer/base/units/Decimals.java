package dev.skewer.base.units;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.skewer.geometry.Vec3;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes numbers as text, the same in every locale. Only {@link #exact} ever writes a negative zero. */
public final class Decimals {
    private Decimals() {}

    /** Exactly {@code places} decimals. */
    public static String fixed(double value, int places) {
        return Double.isFinite(value)
                ? rounded(value, places).toPlainString()
                : String.valueOf(value).toLowerCase(Locale.ROOT);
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

    /** For files: the shortest text that reads back as {@code value}, such as {@code 2}, {@code 0.0001} or {@code 1.0E-30}. */
    public static String exact(double value) {
        if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            return Double.compare(value, -0.0) == 0 ? "-0.0" : Long.toString((long) value);
        }
        String shortest = NumberOutput.toString(value, true);
        boolean plainIsShort = Math.abs(value) >= 1e-7 && Math.abs(value) < 1e15;
        return plainIsShort && shortest.indexOf('E') >= 0
                ? new BigDecimal(shortest).stripTrailingZeros().toPlainString()
                : shortest;
    }

    /** The three components as by {@link #exact(double)}, with {@code separator} between them. */
    public static String exact(Vec3 vector, String separator) {
        return exact(vector.x()) + separator + exact(vector.y()) + separator + exact(vector.z());
    }

    /** For sentences: four significant digits, with no exponent. */
    public static String brief(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .round(new MathContext(4))
                        .stripTrailingZeros()
                        .toPlainString()
                : String.valueOf(value);
    }

    /** For tables: metres to a tenth of a millimetre, or to three digits if they are less than a millimetre. */
    public static String metres(double metres) {
        boolean tiny = Math.abs(metres) < 1e-3 && Math.abs(metres) >= 1e-8;
        return tiny ? new BigDecimal(metres, new MathContext(3)).toPlainString() : fixed(metres, 4);
    }

    /** Six decimals at most, or three significant digits if the number is less than 0.0001. */
    public static String significant(double value) {
        if (value != 0 && Math.abs(value) < 1e-4) {
            return new BigDecimal(value, new MathContext(3)).toString();
        }
        return Double.isFinite(value) ? upTo(value, 6) : fixed(value, 6);
    }

    /** A share from 0 to 1 in hundredths, to one decimal and with no sign: "12.5". */
    public static String percent(double share) {
        return fixed(100 * share, 1);
    }

    /** One decimal and an exponent: "1.2e-07". */
    public static String scientific(double value) {
        return String.format(Locale.ROOT, "%.1e", value);
    }

    /** With commas between thousands: "12,000". */
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** A count with its noun: "1 object", "12,000 objects". */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    private static BigDecimal rounded(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP);
    }
}
