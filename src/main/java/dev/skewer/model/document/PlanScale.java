package dev.skewer.model.document;

import dev.skewer.base.UserError;
import dev.skewer.model.fields.FieldType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/**
 * The scale of a plan.
 *
 * @param ratio a length in the world over its length on paper: 100 for 1:100
 * @param imperial whether it is written in inches to the foot
 */
public record PlanScale(double ratio, boolean imperial) {
    public static final FieldType<PlanScale> TYPE = new FieldType.Plain<>("scale");

    private static final String NUMBER = "(\\d*\\.?\\d+)";
    private static final Pattern RATIO = Pattern.compile("(?:" + NUMBER + " *[:/] *)?" + NUMBER);
    private static final Pattern INCHES = Pattern.compile("(?:(\\d+)[ -])?" + NUMBER + "(?:/(\\d+))? *(?:\"|″|in)"
            + "(?: *[=:] *" + NUMBER + " *(?:'|′|ft)(?:[ -]*0 *(?:\"|″|in))?)?");
    private static final double MAX_RATIO = 1e15;

    public PlanScale {
        if (!(ratio >= 1e-3 && ratio <= MAX_RATIO)) {
            throw new UserError("a scale lies between 1000:1 and 1:10¹⁵");
        }
    }

    /** Reads {@code 100}, {@code 1:100}, {@code 1/4in} or {@code 1" = 20'}. */
    public static PlanScale parse(String text) {
        String typed = text.strip().toLowerCase(Locale.ROOT);
        Matcher ratio = RATIO.matcher(typed);
        if (ratio.matches()) {
            return new PlanScale(number(ratio, 2, 1) / number(ratio, 1, 1), false);
        }
        Matcher inches = INCHES.matcher(typed);
        if (inches.matches()) {
            return new PlanScale(
                    12 * number(inches, 4, 1) / (number(inches, 1, 0) + number(inches, 2, 1) / number(inches, 3, 1)),
                    true);
        }
        throw new UserError("expected a scale such as 100, 1:100, 1/4in or 1in=20ft");
    }

    /** The scales that rules are made for, from the largest down to one that holds any scene. */
    public static List<PlanScale> usual(boolean imperial) {
        DoubleStream listed = imperial
                ? DoubleStream.of(1, 2, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 240, 360, 480, 600, 720)
                : DoubleStream.of(0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500);
        DoubleStream decades = DoubleStream.iterate(
                        imperial ? 1200 : 1000, first -> 5 * first <= MAX_RATIO, first -> 10 * first)
                .flatMap(first -> DoubleStream.of(first, 2 * first, 5 * first));
        return DoubleStream.concat(listed, decades)
                .mapToObj(ratio -> new PlanScale(ratio, imperial))
                .toList();
    }

    /** On paper, for a metre. */
    public double millimetres() {
        return 1000 / ratio;
    }

    /** As a title block has it, and as {@link #parse} reads it. */
    public String title() {
        if (!imperial) {
            return ratio >= 1 ? "1:" + plain(ratio) : plain(1 / ratio) + ":1";
        }
        double parts = 64 * 12 / ratio;
        if (parts != Math.rint(parts)) {
            return "1\" = " + plain(ratio / 12) + "'";
        }
        return inches((long) parts, 64) + " = 1'-0\"";
    }

    /** Whole inches and a fraction in its lowest terms: {@code 1 1/2"}. */
    public static String inches(long parts, int partsInAnInch) {
        long whole = parts / partsInAnInch;
        long rest = parts % partsInAnInch;
        long common =
                BigInteger.valueOf(rest).gcd(BigInteger.valueOf(partsInAnInch)).longValue();
        return (rest == 0 ? whole : (whole > 0 ? whole + " " : "") + rest / common + "/" + partsInAnInch / common)
                + "\"";
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(12))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static double number(Matcher parts, int group, double otherwise) {
        return parts.group(group) == null ? otherwise : Double.parseDouble(parts.group(group));
    }
}
