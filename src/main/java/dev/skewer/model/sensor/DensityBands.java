package dev.skewer.model.sensor;

import dev.skewer.base.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The density at which each of the bands of an {@link Edition} begins, in pixels a metre. */
public record DensityBands(List<Double> densities) {
    public static final DensityBands DEFAULT = new DensityBands(Edition.DORI.densities());

    public DensityBands {
        densities = List.copyOf(densities);
        int count = densities.size();
        if (Stream.of(Edition.values()).noneMatch(edition -> edition.bands().size() == count)) {
            throw new UserError("there must be 4 limits, from Detect to Identify, or 7, from Overview to Scrutinise");
        }
        double below = 0;
        for (double density : densities) {
            if (!(density > below && Double.isFinite(density))) {
                throw new UserError("the bands must rise from above 0");
            }
            below = density;
        }
    }

    /** The one whose names the bands have. */
    public Edition edition() {
        return densities.size() == Edition.DORI.bands().size() ? Edition.DORI : Edition.OODPCVS;
    }

    /** The bands that begin at a density. */
    public List<Band> graded() {
        return edition().bands();
    }

    /** Limits that the user has changed are no standard's. */
    public boolean isStandard() {
        return densities.equals(edition().densities());
    }

    public String title() {
        return isStandard() ? edition().title() : "Own levels";
    }

    public double of(Band graded) {
        return densities.get(graded().indexOf(graded));
    }

    public DensityBands with(Band graded, double density) {
        List<Double> changed = new ArrayList<>(densities);
        changed.set(graded().indexOf(graded), density);
        return new DensityBands(changed);
    }

    /** The band of a spot that is seen. */
    public Band bandOf(double density) {
        for (int index = densities.size() - 1; index >= 0; index--) {
            if (density >= densities.get(index)) {
                return graded().get(index);
            }
        }
        return Band.SEEN;
    }
}
