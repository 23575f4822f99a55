package dev.skewer.base.units;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every unit that Skewer knows: its size, and how it is written. */
@SuppressWarnings("ImmutableEnumChecker") // The lists come from List.of.
public enum Unit {
    METRE("Metres", "1", List.of("m"), "metre", "metres", "meter", "meters"),
    DECIMETRE("Decimetres", "0.1", List.of("dm")),
    CENTIMETRE("Centimetres", "0.01", List.of("cm"), "centimetre", "centimetres", "centimeter", "centimeters"),
    MILLIMETRE("Millimetres", "0.001", List.of("mm"), "millimetre", "millimetres", "millimeter", "millimeters"),
    MICROMETRE("Micrometres", "0.000001", List.of("µm", "μm", "um")),
    KILOMETRE("Kilometres", "1000", List.of("km")),
    INCH("Inches", "0.0254", List.of("in", "\""), "inch", "inches"),
    FOOT("Feet", "0.3048", List.of("ft", "'"), "foot", "feet"),
    YARD("Yards", "0.9144", List.of("yd"), "yards"),
    DEGREE("Degrees", "1", List.of("°", "deg"), "degree", "degrees"),
    RADIAN("Radians", Double.toString(Math.toDegrees(1)), List.of("rad"), "radians");

    /** The units of length, by each of their symbols and names in lower case. */
    public static final Map<String, Unit> LENGTHS = bySpelling(false);

    /** Those that a card offers. */
    public static final List<Unit> DEFAULT_LENGTHS = List.of(METRE, CENTIMETRE, MILLIMETRE, INCH, FOOT);

    /** The units of angle, likewise. */
    public static final Map<String, Unit> ANGLES = bySpelling(true);

    private final String title;
    private final BigDecimal exactFactor;
    private final double factor;
    private final List<String> symbols;
    private final List<String> names;

    Unit(String title, String factor, List<String> symbols, String... names) {
        this.title = title;
        this.exactFactor = new BigDecimal(factor);
        this.factor = Double.parseDouble(factor);
        this.symbols = symbols;
        this.names = List.of(names);
    }

    /** The name in menus. */
    public String title() {
        return title;
    }

    public String symbol() {
        return symbols.get(0);
    }

    /** The size of one of this unit, in metres or degrees. */
    public double factor() {
        return factor;
    }

    /** {@code value} in metres or degrees. Multiplies in decimal, so that 1100 mm is the 1.1 m that a person types. */
    public double toBase(double value) {
        return factor == 1 || !Double.isFinite(value)
                ? value
                : BigDecimal.valueOf(value).multiply(exactFactor).doubleValue();
    }

    /** The factor of each of {@code units}, by each of its symbols. */
    static Map<String, Double> factorsBySymbol(Unit... units) {
        Map<String, Double> factors = new HashMap<>();
        for (Unit unit : units) {
            for (String symbol : unit.symbols) {
                factors.put(symbol, unit.factor);
            }
        }
        return Map.copyOf(factors);
    }

    private static Map<String, Unit> bySpelling(boolean angles) {
        Map<String, Unit> units = new HashMap<>();
        for (Unit unit : values()) {
            if ((unit == DEGREE || unit == RADIAN) == angles) {
                for (String symbol : unit.symbols) {
                    units.put(symbol, unit);
                }
                for (String name : unit.names) {
                    units.put(name, unit);
                }
            }
        }
        return Map.copyOf(units);
    }
}
