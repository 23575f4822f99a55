package dev.skewer.editing.tools;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.base.units.Quantity;
import dev.skewer.base.units.Rounding;
import dev.skewer.editing.edits.DimensionEdits;
import dev.skewer.editing.edits.Positioning;
import dev.skewer.editing.edits.Sizing;
import dev.skewer.geometry.RayMethod;
import java.util.List;

/** The user's choices about how tools behave and things are shown. None is part of the document. */
public final class Options {
    public static final List<Double> GRID_STEPS =
            List.of(0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 0.0254, 0.1524, 0.3048);

    /** The height at which a plan is cut, by convention: through doors and windows. */
    public static final double PLAN_CUT = 1.2;

    public final Signal<ToolKind> tool = new Signal<>(ToolKind.SELECT);
    public final Signal<RayMethod> rayMethod = new Signal<>(RayMethod.CAMERA);
    public final Signal<DistanceMode> distanceMode = new Signal<>(DistanceMode.EYE);
    public final Signal<LengthUnit> unit = new Signal<>(LengthUnit.METRES);
    public final Signal<Sizing.Anchor> heightAnchor = new Signal<>(Sizing.Anchor.BASE);
    public final Signal<Positioning> positioning = new Signal<>(Positioning.DEFAULT);
    /** The end of the selected dimension that a typed length moves. */
    public final Signal<DimensionEdits.End> dimensionEnd = new Signal<>(DimensionEdits.End.SECOND);

    public final Signal<Boolean> showAnnotations = new Signal<>(true);
    /** Counts the times that a tool has asked for the selected thing's text to be typed. */
    public final Signal<Integer> textRequests = new Signal<>(0);

    /** Whether scaling an underlay also turns the measured line onto the nearest axis. */
    public final Signal<Boolean> straighten = new Signal<>(false);

    public final Signal<Boolean> localAxes = new Signal<>(false);
    public final Signal<Boolean> alwaysSnap = new Signal<>(false);
    public final Signal<Double> gridStep = new Signal<>(0.25);
    public final Signal<Double> angleStep = new Signal<>(15.0);
    public final Signal<Boolean> marqueeThrough = new Signal<>(false);
    public final Signal<Boolean> marqueeEnclosed = new Signal<>(false);
    public final Signal<Boolean> wireframe = new Signal<>(false);
    public final Signal<Boolean> showGrid = new Signal<>(true);

    /** Whether the properties also list the seldom-used fields that hold their usual value. */
    public final Signal<Boolean> allFields = new Signal<>(false);

    /** Whether a crowded view is drawn without antialiasing while it moves. */
    public final Signal<Boolean> draftInMotion = new Signal<>(true);

    public final Signal<Boolean> showProbes = new Signal<>(true);
    public final Signal<Boolean> showOverlaps = new Signal<>(false);
    public final Signal<Boolean> lightTheme = new Signal<>(false);

    public final MapOptions map = new MapOptions();
    public final BuildingOptions building = new BuildingOptions();
    public final PlacingOptions placing = new PlacingOptions(tool);

    /** Whether the views leave out all that is above {@link #cutHeight}. */
    public final Signal<Boolean> cut = new Signal<>(false);

    public final Signal<Double> cutHeight = new Signal<>(PLAN_CUT);
    public final Signal<Boolean> fadeWalls = new Signal<>(false);
    public final Signal<Boolean> planBeside = new Signal<>(false);

    /** A grid step in the unit in which it is a round number. */
    public static String describeStep(double step) {
        double millimetres = Rounding.tidy(step * 1000);
        return (millimetres != Math.rint(millimetres)
                        ? LengthUnit.FEET
                        : step < 1 ? LengthUnit.CENTIMETRES : LengthUnit.METRES)
                .formatShort(step);
    }

    public Quantity lengths() {
        return Quantity.length(unit.get());
    }

    /** In every tool, Ctrl snaps: to what is near, or else to the grid. With snapping always on, it turns that off. */
    public boolean snaps(Input input) {
        return input.ctrl() != alwaysSnap.get();
    }

    public double onGrid(double length) {
        return Rounding.toStep(length, gridStep.get());
    }

    public void askForText() {
        textRequests.update(count -> count + 1);
    }
}
