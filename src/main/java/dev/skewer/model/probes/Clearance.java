package dev.skewer.model.probes;

import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import org.jspecify.annotations.Nullable;

/** How wide is the narrowest gap between two objects, each with all inside it? */
public record Clearance(String a, String b, @Nullable Double atLeast) implements Question {
    static final Schema<Clearance> SCHEMA = new Schema<>(
            Clearance.class,
            Field.of("a", "Between", FieldType.OBJECT, Clearance::a),
            Field.of("b", "And", FieldType.OBJECT, Clearance::b),
            Field.atLeast(FieldType.LENGTH, Clearance::atLeast));

    @Override
    public boolean isRule() {
        return atLeast != null;
    }
}
