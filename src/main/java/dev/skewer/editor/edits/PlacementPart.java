package dev.skewer.editor.edits;

import dev.skewer.editor.Edit;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.Placement;
import java.util.function.DoubleUnaryOperator;

/** One of the three vectors that place an object, as a field to read and to change. */
public enum PlacementPart {
    POSITION,
    ROTATION,
    SCALE;

    public Vec3 of(Placement placement) {
        return switch (this) {
            case POSITION -> placement.position();
            case ROTATION -> placement.parts().rotation();
            case SCALE -> placement.parts().scale();
        };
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
        if (this == POSITION) {
            return placement.withPosition(value);
        }
        Placement.Parts old = placement.parts();
        Placement.Parts next = new Placement.Parts(
                old.position(), this == ROTATION ? value : old.rotation(), this == SCALE ? value : old.scale());
        if (placement instanceof Placement.Parts || old.parentFromLocal().isSingular()) {
            return next;
        }
        Transform shear = old.parentFromLocal()
                .inverse()
                .times(placement.parentFromLocal())
                .withOrigin(Vec3.ZERO);
        return new Placement.Matrix(next.parentFromLocal().times(shear));
    }
}
