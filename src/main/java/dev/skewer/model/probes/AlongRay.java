package dev.skewer.model.probes;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What does this ray meet first?
 *
 * @param direction as written in the file, so not always of unit length
 * @param pinnedFrom the view and pixel it came from, if it was pinned in the editor
 */
public record AlongRay(
        Vec3 origin,
        Vec3 direction,
        @Nullable String expect,
        @Nullable Pin pinnedFrom) implements Question {
    static final Schema<AlongRay> SCHEMA = new Schema<>(
            AlongRay.class,
            Field.of("origin", "Origin", FieldType.POINT, AlongRay::origin),
            Field.of("direction", "Direction", FieldType.DIRECTION, AlongRay::direction),
            Field.of("expect", "Must hit", FieldType.OBJECT, AlongRay::expect).optional(),
            Field.of("pinnedFrom", "", Pin.TYPE, AlongRay::pinnedFrom).optional());

    /** The pixel {@code (x, y)} of a view. */
    public record Pin(Camera camera, Viewport viewport, double x, double y) {
        public static final FieldType<Pin> TYPE = new FieldType.Plain<>("pin");
    }

    @Override
    public boolean isRule() {
        return expect != null;
    }

    /** With another origin or direction, the ray does not pass through the pin's pixel. */
    @Override
    public Question typedOver(Question old) {
        return old instanceof AlongRay ray && ray.origin.equals(origin) && ray.direction.equals(direction)
                ? this
                : new AlongRay(origin, direction, expect, null);
    }
}
