package dev.skewer.model.probes;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;

/** Does anything lie between two points? */
public record Sightline(Vec3 from, Vec3 to) implements Question {
    static final Schema<Sightline> SCHEMA = new Schema<>(
            Sightline.class,
            Field.of("from", "From", FieldType.POINT, Sightline::from),
            Field.of("to", "To", FieldType.POINT, Sightline::to));

    @Override
    public boolean isRule() {
        return true;
    }

    @Override
    public Question typedOver(Question old) {
        if (from.distanceTo(to) == 0) {
            throw new UserError("The two ends cannot be the same point");
        }
        return this;
    }
}
