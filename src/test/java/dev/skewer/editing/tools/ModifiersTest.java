package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.OperatingSystem;
import dev.skewer.base.RunningOn;
import dev.skewer.editing.marks.Measurement;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** In every tool Ctrl snaps, to what is near or else to the grid, and Shift stops things attracting. */
@ExtendWith(RunningOn.class)
class ModifiersTest {
    private static final Vec3 CORNER = v(1.513, 0, 1.527);
    private static final Vec3 OPEN_GROUND = v(-3.43, 0, 4.18);
    private static final Vec3 ON_GRID = v(-3.5, 0, 4.25);

    private final ToolHarness tools =
            new ToolHarness(ToolHarness.planOf(0, 0), ToolKind.MEASURE, cube("crate", 1.013, 0.5, 1.027));

    private static void assertAt(Vec3 actual, Vec3 expected) {
        assertThat(actual.distanceTo(expected)).as(actual.toString()).isCloseTo(0, within(1e-9));
    }

    private Measurement measure() {
        tools.drag(tools.near(CORNER), tools.pixel(OPEN_GROUND));
        return tools.inspection.measurement.get().orElseThrow();
    }

    @Test
    void ctrlMeasuresFromACornerToTheGrid() {
        tools.ctrl = true;
        Measurement line = measure();

        assertAt(line.from(), CORNER);
        assertAt(line.to(), ON_GRID);
    }

    @Test
    void shiftMeasuresFromBesideACorner() {
        tools.shift = true;

        assertThat(measure().from().distanceTo(CORNER)).isGreaterThan(0.1);
    }

    @Test
    void ctrlDrawsAWallFromACornerToTheGridAndAlongAnAxisInWholeSteps() {
        tools.toolbox.tool.set(ToolKind.WALL);
        tools.ctrl = true;
        tools.clickNear(CORNER);
        tools.click(OPEN_GROUND);
        tools.click(v(-6.58, 0, 4.3));
        tools.pointer.confirm();

        Placed wall = tools.get(tools.selected().get(0));
        List<Vec3> corners = wall.object().form().path().orElseThrow().corners().stream()
                .map(corner -> wall.worldFromLocal().point(corner.at(0)))
                .toList();
        assertAt(corners.get(0), CORNER);
        assertAt(corners.get(1), ON_GRID);
        assertAt(corners.get(2), v(-6.5, 0, 4.25));
    }

    @Test
    void ctrlMountsACameraOverTheGrid() {
        tools.toolbox.tool.set(ToolKind.CAMERA);
        tools.ctrl = true;
        tools.click(OPEN_GROUND);
        tools.click(v(-3, 0, -3));

        assertAt(tools.at(tools.selected().get(0)).with(Axis.Y, 0), ON_GRID);
    }

    @Test
    void theShiftThatTypesADigitOnAzertyLeavesTheDirectionAlone() {
        tools.toolbox.tool.set(ToolKind.WALL);
        tools.click(v(-3, 0, -3));
        tools.pointer.move(tools.input(tools.near(CORNER)));
        tools.pointer.modifiers(true, false, false);
        tools.pointer.type("2");

        Vec3 end = v(-3, 0, -3).plus(CORNER.minus(v(-3, 0, -3)).normalized().times(2));
        tools.pointer.confirm();
        tools.pointer.confirm();
        Placed wall = tools.get(tools.selected().get(0));
        assertThat(wall.worldFromLocal()
                        .point(wall.object()
                                .form()
                                .path()
                                .orElseThrow()
                                .corner(1)
                                .at(0))
                        .distanceTo(end))
                .isLessThan(1e-5);
    }

    @Test
    void hintsSayCmdOnMacOs() {
        RunningOn.system(OperatingSystem.MACOS);
        tools.pull(tools.pixel(CORNER), tools.pixel(OPEN_GROUND));

        assertThat(tools.viewState.hint.get()).contains("Cmd snaps.");
        assertThat(Stream.of(ToolKind.values()).map(ToolKind::hint)).noneMatch(hint -> hint.contains("Ctrl"));
    }
}
