package dev.skewer.editing.tools;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.material.ModelMesh;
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
        new PlaceCommands(tools.context, tools.toolbox.placing).take(HOUSE);
        tools.click(Vec3.ZERO);
        tools.click(v(3.9, 0, 0.2));

        Placed second = tools.get(tools.selected().get(0));
        assertThat(second.worldFromLocal().origin().distanceTo(v(4, 0, 0))).isLessThan(1e-6);
        assertThat(second.worldFromLocal().column(Axis.Z).distanceTo(Vec3.Z)).isLessThan(1e-9);
    }
}
