package dev.skewer.analysis.map;

import dev.skewer.scene.Refusal;
import java.util.ArrayList;
import java.util.List;

/** The density at which each of the {@linkplain Band#GRADED graded bands} begins, in pixels a metre. */
public record BandLimits(List<Double> densities) {
    public static final BandLimits USUAL = new BandLimits(List.of(25.0, 62.5, 125.0, 250.0));

    /** @throws Refusal unless there is one for each band, and they rise from above 0 */
    public BandLimits {
        densities = List.copyOf(densities);
        if (densities.size() != Band.GRADED.size()) {
            throw new Refusal("There must be " + Band.GRADED.size() + " limits");
        }
        double below = 0;
        for (double density : densities) {
            if (!(density > below && Double.isFinite(density))) {
                throw new Refusal("The bands must rise from above 0, from Detect to Identify");
            }
            below = density;
        }
    }

    public double of(Band graded) {
        return densities.get(Band.GRADED.indexOf(graded));
    }

    public BandLimits with(Band graded, double density) {
        List<Double> changed = new ArrayList<>(densities);
        changed.set(Band.GRADED.indexOf(graded), density);
        return new BandLimits(changed);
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
