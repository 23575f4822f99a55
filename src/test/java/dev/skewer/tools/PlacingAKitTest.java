package dev.skewer.tools;

import static dev.skewer.analysis.Scenes.box;
import static dev.skewer.analysis.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.Form;
import dev.skewer.scene.Hierarchy;
import dev.skewer.scene.Layouts;
import dev.skewer.scene.Placed;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.material.ModelMesh;
import dev.skewer.tools.place.PlaceCommands;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacingAKitTest {
    /** One mesh: a house that stands 0.4 in from the edges of its 4 m tile. */
    private static final Hierarchy HOUSE = Layouts.flat(SceneObject.of(
            "house",
            new Form.Model(
                    "house.obj",
                    null,
                    ModelMesh.plain(SlidingTest.merged(List.of(
                            box("tile", v(4, 0.2, 4), v(0, 0.1, 0)), box("walls", v(3.2, 3, 3.2), v(0, 1.7, 0))))))));

    @Test
    void aHouseStandsInLineWithTheLastAndIsNotTurnedByItsWall() {
        ToolHarness tools = new ToolHarness(ToolHarness.planOf(0, 0), ToolKind.MOVE);
        new PlaceCommands(tools.viewState).take(HOUSE);
        tools.click(Vec3.ZERO);
        tools.click(v(3.9, 0, 0.2));

        Placed second = tools.get(tools.selected().get(0));
        assertThat(second.worldFromLocal().origin().distanceTo(v(4, 0, 0))).isLessThan(1e-6);
        assertThat(second.worldFromLocal().column(Axis.Z).distanceTo(Vec3.Z)).isLessThan(1e-9);
    }
}
