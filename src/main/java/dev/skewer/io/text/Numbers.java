package dev.skewer.io.text;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.skewer.geometry.Vec3;
import java.math.BigDecimal;
import java.util.Locale;

/** Numbers as text, the same in every locale. */
public final class Numbers {
    private Numbers() {}

    /** The shortest text that reads back as exactly {@code value}: {@code 2}, {@code 0.0001}, {@code 1.0E-30}. */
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

    /** With thousands separated by commas. */
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Reads a number with a decimal point that is within the limit for coordinates. */
    public static double coordinate(String text) {
        return BadInput.requireCoordinate(parse(text));
    }

    /** Reads a number with a decimal point. Unlike Java's own parser, this takes no {@code 1d} or {@code 0x1p3}. */
    public static double parse(String text) {
        try {
            char last = text.isEmpty() ? ' ' : text.charAt(text.length() - 1);
            if ((last == '.' || (last >= '0' && last <= '9')) && text.indexOf('x') < 0 && text.indexOf('X') < 0) {
                return NumberInput.parseDouble(text, true);
            }
        } catch (NumberFormatException e) {
            throw notANumber(text);
        }
        throw notANumber(text);
    }

    private static IllegalArgumentException notANumber(String text) {
        return new IllegalArgumentException(
                text.isEmpty() ? "a number is missing" : BadInput.quote(text) + " is not a finite number");
    }
}
