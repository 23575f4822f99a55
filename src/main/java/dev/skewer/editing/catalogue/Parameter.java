package dev.skewer.editing.catalogue;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import java.util.Map;

/**
 * One number that a thing is built from: a count, or a length in metres.
 *
 * @param key its name in scene files
 */
public record Parameter(String key, String title, boolean isCount, double usual, double least, double most) {
    static Parameter count(String key, String title, int usual, int least, int most) {
        return new Parameter(key, title, true, usual, least, most);
    }

    static Parameter length(String key, String title, double usual, double least, double most) {
        return new Parameter(key, title, false, usual, least, most);
    }

    public double in(Map<String, Double> numbers) {
        return numbers.getOrDefault(key, usual);
    }

    int countIn(Map<String, Double> numbers) {
        return (int) in(numbers);
    }

    /** The allowed value that is nearest to this one. */
    public double nearest(double value) {
        return Math.max(least, Math.min(most, isCount ? Math.rint(value) : value));
    }

    boolean allows(double value) {
        return nearest(value) == value;
    }

    String range(LengthUnit unit) {
        return isCount
                ? "a whole number from " + Decimals.exact(least) + " to " + Decimals.exact(most)
                : "from " + unit.formatShort(least) + " to " + unit.formatShort(most);
    }
}
