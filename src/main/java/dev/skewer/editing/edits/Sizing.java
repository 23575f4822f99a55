package dev.skewer.editing.edits;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.Edit;
import dev.skewer.editing.Extents;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Solid;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** Edits that change how large objects are. */
public final class Sizing {
    /** What stays put when a height changes. */
    public enum Anchor {
        BASE(-1),
        CENTER(0),
        TOP(1);

        private final int side;

        Anchor(int side) {
            this.side = side;
        }

        /** The side that stays when the size along {@code axis} is typed: widths and depths grow from the middle. */
        public int sideOn(Axis axis) {
            return axis == Axis.Y ? side : 0;
        }
    }

    private Sizing() {}

    /** What the size along an axis is called. */
    public static String extentName(Axis axis) {
        return switch (axis) {
            case X -> "Width";
            case Y -> "Height";
            case Z -> "Depth";
        };
    }

    /**
     * Changes one extent of each selected solid, whose children stay where they are in the world; scales a group or an instance.
     *
     * @param fixedSide −1 or 1 for the face that stays put, 0 for the middle
     */
    public static Edit resize(Axis axis, int fixedSide, DoubleUnaryOperator change) {
        return before -> {
            Hierarchy objects = before.objects();
            for (String id : before.selection().ids()) {
                if (objects.get(id).form() instanceof Form.Primitive primitive) {
                    Vec3 old = primitive.solid().size();
                    double extent = Rounding.tidy(change.applyAsDouble(old.get(axis)));
                    Form form = sized(SolidKind.of(primitive.solid()), old.with(axis, extent));
                    Vec3 shift = axis.unit().times(fixedSide * (old.get(axis) - extent) / 2);
                    objects = shiftOrigin(objects.update(id, object -> object.withForm(form)), id, shift);
                } else if (objects.get(id).form().kind().isHolder()) {
                    objects = scaled(objects, objects.get(id), axis, fixedSide, change);
                }
            }
            return before.with(objects);
        };
    }

    /** A solid's size, or the world lengths of the box round a group's or an instance's parts; empty for any other. */
    public static Optional<Vec3> sizeOf(Hierarchy objects, Placed placed) {
        Form form = placed.form();
        if (form.kind().isHolder() && !placed.worldFromLocal().isSingular()) {
            return Optional.of(Extents.own(objects, placed).size().times(placed.worldScale()));
        }
        return form instanceof Form.Primitive primitive
                ? Optional.of(primitive.solid().size())
                : Optional.empty();
    }

    private static Hierarchy scaled(
            Hierarchy objects, Placed holder, Axis axis, int fixedSide, DoubleUnaryOperator change) {
        double old = sizeOf(objects, holder).orElse(Vec3.ZERO).get(axis);
        double extent = change.applyAsDouble(old);
        if (!(old > 0 && extent > 0)) {
            throw new UserError(
                    old > 0
                            ? "A size must be more than 0"
                            : "“" + holder.name() + "” has no size to scale along that axis");
        }
        Bounds box = Extents.own(objects, holder);
        Vec3 fixed = box.center().plus(axis.unit().times(fixedSide * box.size().get(axis) / 2));
        Placement placement = holder.object().placement();
        Transform stretch = Transform.scaling(Vec3.ONE.with(axis, extent / old)).about(fixed);
        return objects.update(
                holder.id(),
                object -> object.withPlacement(
                        Placement.like(placement.parentFromLocal().times(stretch), placement)));
    }

    /** Turns each selected solid into another kind, of the same size. */
    public static Edit reshape(SolidKind kind) {
        return before -> before.updateSelected(object -> object.form() instanceof Form.Primitive primitive
                ? object.withForm(sized(kind, primitive.solid().size()))
                : object);
    }

    /** Stretches the selection. A solid with no children takes that into its size, and keeps its scale. */
    public static Edit stretch(Transform worldMotion) {
        return before -> {
            Hierarchy objects = Moves.by(worldMotion).apply(before).objects();
            for (Placed root : before.movableRoots()) {
                if (objects.childrenOf(root.id()).isEmpty()
                        && !root.worldFromLocal().isSingular()) {
                    Vec3 scale = root.object().placement().trs().scale();
                    objects = objects.update(root.id(), object -> withScaleRestored(object, scale));
                }
            }
            return before.with(objects);
        };
    }

    /** A solid of this kind and size, if there can be one. */
    public static Form sized(SolidKind kind, Vec3 size) {
        if (size.x() < 0 || size.y() < 0 || size.z() < 0) {
            throw new UserError("A size cannot be negative");
        }
        long flatAxes =
                Stream.of(Axis.values()).filter(axis -> size.get(axis) == 0).count();
        if (flatAxes > (kind == SolidKind.BOX ? 1 : 0)) {
            throw new UserError("Only a box can have a size of 0, and only on one axis");
        }
        return kind.sized(size);
    }

    private static SceneObject withScaleRestored(SceneObject object, Vec3 scale) {
        if (object.form() instanceof Form.Primitive primitive && object.placement() instanceof Placement.Trs parts) {
            Vec3 growth = parts.scale().times(scale.map(factor -> 1 / factor)).map(Math::abs);
            Solid solid = primitive
                    .solid()
                    .withSize(Rounding.tidy(primitive.solid().size().times(growth)));
            return object.withForm(new Form.Primitive(solid))
                    .withPlacement(new Placement.Trs(parts.position(), parts.rotation(), scale));
        }
        return object;
    }

    private static Hierarchy shiftOrigin(Hierarchy objects, String id, Vec3 localShift) {
        Hierarchy shifted = objects.update(
                id,
                object -> object.withPlacement(Moves.shifted(
                        object.placement(), object.placement().parentFromLocal().direction(localShift))));
        for (String child : objects.childrenOf(id)) {
            shifted = shifted.update(
                    child, object -> object.withPlacement(Moves.shifted(object.placement(), localShift.negated())));
        }
        return shifted;
    }
}
