package dev.skewer.model.probes;

import dev.skewer.base.UserError;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import dev.skewer.model.planar.PlanPoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How many bays can an upright cylinder of this width not get to, from where it starts?
 *
 * @param of the components whose instances are the bays; empty for all racking
 * @param width for a truck, the working aisle width on its datasheet
 */
public record Access(
        PlanPoint from,
        List<String> of,
        Route.Heights heights,
        double width,
        @Nullable String storey) implements Question {
    static final Schema<Access> SCHEMA = new Schema<>(
            Access.class,
            Field.of("from", "From", PlanPoint.TYPE, Access::from),
            Field.of("of", "Bays", FieldType.COMPONENTS, Access::of)
                    .orElse(List.of())
                    .showing("All racking"),
            Field.of("heights", "Heights", Route.Heights.TYPE, Access::heights),
            Field.of("width", "Aisle width", FieldType.LENGTH, Access::width),
            Field.of("storey", "Storey", FieldType.STOREY, Access::storey).optional());

    public Access {
        of = List.copyOf(of);
        if (!(width > 0)) {
            throw new UserError("the width must be greater than 0");
        }
    }

    @Override
    public boolean isRule() {
        return true;
    }
}
