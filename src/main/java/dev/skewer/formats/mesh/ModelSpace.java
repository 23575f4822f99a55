package dev.skewer.formats.mesh;

import dev.skewer.base.UserError;
import dev.skewer.base.units.Unit;
import dev.skewer.geometry.Axis;
import java.util.Optional;

/**
 * The unit of a model's coordinates, and the axis that points up in them.
 *
 * @param negative whether up is that axis's negative direction
 */
public record ModelSpace(double metresPerUnit, Axis up, boolean negative) {
    public ModelSpace {
        if (!(metresPerUnit > 0) || !Double.isFinite(metresPerUnit)) {
            throw new UserError("the unit must be a length above 0");
        }
    }

    public ModelSpace(double metresPerUnit, Axis up) {
        this(metresPerUnit, up, false);
    }

    /** With what the user has said in place of what the file declares. */
    public ModelSpace overruledBy(Optional<Unit> unit, Optional<Axis> axis) {
        return new ModelSpace(
                unit.map(Unit::factor).orElse(metresPerUnit), axis.orElse(up), negative && axis.isEmpty());
    }

    public ModelSpace scaled(double factor) {
        return new ModelSpace(factor * metresPerUnit, up, negative);
    }
}
