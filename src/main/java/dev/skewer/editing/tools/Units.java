package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;

/** The unit in which lengths are shown and typed. */
public final class Units {
    public final Signal<LengthUnit> chosen = new Signal<>(LengthUnit.METRES);

    public LengthUnit get() {
        return chosen.get();
    }

    public Quantity lengths() {
        return Quantity.length(get());
    }
}
