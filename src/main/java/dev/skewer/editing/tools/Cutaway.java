package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import java.util.Optional;

/** What all views leave out, so that the inside of a building can be seen and picked. */
public final class Cutaway {
    /** The height at which a plan is cut, by convention: through doors and windows. */
    public static final double PLAN_CUT = 1.2;

    /** Whether all that is above {@link #height} is left out. */
    public final Signal<Boolean> cut = new Signal<>(false);

    /** Over the current storey's floor. */
    public final Signal<Double> height = new Signal<>(PLAN_CUT);

    /** The id of the section before whose line the 3D view leaves all out, in place of the level cut. */
    public final Signal<Optional<String>> section = new Signal<>(Optional.empty());

    public final Signal<Boolean> fadeWalls = new Signal<>(false);
    public final Signal<Boolean> storeysAbove = new Signal<>(false);
}
