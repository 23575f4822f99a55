package dev.skewer.model.probes;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import org.jspecify.annotations.Nullable;

/** How many pixels a metre does a named camera have at a point? */
public record Density(
        String camera,
        Vec3 at,
        @Nullable Double atLeast,
        @Nullable Double steepest) implements Question {
    static final Schema<Density> SCHEMA = new Schema<>(
            Density.class,
            Field.of("camera", "Camera", FieldType.CAMERA, Density::camera),
            Field.of("at", "At", FieldType.POINT, Density::at),
            Field.atLeast(FieldType.DENSITY, Density::atLeast),
            Steepest.field(Density::steepest));

    public Density {
        Steepest.require(steepest);
    }

    /** One that the camera may look at from any angle. */
    public Density(String camera, Vec3 at, @Nullable Double atLeast) {
        this(camera, at, atLeast, null);
    }

    @Override
    public Question typedOver(Question old) {
        Double before = SCHEMA.values(old, FieldType.DENSITY).findFirst().orElse(null);
        return new Density(camera, at, atLeast, Steepest.afterTyping(steepest, atLeast, before));
    }

    @Override
    public boolean isRule() {
        return atLeast != null;
    }
}
