package dev.skewer.model.probes;

import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import org.jspecify.annotations.Nullable;

/** What share of the target does a named camera see? */
public record Coverage(
        String camera, String target, @Nullable Double atLeast) implements Question {
    static final Schema<Coverage> SCHEMA = new Schema<>(
            Coverage.class,
            Field.of("camera", "Camera", FieldType.CAMERA, Coverage::camera),
            Field.of("target", "Target", FieldType.OBJECT, Coverage::target),
            Field.atLeast(FieldType.SHARE, Coverage::atLeast));

    @Override
    public boolean isRule() {
        return atLeast != null;
    }
}
