package dev.skewer.model.document;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The price and article number of a component, or of the things that bear one name.
 *
 * @param name without the number of a copy
 * @param size null if things of any size are meant
 * @param amount null if there is only an article number
 */
public record Price(
        @Nullable String component,
        @Nullable String name,
        @Nullable Vec3 size,
        @Nullable Double amount,
        Per per,
        String article,
        Extras extras) {
    public static final FieldType<Double> AMOUNT = new FieldType.Plain<>("amount");

    public static final Schema<Price> SCHEMA = new Schema<>(
            Price.class,
            Field.of("component", "", FieldType.TEXT, Price::component).optional(),
            Field.of("name", "", FieldType.TEXT, Price::name).optional(),
            Field.of("size", "", FieldType.POINT, Price::size).optional(),
            Field.of("price", "", AMOUNT, Price::amount).optional(),
            Field.of("per", "", FieldType.Choice.of(Per.values()), Price::per).orElse(Per.PIECE),
            Field.of("article", "", FieldType.TEXT, Price::article).orElse(""),
            Field.of("", "", Extras.TYPE, Price::extras));

    private static final double SAME_SIZE = 5e-4;

    public enum Per {
        PIECE,
        M,
        M2;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        public String title() {
            return word().replace('2', '²');
        }
    }

    public Price {
        if ((component == null) == (name == null)) {
            throw new UserError("a price needs either \"component\" or \"name\"");
        }
        if (component != null && (per != Per.PIECE || size != null)) {
            throw new UserError("a component's price is that of one piece, and has no \"size\" or \"per\"");
        }
        if (amount != null && !(amount >= 0 && amount <= 1e12)) {
            throw new UserError("a price must be from 0 to 10¹²");
        }
    }

    boolean fits(String stem, Vec3 actual) {
        return stem.equals(name) && (size == null || size.distanceTo(actual) < SAME_SIZE);
    }
}
