package dev.skewer.editing.catalogue;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import java.util.Map;

/**
 * One number that a thing is built from: a length in metres, a count, or yes or no.
 *
 * @param key its name in scene files
 */
public record Parameter(String key, String title, Kind kind, double usual, double least, double most) {
    public enum Kind {
        LENGTH,
        COUNT,
        /** 1 or 0. A component that lacks it has 0. */
        FLAG
    }

    static Parameter flag(String key, String title) {
        return new Parameter(key, title, Kind.FLAG, 1, 0, 1);
    }

    static Parameter count(String key, String title, int usual, int least, int most) {
        return new Parameter(key, title, Kind.COUNT, usual, least, most);
    }

    static Parameter length(String key, String title, double usual, double least, double most) {
        return new Parameter(key, title, Kind.LENGTH, usual, least, most);
    }

    public double in(Map<String, Double> numbers) {
        return numbers.getOrDefault(key, kind == Kind.FLAG ? 0 : usual);
    }

    public boolean isCount() {
        return kind != Kind.LENGTH;
    }

    int countIn(Map<String, Double> numbers) {
        return (int) in(numbers);
    }

    /** The allowed value that is nearest to this one. */
    public double nearest(double value) {
        return Math.max(least, Math.min(most, isCount() ? Math.rint(value) : value));
    }

    boolean allows(double value) {
        return nearest(value) == value;
    }

    String range(LengthUnit unit) {
        return isCount()
                ? "a whole number from " + Decimals.exact(least) + " to " + Decimals.exact(most)
                : "from " + unit.formatShort(least) + " to " + unit.formatShort(most);
    }
}
