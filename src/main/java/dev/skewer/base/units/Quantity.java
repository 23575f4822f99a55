package dev.skewer.base.units;

import dev.skewer.base.UserError;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;

/**
 * A kind of number that the user types: how it is shown, and which units it takes.
 *
 * @param units the factor of each unit that may follow a number
 * @param bareUnit the factor of a number that has no unit
 */
public record Quantity(Map<String, Double> units, double bareUnit, DoubleFunction<String> shown) {
    /** No number that is typed, or read from a file, may be larger. */
    public static final double MAX = 1e12;

    public static final Quantity ANGLE =
            new Quantity(Unit.factorsBySymbol(Unit.DEGREE, Unit.RADIAN), 1, degrees -> Decimals.upTo(degrees, 4) + "°");
    public static final Quantity NUMBER = new Quantity(Map.of("%", 0.01), 1, value -> Decimals.upTo(value, 6));
    public static final Quantity SHARE =
            new Quantity(Map.of("%", 0.01), 0.01, share -> Decimals.upTo(100 * share, 2) + "%");

    private static final Map<String, Double> LENGTHS = Unit.factorsBySymbol(
            Unit.METRE, Unit.CENTIMETRE, Unit.MILLIMETRE, Unit.KILOMETRE, Unit.YARD, Unit.FOOT, Unit.INCH);

    /** A lens's or an image sensor's size, kept in millimetres. */
    public static final Quantity MILLIMETRES =
            new Quantity(Map.of("mm", 1.0, "cm", 10.0), 1, value -> Decimals.upTo(value, 3) + " mm");

    public static final Quantity DENSITY =
            new Quantity(Map.of("px", 1.0, "ppm", 1.0), 1, value -> Decimals.upTo(value, 1) + " px/m");

    public static Quantity length(LengthUnit unit) {
        return new Quantity(LENGTHS, unit.metres(), unit::formatShort);
    }

    public String format(double value) {
        return shown.apply(value);
    }

    /**
     * Reads a value such as {@code 2.4m + 30cm}, {@code 6ft 2in} or {@code 1,5}, or a change such as {@code +=50cm}.
     *
     * @return what the text makes of a field's old value
     * @throws UserError if the text is neither
     */
    public DoubleUnaryOperator parse(String text) {
        String typed = text.strip().replace("px/m", "px");
        boolean relative = typed.length() >= 2 && typed.charAt(1) == '=' && "+-*/".indexOf(typed.charAt(0)) >= 0;
        Arithmetic.Term term = new Arithmetic(relative ? typed.substring(2) : typed, this).evaluate();
        double amount = term.in(bareUnit);
        if (!(Math.abs(amount) <= MAX)) {
            throw new UserError("That number is beyond the limit of 10¹²");
        }
        if (!relative) {
            return old -> Rounding.tidy(amount);
        }
        char operator = typed.charAt(0);
        if (operator == '/' && term.value() == 0) {
            throw new UserError("Cannot divide by zero");
        }
        return old -> Rounding.tidy(
                switch (operator) {
                    case '+' -> old + amount;
                    case '-' -> old - amount;
                    case '*' -> old * term.value();
                    default -> old / term.value();
                });
    }
}
