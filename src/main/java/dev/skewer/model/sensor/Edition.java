package dev.skewer.model.sensor;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** An edition of IEC 62676-4, with the pixel densities that it names. */
public enum Edition {
    DORI("IEC 62676-4:2014", EnumSet.range(Band.DETECT, Band.IDENTIFY), List.of(25.0, 62.5, 125.0, 250.0)),
    OODPCVS(
            "IEC 62676-4:2025",
            EnumSet.range(Band.OVERVIEW, Band.SCRUTINISE),
            List.of(20.0, 40.0, 80.0, 125.0, 250.0, 500.0, 1500.0));

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // Both are immutable lists.
    private final List<Band> bands;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Double> densities;

    Edition(String title, Set<Band> bands, List<Double> densities) {
        this.title = title;
        this.bands = List.copyOf(bands);
        this.densities = List.copyOf(densities);
    }

    public String title() {
        return title;
    }

    /** From worst to best. */
    public List<Band> bands() {
        return bands;
    }

    /** Where each begins, in pixels a metre. */
    public List<Double> densities() {
        return densities;
    }
}
