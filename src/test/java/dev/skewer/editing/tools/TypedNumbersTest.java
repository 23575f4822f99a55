package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.probes.Route;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every tool takes a number, Enter and Esc in the same way. */
class TypedNumbersTest {
    private static ToolHarness begun(ToolKind tool) {
        ToolHarness tools = new ToolHarness(ToolHarness.planOf(0, 0), tool);
        tools.click(Vec3.ZERO);
        tools.pointer.move(tools.input(tools.pixel(v(3, 0, 0))));
        return tools;
    }

    @Test
    void aLengthRunsTowardsThePointer() {
        ToolHarness measure = begun(ToolKind.MEASURE);
        measure.enter("750cm");
        assertThat(measure.inspection.measurement.get().orElseThrow().length()).isCloseTo(7.5, within(1e-9));

        ToolHarness section = begun(ToolKind.SECTION);
        section.enter("7.5");
        assertThat(section.editor.state().scene().drawings().stream().flatMap(drawing -> drawing.line().stream()))
                .singleElement()
                .satisfies(
                        line -> assertThat(line.to().minus(line.from()).at(0)).isEqualTo(v(7.5, 0, 0)));

        ToolHarness route = begun(ToolKind.ROUTE);
        route.enter("7.5");
        assertThat(route.editor.state().scene().probes().get(0).question())
                .isInstanceOfSatisfying(Route.class, asked -> assertThat(
                                asked.to().minus(asked.from()).at(0))
                        .isEqualTo(v(7.5, 0, 0)));
    }

    @Test
    void aRectangleTakesBothSides() {
        ToolHarness fill = new ToolHarness(ToolHarness.planOf(0, 0), ToolKind.FILL);
        fill.pull(fill.pixel(Vec3.ZERO), fill.pixel(v(3, 0, -2)));
        fill.enter("20 x 12");
        assertThat(Stream.of(fill.toolbox
                                .placing
                                .area
                                .get()
                                .orElseThrow()
                                .outline()
                                .getCoordinates())
                        .skip(1)
                        .map(corner -> v(corner.x, 0, corner.y)))
                .containsExactlyInAnyOrderElementsOf(List.of(Vec3.ZERO, v(20, 0, 0), v(20, 0, -12), v(0, 0, -12)));
    }

    @ParameterizedTest
    @EnumSource(names = {"DRAW", "WALL", "HOLE", "MEASURE", "SECTION", "ROUTE"})
    void whatIsNoNumberIsRefusedAndEscLeavesNothing(ToolKind tool) {
        ToolHarness tools = begun(tool);
        tools.enter("3..");
        assertThat(tools.pointer.isBusy()).isTrue();
        tools.pointer.cancel();
        assertThat(tools.pointer.isBusy()).isFalse();
        assertThat(tools.steps()).isEmpty();
        assertThat(tools.inspection.measurement.get()).isEmpty();
    }
}
