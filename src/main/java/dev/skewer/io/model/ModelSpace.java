package dev.skewer.io.model;

import dev.skewer.geometry.Axis;

/** The unit of a model's coordinates, and the axis that points up in them. */
public record ModelSpace(double metresPerUnit, Axis up) {
    public ModelSpace {
        if (!(metresPerUnit > 0) || !Double.isFinite(metresPerUnit)) {
            throw new IllegalArgumentException("the unit must be a length above 0");
        }
    }
}
