package dev.skewer.output.parts;

import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Price;
import dev.skewer.model.fields.Extras;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a parts list: a component, or a kind of other object.
 *
 * @param component the component's id; null for any other row
 * @param stem the name without the number of a copy
 * @param kind "component", "group", or a shape's word in scene files
 * @param within the name of the component or group whose part this is; null for what stands by itself
 * @param size the width, height and depth of one; for a wall its length, height and thickness
 * @param length of all of them together, for walls; otherwise null
 * @param area of all of them together, for walls (one face, less the openings) and slabs; otherwise null
 * @param charged how many are not inside something that has a price, which covers them
 * @param objects the ids of the scene's top-level things that are or hold them; worked out when asked for
 */
public record PartRow(
        @Nullable String component,
        String name,
        String stem,
        String kind,
        @Nullable String within,
        long quantity,
        Vec3 size,
        @Nullable Double length,
        @Nullable Double area,
        Map<String, String> notes,
        @Nullable Price price,
        long charged,
        Supplier<List<String>> objects) {
    /** The title of the note that Skewer itself adds where instances differ in size. */
    public static final String SCALES = "scales";

    /** All the notes on one line. */
    public String notesAsText() {
        return notesAsText(title -> true);
    }

    public String notesAsText(Predicate<String> chosen) {
        return notes.entrySet().stream()
                .filter(note -> chosen.test(note.getKey()))
                .map(note -> note.getKey() + ": " + note.getValue())
                .collect(Collectors.joining("; "));
    }

    /** Empty for what has no size, such as a camera. */
    public String sizeAsText(LengthUnit unit) {
        if (size.length() == 0) {
            return "";
        }
        return unit == LengthUnit.FEET
                ? unit.format(size.x()) + " × " + unit.format(size.y()) + " × " + unit.format(size.z())
                : unit.format(size).replace(", ", " × ");
    }

    public String lengthAsText(LengthUnit unit) {
        return length == null ? "" : unit.format(length);
    }

    public String areaAsText(LengthUnit unit) {
        return area == null ? "" : unit.formatArea(area);
    }

    public String article() {
        return price == null ? "" : price.article();
    }

    /** Of those that are charged; null if there is no price, or none in a unit that this row has. */
    public @Nullable Double cost() {
        Double measure = price == null ? null : measure(price.per());
        return measure == null || price == null || price.amount() == null
                ? null
                : (Double) Money.product(price.amount(), measure * charged / quantity);
    }

    private @Nullable Double measure(Price.Per per) {
        return switch (per) {
            case PIECE -> (Double) (double) quantity;
            case M -> length;
            case M2 -> area;
        };
    }

    /** Those by which it can be priced. */
    public List<Price.Per> priceUnits() {
        return Stream.of(Price.Per.values()).filter(per -> measure(per) != null).toList();
    }

    /** A price by the piece holds for this size alone, unless it was given for any. */
    public Price pricedAt(@Nullable Double amount, Price.Per per, String article) {
        boolean anySize = component != null
                || per != Price.Per.PIECE
                || (price != null && price.per() == per && price.size() == null);
        return new Price(
                component,
                component == null ? stem : null,
                anySize ? null : size.map(side -> Rounding.toStep(side, 1e-4)),
                amount,
                per,
                article,
                price == null ? Extras.NONE : price.extras());
    }

    public String priceAsText() {
        return price == null || price.amount() == null
                ? ""
                : Money.format(price.amount())
                        + (price.per() == Price.Per.PIECE
                                ? ""
                                : "/" + price.per().title());
    }

    public String costAsText() {
        Double cost = cost();
        return charged == 0
                ? "included"
                : cost == null
                        ? ""
                        : Money.format(cost) + (charged < quantity ? " for " + Decimals.count(charged) : "");
    }

    /** Empty if no row has a cost. */
    public static OptionalDouble total(List<PartRow> rows) {
        return rows.stream()
                .flatMap(row -> Stream.ofNullable(row.cost()))
                .mapToDouble(cost -> cost)
                .reduce((sum, cost) -> Math.rint((sum + cost) * 100) / 100);
    }

    /** How many rows add nothing to the total, though no other's price covers them. */
    public static long unpriced(List<PartRow> rows) {
        return rows.stream()
                .filter(row -> row.charged > 0 && row.cost() == null)
                .count();
    }

    /** What a reader of the total should know. */
    public static String aboutTotal(List<PartRow> rows) {
        long unpriced = unpriced(rows);
        return "A price covers all that is inside the thing."
                + (unpriced == 0 ? "" : " Without a price of their own: " + Decimals.count(unpriced, "row") + ".");
    }

    /** "Rack bay › Deck" for a part. */
    public String fullName() {
        return within == null ? name : within + " › " + name;
    }
}
