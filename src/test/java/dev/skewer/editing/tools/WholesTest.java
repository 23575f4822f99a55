package dev.skewer.editing.tools;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.rackRows;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Selecting;
import dev.skewer.editing.tools.pointer.Clicks;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placement;
import dev.skewer.model.SolidKind;
import dev.skewer.model.document.Scene;
import dev.skewer.query.probes.NarrowestGap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WholesTest {
    private static final Vec3 DECK = v(2.5, 1.05, 0.5);

    private static final Camera TOP =
            new Camera(v(0, 50, 0), Vec3.ZERO, Vec3.Z.negated(), new Lens.Orthographic(6), 0.1, 200);

    private final ToolHarness harness = new ToolHarness(ToolHarness.FRONT, ToolKind.SELECT);

    @BeforeEach
    void openRacksBeforeAWall() {
        harness.editor.open(
                EditorState.opening(Scene.of(rackRows().add(box("wall", v(20, 6, 0.2), v(0, 0, -3)), null)), true));
    }

    private void doubleClick(Vec3 point) {
        harness.click(point);
        Pixel at = harness.pixel(point);
        Input second = new Input(at.x(), at.y(), harness.shift, harness.ctrl, harness.alt, true);
        harness.pointer.press(Pointer.Button.LEFT, second);
        harness.pointer.release(Pointer.Button.LEFT, second);
    }

    @Test
    void aClickTakesTheWholeAndASlowSecondGoesAlongTheRay() {
        harness.click(DECK);
        assertThat(harness.selected()).containsExactly("row-2");
        harness.click(DECK);
        assertThat(harness.selected()).containsExactly("wall");
    }

    @Test
    void doubleClicksGoInsideAndEscComesOut() {
        harness.click(DECK);
        doubleClick(DECK);
        assertThat(harness.selected()).containsExactly("row-2/bay-2");
        doubleClick(DECK);
        assertThat(harness.selected()).containsExactly("row-2/bay-2/deck");
        assertThat(harness.editor.state().inside()).contains("row-2/bay-2");

        Clicks clicks = new Clicks(harness.context, harness.inspection);
        clicks.clear();
        assertThat(harness.selected()).containsExactly("row-2/bay-2");
        clicks.clear();
        assertThat(harness.selected()).containsExactly("row-2");
        assertThat(harness.editor.state().inside()).isEmpty();
        clicks.clear();
        assertThat(harness.selected()).isEmpty();
    }

    @Test
    void ctrlTakesAPartAndAClickOutsideComesOut() {
        harness.ctrl = true;
        harness.click(DECK);
        assertThat(harness.selected()).containsExactly("row-2/bay-2/deck");
        harness.ctrl = false;
        harness.click(v(-3, 1.05, 0.5));

        assertThat(harness.selected()).containsExactly("row-1");
        assertThat(harness.editor.state().inside()).isEmpty();
    }

    @Test
    void aMarqueeTakesWholesAndEnclosesOnlyAllOfOne() {
        harness.drag(v(-4, 2, 0.5), v(1.7, -0.5, 0.5));
        assertThat(harness.selected()).containsExactly("row-1", "row-2", "wall");
        harness.select();
        harness.toolbox.marquee.enclosed.set(true);
        harness.drag(v(-4, 2, 0.5), v(1.7, -0.5, 0.5));
        assertThat(harness.selected()).containsExactly("row-1");

        harness.editor.choose(Selecting.goInside("row-2"));
        harness.toolbox.marquee.enclosed.set(false);
        harness.drag(v(-4, 2, 0.5), v(1.7, -0.5, 0.5));
        assertThat(harness.selected()).containsExactly("row-2/bay-1");
    }

    @Test
    void aDragOnOnePartCarriesTheWhole() {
        harness.toolbox.tool.set(ToolKind.MOVE);
        harness.viewState.camera.set(TOP);
        harness.select("row-2");
        harness.drag(v(0.6, 1.1, -0.4), v(0.6, 1.1, 1.6));

        assertThat(harness.at("row-2").distanceTo(v(1, 0, 2))).isLessThan(0.05);
        assertThat(harness.at("row-1/bay-2/deck")).isEqualTo(v(-1.5, 1.05, 0));
    }

    @Test
    void whileAPartIsDraggedAllInstancesFollow() {
        harness.toolbox.tool.set(ToolKind.MOVE);
        harness.viewState.camera.set(TOP);
        harness.select("row-2/bay-2");
        harness.pull(harness.pixel(v(2.1, 1.1, -0.4)), harness.pixel(v(2.1, 1.1, 1.6)));

        assertThat(harness.editor.state().moving()).isFalse();
        assertThat(harness.at("row-1/bay-2").z()).isCloseTo(2, within(0.05));
        assertThat(harness.steps()).isEmpty();
    }

    @Test
    void aNewGroupIsWholeUntilItIsMadeAFolder() {
        harness.select("row-1", "row-2");
        harness.editor.edit("Group", Grouping.group());
        harness.select();
        harness.click(DECK);
        assertThat(harness.selected()).containsExactly("group-1");

        harness.editor.edit("Folder", Grouping.setWhole(false));
        harness.click(v(-3, 1.05, 0.5));
        assertThat(harness.selected()).containsExactly("row-1");
    }

    @Test
    void theGapsOfAMoveGoToThreeDifferentWholes() {
        harness.editor.edit("Add", Creation.add(SolidKind.BOX, Vec3.ONE, Placement.at(v(1.75, 0.5, 1.5))));
        EditorState state = harness.editor.state();

        assertThat(NarrowestGap.toNeighbours(state.picker(), harness.selected(), 3, state::wholeOf))
                .extracting(gap -> state.wholeOf(gap.b()))
                .containsExactly("row-2", "row-1", "wall");
    }
}
