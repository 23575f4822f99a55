package dev.skewer.units;

import dev.skewer.scene.Limits;
import dev.skewer.scene.Refusal;
import dev.skewer.scene.Rounding;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;

/**
 * A kind of number that the user types: how it is shown, and which units it takes.
 *
 * @param units the worth of each unit that may follow a number
 * @param bareUnit the worth of a number that has none
 */
public record Quantity(Map<String, Double> units, double bareUnit, DoubleFunction<String> shown) {
    public static final Quantity ANGLE = new Quantity(
            Map.of("°", 1.0, "deg", 1.0, "rad", Math.toDegrees(1)), 1, degrees -> Decimals.upTo(degrees, 4) + "°");
    public static final Quantity NUMBER = new Quantity(Map.of("%", 0.01), 1, value -> Decimals.upTo(value, 6));
    public static final Quantity SHARE =
            new Quantity(Map.of("%", 0.01), 0.01, share -> Decimals.upTo(100 * share, 2) + "%");

    private static final double FOOT = LengthUnit.FEET.metres();
    private static final Map<String, Double> LENGTHS = Map.of(
            "m",
            1.0,
            "cm",
            0.01,
            "mm",
            0.001,
            "km",
            1000.0,
            "yd",
            3 * FOOT,
            "ft",
            FOOT,
            "'",
            FOOT,
            "in",
            LengthUnit.INCH,
            "\"",
            LengthUnit.INCH);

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
     * @throws Refusal if the text is neither
     */
    public DoubleUnaryOperator parse(String text) {
        String typed = text.strip();
        boolean relative = typed.length() >= 2 && typed.charAt(1) == '=' && "+-*/".indexOf(typed.charAt(0)) >= 0;
        Arithmetic.Term term = new Arithmetic(relative ? typed.substring(2) : typed, this).evaluate();
        double amount = term.in(bareUnit);
        if (!Limits.allows(amount)) {
            throw new Refusal("That number is beyond the limit of 10¹²");
        }
        if (!relative) {
            return old -> Rounding.tidy(amount);
        }
        char operator = typed.charAt(0);
        if (operator == '/' && term.value() == 0) {
            throw new Refusal("Cannot divide by zero");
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
