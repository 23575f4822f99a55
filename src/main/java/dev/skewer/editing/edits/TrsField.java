package dev.skewer.editing.edits;

import dev.skewer.editing.Edit;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placement;
import java.util.function.DoubleUnaryOperator;

/** An object's rotation or scale, as a field to read and to change. */
public enum TrsField {
    ROTATION,
    SCALE;

    public Vec3 of(Placement placement) {
        return this == ROTATION ? placement.trs().rotation() : placement.trs().scale();
    }

    /** Changes one number of each selected object. A sheared object keeps its shear. */
    public Edit change(Axis axis, DoubleUnaryOperator change) {
        return before -> before.updateSelected(object -> {
            Vec3 old = of(object.placement());
            double value = change.applyAsDouble(old.get(axis));
            return value == old.get(axis)
                    ? object
                    : object.withPlacement(with(object.placement(), old.with(axis, value)));
        });
    }

    private Placement with(Placement placement, Vec3 value) {

        Placement.Trs old = placement.trs();
        Placement.Trs next = new Placement.Trs(
                old.position(), this == ROTATION ? value : old.rotation(), this == SCALE ? value : old.scale());
        if (placement instanceof Placement.Trs || old.parentFromLocal().isSingular()) {
            return next;
        }
        Transform shear = old.parentFromLocal()
                .inverse()
                .times(placement.parentFromLocal())
                .withOrigin(Vec3.ZERO);
        return new Placement.Matrix(next.parentFromLocal().times(shear));
    }
}
