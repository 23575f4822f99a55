package dev.skewer.formats.table;

import dev.skewer.base.Messages;
import dev.skewer.base.UserError;
import dev.skewer.base.units.Unit;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A length or an angle as it is typed in a cell: {@code 1,2}, {@code 80 cm}, {@code 29 ½} or {@code 5'-6 1/2"}.
 *
 * @param feet the number before the inches, with its sign; null if there are not both
 * @param unit in lower case; empty if there is none
 */
public record CellLength(@Nullable String feet, String number, String unit) {
    /** Three digits after an apostrophe are thousands, as the Swiss write them. */
    private static final Pattern FEET_AND_INCHES = Pattern.compile(
            "([-+]?\\d+)\\s*(?:'|ft\\.?|feet|foot)\\s*(?:[-,]\\s*)?(\\d{1,2}(?:[.,]\\d+|/\\d+|[ -]+\\d+/\\d+)?)\\s*(?:\"|in\\.?|inch|inches)?");

    private static final Pattern FRACTION = Pattern.compile("([-+]?)(?:(\\d{1,9})[ -]+)?(\\d{1,2})/(\\d{1,2})");

    /** So that "60/80", which is two sizes, is no fraction. */
    private static final Set<Integer> DENOMINATORS = Set.of(2, 3, 4, 5, 6, 8, 10, 16, 32, 64);

    private static final Pattern RAISED = Pattern.compile("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+(?=[⁄/])");

    public static CellLength of(String cell) {
        String text = DelimitedRows.trimmed(cell);
        if (isDigits(text)) {
            return new CellLength(null, text, "");
        }
        text = plain(text);
        Matcher both = FEET_AND_INCHES.matcher(text);
        if (both.matches()) {
            return new CellLength(both.group(1), both.group(2), Unit.INCH.symbol());
        }
        text = text.replaceFirst("(?<=\\p{L})\\.$", "");
        int end = text.length();
        while (end > 0 && (Character.isLetter(text.charAt(end - 1)) || "°\"'".indexOf(text.charAt(end - 1)) >= 0)) {
            end--;
        }
        return new CellLength(null, text.substring(0, end).strip(), text.substring(end));
    }

    /** In lower case, with a keyboard's quotes, dashes, spaces and fractions for the typographer's. */
    public static String plain(String text) {
        String apart = RAISED.matcher(text.replace('´', '\'').replace('º', '°')).replaceAll(" $0");
        return Normalizer.normalize(apart, Normalizer.Form.NFKC)
                .replaceAll("[′’‘]", "'")
                .replaceAll("[”“]|''", "\"")
                .replaceAll("[−–‐]", "-")
                .replace('⁄', '/')
                .toLowerCase(Locale.ROOT)
                .strip();
    }

    /** The number of units, which are inches if there are feet too. */
    public double amount(CellNumbers numbers) {
        Matcher fraction = number.indexOf('/') < 0 ? null : FRACTION.matcher(number);
        double amount = fraction != null && fraction.matches() ? valueOf(fraction) : numbers.read(number);
        if (feet == null) {
            return amount;
        }
        double inches = BigDecimal.valueOf(amount)
                .add(new BigDecimal(feet).abs().multiply(BigDecimal.valueOf(12)))
                .doubleValue();
        return feet.startsWith("-") ? 0 - inches : inches;
    }

    private static double valueOf(Matcher fraction) {
        int above = Integer.parseInt(fraction.group(3));
        int below = Integer.parseInt(fraction.group(4));
        if (above >= below || !DENOMINATORS.contains(below)) {
            throw new UserError(Messages.quote(fraction.group())
                    + " could be a fraction or two numbers; write one number with a decimal mark");
        }
        double value = (fraction.group(2) == null ? 0 : Integer.parseInt(fraction.group(2))) + (double) above / below;
        return fraction.group(1).equals("-") ? 0 - value : value;
    }

    /** Nearly every cell is only these, and needs no pattern. */
    private static boolean isDigits(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < '+' || text.charAt(at) > '9') {
                return false;
            }
        }
        return true;
    }
}
