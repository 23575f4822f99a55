package dev.skewer.editing.tools;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Route;
import java.util.List;
import org.junit.jupiter.api.Test;

class RouteToolTest {
    /** An aisle from z = -1.5 to 1.5. */
    private final ToolHarness harness = new ToolHarness(
            ToolHarness.planOf(0, 0),
            ToolKind.ROUTE,
            box("north", v(10, 4, 1), v(0, 2, -2)),
            box("south", v(10, 4, 1), v(0, 2, 2)));

    private List<PlanPoint> endsAfterClicking(Vec3 from, Vec3 to) {
        harness.click(from);
        harness.click(to);
        Route route = (Route) harness.editor.state().scene().probes().get(0).question();
        return List.of(route.from(), route.to());
    }

    @Test
    void theMiddleOfAnAisleAttractsBothEnds() {
        assertThat(endsAfterClicking(v(-3, 0, 0.3), v(2, 0, -0.2)))
                .containsExactly(new PlanPoint(-3, 0), new PlanPoint(2, 0));
    }

    @Test
    void anEndFarFromTheMiddleOrInTheOpenStays() {
        assertThat(endsAfterClicking(v(-3, 0, 0.8), v(2, 0, 4)))
                .containsExactly(new PlanPoint(-3, 0.8), new PlanPoint(2, 4));
    }

    @Test
    void shiftTurnsTheAttractionOff() {
        harness.shift = true;
        assertThat(endsAfterClicking(v(-3, 0, 0.3), v(2, 0, -0.2)))
                .containsExactly(new PlanPoint(-3, 0.3), new PlanPoint(2, -0.2));
    }
}
