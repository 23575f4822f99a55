package dev.skewer.model.document;

import dev.skewer.base.UserError;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import java.util.Objects;

/** One of the designs that a scene offers. One that was given no name has its id as its name. */
public record Option(String id, String name, Extras extras) {
    public static final Schema<Option> SCHEMA = new Schema<>(
            Option.class,
            Field.of("id", "", FieldType.TEXT, Option::id),
            Field.of("name", "", FieldType.TEXT, Option::name).impliedBy(Option::id),
            Field.of("", "", Extras.TYPE, Option::extras));

    public Option {
        name = Objects.requireNonNullElse(name, id);
        if (id.isEmpty()) {
            throw new UserError("an option's id cannot be empty");
        }
    }

    public Option(String id, String name) {
        this(id, name, Extras.NONE);
    }
}
