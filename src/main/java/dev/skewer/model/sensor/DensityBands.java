package dev.skewer.model.sensor;

import dev.skewer.base.UserError;
import java.util.ArrayList;
import java.util.List;

/** The density at which each of the {@linkplain Band#GRADED graded bands} begins, in pixels a metre. */
public record DensityBands(List<Double> densities) {
    public static final DensityBands DEFAULT = new DensityBands(List.of(25.0, 62.5, 125.0, 250.0));

    public DensityBands {
        densities = List.copyOf(densities);
        if (densities.size() != Band.GRADED.size()) {
            throw new UserError("there must be " + Band.GRADED.size() + " limits, from Detect to Identify");
        }
        double below = 0;
        for (double density : densities) {
            if (!(density > below && Double.isFinite(density))) {
                throw new UserError("the bands must rise from above 0, from Detect to Identify");
            }
            below = density;
        }
    }

    public double of(Band graded) {
        return densities.get(Band.GRADED.indexOf(graded));
    }

    public DensityBands with(Band graded, double density) {
        List<Double> changed = new ArrayList<>(densities);
        changed.set(Band.GRADED.indexOf(graded), density);
        return new DensityBands(changed);
    }

    /** The band of a spot that is seen. */
    public Band bandOf(double density) {
        for (int index = densities.size() - 1; index >= 0; index--) {
            if (density >= densities.get(index)) {
                return Band.GRADED.get(index);
            }
        }
        return Band.SEEN;
    }
}
