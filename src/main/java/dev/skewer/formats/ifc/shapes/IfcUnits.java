package dev.skewer.formats.ifc.shapes;

import dev.skewer.formats.step.Entity;
import dev.skewer.formats.step.StepFile;
import dev.skewer.formats.step.Value;
import dev.skewer.formats.text.Warnings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The units of a project.
 *
 * @param metres in its unit of length
 * @param radians in its unit of angle; NaN if it states none
 * @param symbols by the type of a measure or a quantity
 */
public record IfcUnits(double metres, double radians, Map<String, String> symbols) {
    private record Prefix(String symbol, double factor) {}

    private static final Map<String, Prefix> PREFIXES = Map.of(
            "", new Prefix("", 1),
            "MEGA", new Prefix("M", 1e6),
            "KILO", new Prefix("k", 1e3),
            "HECTO", new Prefix("h", 100),
            "DECA", new Prefix("da", 10),
            "DECI", new Prefix("d", 0.1),
            "CENTI", new Prefix("c", 0.01),
            "MILLI", new Prefix("m", 1e-3),
            "MICRO", new Prefix("µ", 1e-6),
            "NANO", new Prefix("n", 1e-9));

    private static final Map<String, String> SYMBOLS = Map.of(
            "METRE",
            "m",
            "SQUARE_METRE",
            "m²",
            "CUBIC_METRE",
            "m³",
            "GRAM",
            "g",
            "RADIAN",
            "rad",
            "SECOND",
            "s",
            "WATT",
            "W",
            "KELVIN",
            "K",
            "DEGREE_CELSIUS",
            "°C",
            "PASCAL",
            "Pa");

    public static IfcUnits of(StepFile file, Warnings warnings) {
        List<Entity> assignments = file.all("IFCPROJECT"::equals).stream()
                .flatMap(project -> project.get(8).entities().stream())
                .toList();
        Map<String, Entity> units = new HashMap<>();
        for (Entity assignment : assignments.isEmpty() ? file.all("IFCUNITASSIGNMENT"::equals) : assignments) {
            for (Entity unit : assignment.get(0).entities()) {
                if (!unit.is("IFCDERIVEDUNIT")) {
                    units.putIfAbsent(unit.get(1).word().replace("UNIT", ""), unit);
                }
            }
        }
        Entity length = units.get("LENGTH");
        Entity angle = units.get("PLANEANGLE");
        if (length == null) {
            warnings.add("the file states no unit of length, and was read in metres");
        }
        Map<String, String> symbols = new HashMap<>();
        units.forEach((kind, unit) -> Stream.of("IFC", "IFCPOSITIVE", "IFCNONNEGATIVE")
                .forEach(prefix -> symbols.put(prefix + kind + "MEASURE", symbolOf(unit))));
        units.forEach((kind, unit) -> symbols.put("IFCQUANTITY" + kind.replace("MASS", "WEIGHT"), symbolOf(unit)));
        return new IfcUnits(
                length == null ? 1 : factorOf(length), angle == null ? Double.NaN : factorOf(angle), symbols);
    }

    private static double factorOf(Entity unit) {
        Prefix prefix = PREFIXES.get(unit.get(2).word());
        if (unit.is("IFCSIUNIT") && prefix != null) {
            return prefix.factor;
        }
        if (!unit.type().startsWith("IFCCONVERSIONBASEDUNIT")) {
            throw unit.unread("a unit");
        }
        Entity measure = unit.get(3).entity();
        double factor = measure.get(0).number() * factorOf(measure.get(1).entity());
        if (!(factor > 0)) {
            throw measure.fault("a unit must be greater than 0");
        }
        return factor;
    }

    public static String symbolOf(Entity unit) {
        if (!unit.is("IFCSIUNIT")) {
            return unit.get(2).text().toLowerCase(Locale.ROOT);
        }
        String name = unit.get(3).word();
        Prefix prefix = PREFIXES.get(unit.get(2).word());
        return prefix != null && SYMBOLS.containsKey(name)
                ? prefix.symbol + SYMBOLS.get(name)
                : (unit.get(2).word() + name).toLowerCase(Locale.ROOT);
    }

    /** Empty if the project has no unit for it. */
    public String symbolFor(String type) {
        return symbols.getOrDefault(type, "");
    }

    public double length(Value value) {
        return value.limited(value.number() * metres);
    }

    /** 0 if it is unset. */
    double optionalLength(Value value) {
        return value.isSet() ? length(value) : 0;
    }

    /** In radians; 0 if it is unset. */
    double angle(Value value) {
        return value.numberOr(0) * radiansFor(value.numberOr(0));
    }

    /** Radians, unless the file states another unit, or states none and has an angle of more than a turn. */
    double radiansFor(double angle) {
        return !Double.isNaN(radians) ? radians : Math.abs(angle) > 2 * Math.PI + 1e-3 ? Math.PI / 180 : 1;
    }
}
