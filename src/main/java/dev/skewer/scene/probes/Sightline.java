package dev.skewer.scene.probes;

import dev.skewer.concurrent.UserError;
import dev.skewer.fields.Field;
import dev.skewer.fields.FieldType;
import dev.skewer.fields.Schema;
import dev.skewer.geometry.Vec3;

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
