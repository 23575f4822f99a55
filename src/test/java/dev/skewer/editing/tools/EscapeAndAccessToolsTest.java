package dev.skewer.editing.tools;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.SceneObject;
import dev.skewer.model.UserData;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.probes.Access;
import dev.skewer.model.probes.ProbeKind;
import dev.skewer.model.storeys.Exit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EscapeAndAccessToolsTest {
    private static final SceneObject WALL = SceneObject.of(
            "wall",
            Form.Wall.of(new WallSpec(
                    new PlanPath(Plans.points(-3, 0, 3, 0), false),
                    0.2,
                    3,
                    List.of(new Opening(Opening.Kind.DOOR, 0, 3, 1, 2.1, 0)))));

    @Test
    void aClickOnADoorMakesItAnExitAndAnotherTakesThatBack() {
        ToolHarness harness = new ToolHarness(ToolHarness.FRONT, ToolKind.ESCAPE, WALL);

        harness.click(v(0, 1, 0));
        assertThat(Exit.allIn(harness.editor.state().objects())).containsExactly(new Exit(Vec3.ZERO));
        harness.click(v(0.2, 1.5, 0));
        assertThat(Exit.allIn(harness.editor.state().objects())).isEmpty();
        assertThat(harness.editor.state().scene().probes())
                .extracting(probe -> probe.question().kind())
                .containsExactly(ProbeKind.ESCAPE);
    }

    @Test
    void onThePlanADoorIsFoundUnderItsWall() {
        ToolHarness harness = new ToolHarness(ToolHarness.planOf(0, 0), ToolKind.ESCAPE, WALL);

        harness.click(v(0.1, 3, 0));

        assertThat(Exit.allIn(harness.editor.state().objects())).hasSize(1);
    }

    @Test
    void aClickBesideAnIfcDoorOnThePlanMarksIt() {
        ToolHarness harness = new ToolHarness(
                ToolHarness.planOf(0, 0),
                ToolKind.ESCAPE,
                box("floor", v(8, 0.2, 8), v(0, -0.1, 0)),
                box("door", v(1, 2, 0.04), v(1, 1, 0))
                        .withUserData(new UserData(Map.of(IfcNotes.CLASS, "IfcDoor"), Extras.NONE)));

        harness.click(v(1, 0, 0.15));

        assertThat(Exit.allIn(harness.editor.state().objects())).containsExactly(new Exit(v(1, 0, 0)));
    }

    @Test
    void aTruckStartsAtTheClickAndServesAllRacking() {
        ToolHarness harness = new ToolHarness(ToolHarness.planOf(0, 0), ToolKind.ACCESS, WALL);

        harness.click(v(1, 0, 2));

        Access access = (Access) harness.editor.state().scene().probes().get(0).question();
        assertThat(access.from()).isEqualTo(new PlanPoint(1, 2));
        assertThat(access.of()).isEmpty();
    }
}
