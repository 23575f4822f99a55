package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.SolidKind;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What somebody who has read nothing expects of a box. */
class FirstMinuteTest {
    private final ToolHarness tools = new ToolHarness(
            ToolHarness.planOf(0, 0),
            ToolKind.SELECT,
            cube("crate", 0, 0.5, 0),
            cube("fixed", -5, 0.5, 0).withLocked(true));

    @Test
    void aDragMovesWhatIsSelected() {
        tools.click(v(0, 1, 0));
        tools.drag(v(0, 1, 0), v(4, 1, 2));
        assertThat(tools.at("crate").distanceTo(v(4, 0.5, 2))).isLessThan(0.05);
        assertThat(tools.steps()).hasSize(1);
        assertThat(tools.toolbox.tool.get()).isEqualTo(ToolKind.SELECT);
    }

    @Test
    void aDragFromWhatIsUnselectedOrLockedOrWithShiftIsAMarquee() {
        tools.drag(v(-0.4, 1, -0.4), v(4, 1, 2));
        assertThat(tools.selected()).containsExactly("crate");
        tools.shift = true;
        tools.drag(v(0, 1, 0), v(4, 1, 2));
        tools.shift = false;
        tools.select("fixed");
        tools.drag(v(-5, 1, 0), v(4, 1, 2));
        assertThat(tools.selected()).containsExactly("crate");
        assertThat(tools.steps()).isEmpty();
    }

    @Test
    void addedBoxesStandOnTheFloorInViewAndApart() {
        ToolHarness room = new ToolHarness(
                ToolHarness.ABOVE,
                ToolKind.SELECT,
                box("floor", v(30, 0.2, 30), v(0, 0.1, 0)),
                cube("crate", 0, 0.7, 0));
        room.pointer.move(room.input(room.pixel(v(0, 0.7, 0.5))));
        for (int count = 0; count < 6; count++) {
            new PlaceCommands(room.context, room.toolbox.placing).add(SolidKind.BOX);
        }

        List<Bounds> boxes = room.editor.state().objects().all().stream()
                .skip(1)
                .map(Placed::bounds)
                .toList();
        assertThat(boxes).hasSize(7).allSatisfy(box -> {
            assertThat(box.min().y()).isCloseTo(0.2, within(1e-9));
            assertThat(room.pixel(box.center()).x()).isBetween(0.0, 800.0);
            assertThat(room.pixel(box.center()).y()).isBetween(0.0, 600.0);
            assertThat(boxes).filteredOn(other -> overlapInPlan(box, other)).hasSize(1);
        });
    }

    private static boolean overlapInPlan(Bounds one, Bounds other) {
        Vec3 apart = one.center().minus(other.center());
        return Math.abs(apart.x()) <= 1 && Math.abs(apart.z()) <= 1;
    }
}
