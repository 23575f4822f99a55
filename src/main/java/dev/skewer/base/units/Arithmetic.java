package dev.skewer.base.units;

import dev.skewer.base.UserError;
import java.util.Locale;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Evaluates a typed expression: numbers with optional units, the four operators and brackets. */
final class Arithmetic {
    private static final Pattern NUMBER = Pattern.compile("(?:\\d+[.,]?\\d*|[.,]\\d+)(?:e[+-]?\\d+)?");
    private static final Pattern INCH_FRACTION = Pattern.compile("(?:(\\d+)\\s+)?(\\d+)/([1-9]\\d*)(?=\\s*(?:in|\"))");
    private static final Pattern UNIT = Pattern.compile("\\p{L}+|['\"°%]");
    private static final int MAX_LENGTH = 200;

    /** A value, and whether a unit has already been applied to it. */
    record Term(double value, boolean hasUnit) {
        double in(double bareUnit) {
            return hasUnit ? value : value * bareUnit;
        }
    }

    private final String text;
    private final Quantity quantity;
    private int at;

    Arithmetic(String typed, Quantity quantity) {
        this.text = typed.toLowerCase(Locale.ROOT)
                .replace('−', '-')
                .replace('×', '*')
                .replace('′', '\'')
                .replace('″', '"')
                .replace('\u00a0', ' ');
        this.quantity = quantity;
    }

    Term evaluate() {
        if (text.length() > MAX_LENGTH) {
            throw new UserError("That is too long for a number");
        }
        Term result = sum();
        if (peek() != 0) {
            throw new UserError("Did not expect “" + text.substring(at) + "”");
        }
        return result;
    }

    private Term sum() {
        Term total = product();
        while (peek() == '+' || peek() == '-') {
            // The sign is left for the next factor to take.
            Term next = product();
            total = total.hasUnit() || next.hasUnit()
                    ? new Term(total.in(quantity.bareUnit()) + next.in(quantity.bareUnit()), true)
                    : new Term(total.value() + next.value(), false);
        }
        return total;
    }

    private Term product() {
        Term total = factor();
        while (peek() == '*' || peek() == '/') {
            boolean divide = text.charAt(at++) == '/';
            Term next = factor();
            if (divide && next.value() == 0) {
                throw new UserError("Cannot divide by zero");
            }
            if (next.hasUnit() && total.hasUnit() != divide) {
                throw new UserError("Multiply and divide by plain numbers, without a unit");
            }
            total = new Term(
                    divide ? total.value() / next.value() : total.value() * next.value(),
                    total.hasUnit() != next.hasUnit());
        }
        return total;
    }

    private Term factor() {
        if (take('-')) {
            Term inner = factor();
            return new Term(-inner.value(), inner.hasUnit());
        }
        if (take('+')) {
            return factor();
        }
        if (take('(')) {
            Term inner = sum();
            if (!take(')')) {
                throw new UserError("A “)” is missing");
            }
            return inner.hasUnit() ? inner : withUnit(inner.value());
        }
        Term first = withUnit(number());
        return first.hasUnit() && Character.isDigit(peek()) ? new Term(first.value() + smallerUnit(), true) : first;
    }

    /** The "2in" of "6ft 2in". It needs its unit, as "1m 5" could mean several things. */
    private double smallerUnit() {
        Term term = factor();
        if (!term.hasUnit()) {
            throw new UserError("Give the last number a unit too, as in 6ft 2in");
        }
        return term.value();
    }

    private double number() {
        Matcher fraction = match(INCH_FRACTION);
        if (fraction != null) {
            double whole = fraction.group(1) == null ? 0 : Double.parseDouble(fraction.group(1));
            return whole + Double.parseDouble(fraction.group(2)) / Double.parseDouble(fraction.group(3));
        }
        Matcher number = match(NUMBER);
        if (number == null) {
            throw new UserError(
                    peek() == 0 ? "A number is missing" : "Expected a number at “" + text.substring(at) + "”");
        }
        return Double.parseDouble(number.group().replace(',', '.'));
    }

    private Term withUnit(double value) {
        Matcher unit = match(UNIT);
        if (unit == null) {
            return new Term(value, false);
        }
        Double worth = quantity.units().get(unit.group());
        if (worth == null) {
            throw new UserError("Unknown unit “" + unit.group() + "”; use "
                    + String.join("  ", new TreeSet<>(quantity.units().keySet())));
        }
        return new Term(value * worth, true);
    }

    private @Nullable Matcher match(Pattern pattern) {
        peek();
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher;
    }

    private boolean take(char expected) {
        boolean found = peek() == expected;
        at += found ? 1 : 0;
        return found;
    }

    /** The next character that is not a space, or 0 at the end. */
    private char peek() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : 0;
    }
}
