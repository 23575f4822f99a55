package dev.skewer.base.units;

import dev.skewer.geometry.Vec3;
import java.util.function.BiFunction;

/** The unit in which lengths are shown, and which a number typed without one has. */
public enum LengthUnit {
    METRES(Unit.METRE, 3),
    CENTIMETRES(Unit.CENTIMETRE, 1),
    MILLIMETRES(Unit.MILLIMETRE, 1),
    FEET(Unit.FOOT, 2);

    private final Unit unit;
    private final int decimals;

    LengthUnit(Unit unit, int decimals) {
        this.unit = unit;
        this.decimals = decimals;
    }

    public String title() {
        return this == FEET ? "Feet and inches" : unit.title();
    }

    public String symbol() {
        return unit.symbol();
    }

    public double metres() {
        return unit.factor();
    }

    /** A length to about a millimetre, with a fixed number of decimals: for labels. */
    public String format(double length) {
        return format(length, decimals, Decimals::fixed);
    }

    /** A point's three coordinates, with the unit written once where it can be. */
    public String format(Vec3 point) {
        return this == FEET
                ? format(point.x()) + ", " + format(point.y()) + ", " + format(point.z())
                : Decimals.fixed(point.times(1 / metres()), decimals) + " " + unit.symbol();
    }

    /** An area given in square metres: in those, or in square feet. */
    public String formatArea(double area) {
        return this == FEET
                ? Decimals.fixed(area / (metres() * metres()), 1) + " ft²"
                : Decimals.fixed(area, 2) + " m²";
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
            return digits.apply(length / metres(), places) + " " + unit.symbol();
        }
        double scale = Math.pow(10, places);
        double inches = Math.rint(Math.abs(length) / Unit.INCH.factor() * scale) / scale;
        long feet = (long) (inches / 12);
        return (length < 0 && inches > 0 ? "-" : "") + feet + "' " + digits.apply(inches - 12 * feet, places) + '"';
    }
}
