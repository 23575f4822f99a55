package dev.skewer.model.probes;

import dev.skewer.base.units.Rounding;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.fields.Field;
import dev.skewer.model.fields.FieldType;
import dev.skewer.model.fields.Schema;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How far apart are two points?
 *
 * @param axis the world axis to measure along; null for the straight distance
 * @param offset from the first point to the dimension's line: along an axis in the world, and otherwise in that point's space
 */
public record Dimension(
        Attachment from, Attachment to, @Nullable Axis axis, Vec3 offset) implements Question {
    static final Schema<Dimension> SCHEMA = new Schema<>(
            Dimension.class,
            Field.of("from", "", Attachment.TYPE, Dimension::from),
            Field.of("to", "", Attachment.TYPE, Dimension::to),
            Field.of(
                            "axis",
                            "Along",
                            new FieldType.Choice<>(
                                    List.of(Axis.values()), axis -> axis.name().toLowerCase(Locale.ROOT), Axis::name),
                            Dimension::axis)
                    .optional()
                    .showing("Straight"),
            Field.of("offset", "", FieldType.POINT, Dimension::offset).orElse(Vec3.ZERO));

    /** A dimension as it is drawn, in the world: its line runs from {@code start} to {@code end}, beside the two points. */
    public record Line(Vec3 from, Vec3 to, Vec3 start, Vec3 end, double length) {
        public Vec3 middle() {
            return start.lerp(end, 0.5);
        }
    }

    public Dimension between(Attachment first, Attachment second) {
        return new Dimension(first, second, axis, offset);
    }

    /** The same dimension with its line through a point of the world. */
    public Dimension through(Vec3 point, Hierarchy objects) {
        Line line = lineIn(objects);
        Vec3 world = across(point.minus(line.from), line.to.minus(line.from));
        Transform space = offsetSpace(objects);
        return new Dimension(
                from,
                to,
                axis,
                Rounding.tidy(space.isSingular() ? world : space.inverse().direction(world)));
    }

    /**
     * Where it is now.
     *
     * @throws IllegalArgumentException if the scene lacks one of its objects
     */
    public Line lineIn(Hierarchy objects) {
        Vec3 first = from.inWorld(objects);
        Vec3 second = to.inWorld(objects);
        Vec3 span = second.minus(first);
        Vec3 measured = axis == null ? span : axis.unit().times(span.get(axis));
        Vec3 start = first.plus(across(offsetSpace(objects).direction(offset), span));
        return new Line(first, second, start, start.plus(measured), measured.length());
    }

    public boolean isShown(Hierarchy objects) {
        return from.isShown(objects) && to.isShown(objects);
    }

    private Transform offsetSpace(Hierarchy objects) {
        return axis == null ? from.worldFromLocal(objects) : Transform.IDENTITY;
    }

    private Vec3 across(Vec3 vector, Vec3 span) {
        Vec3 along = axis == null ? span.normalized() : axis.unit();
        return vector.minus(along.times(vector.dot(along)));
    }

    @Override
    public boolean isRule() {
        return false;
    }
}
