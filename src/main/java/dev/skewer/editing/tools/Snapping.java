package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Rounding;
import java.util.List;

/** When tools snap, and in what steps. */
public final class Snapping {
    public static final List<Double> GRID_STEPS =
            List.of(0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 0.0254, 0.1524, 0.3048);

    public final Signal<Boolean> always = new Signal<>(false);
    public final Signal<Double> gridStep = new Signal<>(0.25);
    public final Signal<Double> angleStep = new Signal<>(15.0);

    /** A grid step in the unit in which it is a round number. */
    public static String describeStep(double step) {
        double millimetres = Rounding.tidy(step * 1000);
        LengthUnit metric = step < 1 ? LengthUnit.CENTIMETRES : LengthUnit.METRES;
        return (millimetres == Math.rint(millimetres) ? metric : LengthUnit.FEET).formatShort(step);
    }

    /** In every tool, Ctrl snaps: to what is near, or else to the grid. With snapping always on, it turns that off. */
    public boolean snaps(Input input) {
        return input.ctrl() != always.get();
    }

    public double onGrid(double length) {
        return Rounding.toStep(length, gridStep.get());
    }
}
