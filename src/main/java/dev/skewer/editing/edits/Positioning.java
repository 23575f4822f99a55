package dev.skewer.editing.edits;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Extents;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.storeys.Storeys;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * How the position of an object is read and typed.
 *
 * @param point which point of a group or instance is meant; of any other object, always its origin
 */
public record Positioning(Point point, Space space) {
    public static final Positioning DEFAULT = new Positioning(Point.ORIGIN, Space.WORLD);

    /** A point of the box round an object's parts, which turns with it. */
    public enum Point {
        ORIGIN("Origin"),
        CENTRE("Centre"),
        BASE("Middle of base"),
        CORNER("Back left corner");

        private final String title;

        Point(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public enum Space {
        WORLD("World"),
        PARENT("Parent");

        private final String title;

        Space(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public Vec3 of(Hierarchy objects, Placed placed) {
        Transform spaceFromLocal = space == Space.WORLD
                ? placed.worldFromLocal()
                : placed.object().placement().parentFromLocal();
        if (space == Space.WORLD && placed.form().kind().isSensor()) {
            // Its height counts from its storey's floor, as when it is mounted and in the schedule.
            return spaceFromLocal
                    .origin()
                    .minus(Vec3.Y.times(Storeys.of(objects).of(placed).elevation()));
        }
        if (point == Point.ORIGIN
                || !placed.form().kind().isHolder()
                || placed.worldFromLocal().isSingular()) {
            return spaceFromLocal.origin();
        }
        Bounds box = Extents.own(objects, placed);
        return spaceFromLocal.point(
                switch (point) {
                    case ORIGIN, CENTRE -> box.center();
                    case BASE -> Extents.baseOf(box);
                    case CORNER -> box.min();
                });
    }

    /** Changes one coordinate of each selected object. */
    public Edit change(Axis axis, DoubleUnaryOperator change) {
        return before -> {
            Hierarchy objects = before.objects();
            // In the world's space a child would otherwise move twice, once with its parent.
            List<String> ids = space == Space.WORLD
                    ? objects.inFileOrder(before.selection().ids())
                    : before.selection().ids();
            for (String id : ids) {
                double value = change.applyAsDouble(
                        of(before.objects(), before.objects().get(id)).get(axis));
                Placement moved = moved(objects, objects.get(id), axis, value);
                objects = objects.update(id, object -> object.withPlacement(moved));
            }
            return before.with(objects);
        };
    }

    private Placement moved(Hierarchy objects, Placed placed, Axis axis, double value) {
        Placement old = placed.object().placement();
        Vec3 now = of(objects, placed);
        if ((space == Space.PARENT || placed.parent() == null) && now.equals(old.position())) {
            return old.withPosition(now.with(axis, value));
        }
        Vec3 shift = axis.unit().times(value - now.get(axis));
        return Moves.shifted(
                old,
                space == Space.PARENT
                        ? shift
                        : Moves.worldFromParent(objects, placed.parent())
                                .inverse()
                                .direction(shift));
    }
}
