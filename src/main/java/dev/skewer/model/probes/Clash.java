package dev.skewer.model.probes;

import dev.skewer.base.UserError;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import java.util.List;

/**
 * How many pairs of objects, one from each set, overlap by more than the tolerance?
 *
 * @param b empty for all that is not in {@code a}
 */
public record Clash(List<String> a, List<String> b, double tolerance) implements Question {
    static final Schema<Clash> SCHEMA = new Schema<>(
            Clash.class,
            Field.of("a", "Keep clear", FieldType.OBJECTS, Clash::a),
            Field.of("b", "Of", FieldType.OBJECTS, Clash::b).orElse(List.of()).showing("All else"),
            Field.of("tolerance", "Tolerance", FieldType.LENGTH, Clash::tolerance)
                    .orElse(0.0));

    public Clash {
        a = List.copyOf(a);
        b = List.copyOf(b);
        if (tolerance < 0) {
            throw new UserError("a tolerance cannot be negative");
        }
    }

    @Override
    public boolean isRule() {
        return true;
    }
}
