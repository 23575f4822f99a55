package dev.skewer.model.probes;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.fields.FieldType;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A point that moves with an object.
 *
 * @param object the id of the object or part in whose space {@code point} is; null for a point of the world
 */
public record Attachment(@Nullable String object, Vec3 point) {
    public static final FieldType<Attachment> TYPE = new FieldType.Reference<>(
            "attachment", at -> Stream.ofNullable(at.object).toList(), Attachment::renamed);

    public static Attachment free(Vec3 point) {
        return new Attachment(null, point);
    }

    /** A point of the world, on an object whose transform is not singular. */
    public static Attachment on(Placed placed, Vec3 world) {
        return new Attachment(
                placed.id(), Rounding.tidy(placed.worldFromLocal().inverse().point(world)));
    }

    /**
     * The transform of its object.
     *
     * @throws IllegalArgumentException if the scene lacks that
     */
    public Transform worldFromLocal(Hierarchy objects) {
        Placed placed = object == null ? null : objects.find(object);
        if (object != null && placed == null) {
            throw new UserError("no object has the id \"" + object + "\"");
        }
        return placed == null ? Transform.IDENTITY : placed.worldFromLocal();
    }

    public Vec3 inWorld(Hierarchy objects) {
        return worldFromLocal(objects).point(point);
    }

    /** Whether it is to be drawn: it is free, or its object is there and shown. */
    public boolean isShown(Hierarchy objects) {
        return object == null
                || Optional.ofNullable(objects.find(object))
                        .filter(Placed::shown)
                        .isPresent();
    }

    public Attachment renamed(UnaryOperator<String> newId) {
        return object == null ? this : new Attachment(newId.apply(object), point);
    }
}
