package dev.skewer.units;

import dev.skewer.geometry.Vec3;
import java.util.function.BiFunction;

/** The unit in which lengths are shown, and which a number typed without one has. */
public enum LengthUnit {
    METRES("Metres", "m", 1, 3),
    CENTIMETRES("Centimetres", "cm", 0.01, 1),
    MILLIMETRES("Millimetres", "mm", 0.001, 1),
    FEET("Feet and inches", "ft", 0.3048, 2);

    static final double INCH = 0.0254;

    private final String title;
    private final String symbol;
    private final double metres;
    private final int decimals;

    LengthUnit(String title, String symbol, double metres, int decimals) {
        this.title = title;
        this.symbol = symbol;
        this.metres = metres;
        this.decimals = decimals;
    }

    public String title() {
        return title;
    }

    public double metres() {
        return metres;
    }

    /** A length to about a millimetre, with a fixed number of decimals: for labels. */
    public String format(double length) {
        return format(length, decimals, Decimals::fixed);
    }

    /** A point's three coordinates, with the unit written once where it can be. */
    public String format(Vec3 point) {
        return this == FEET
                ? format(point.x()) + ", " + format(point.y()) + ", " + format(point.z())
                : Decimals.fixed(point.times(1 / metres), decimals) + " " + symbol;
    }

    /** A length to about a tenth of a millimetre: for tables of distances. */
    public String formatFine(double length) {
        return format(length, decimals + 1, Decimals::fixed);
    }

    /** A length to about a micrometre, with no trailing zeros: for fields. */
    public String formatShort(double length) {
        return format(length, decimals + 3, Decimals::upTo);
    }

    private String format(double length, int places, BiFunction<Double, Integer, String> digits) {
        if (this != FEET) {
            return digits.apply(length / metres, places) + " " + symbol;
        }
        double scale = Math.pow(10, places);
        double inches = Math.rint(Math.abs(length) / INCH * scale) / scale;
        long feet = (long) (inches / 12);
        return (length < 0 && inches > 0 ? "-" : "") + feet + "' " + digits.apply(inches - 12 * feet, places) + '"';
    }
}
