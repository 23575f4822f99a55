package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.editing.tools.pointer.Clicks;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placement;
import dev.skewer.model.SolidKind;
import dev.skewer.model.document.Scene;
import dev.skewer.picking.Hit;
import java.util.List;
import org.junit.jupiter.api.Test;

class SelectingTest {
    private static final Pixel TOP_LEFT = new Pixel(2, 2);
    private static final Pixel BOTTOM_RIGHT = new Pixel(798, 598);

    private final ToolHarness row = new ToolHarness(
            ToolHarness.FRONT,
            ToolKind.SELECT,
            cube("far", 0, 0, -4),
            cube("near", 0, 0, 2),
            cube("middle", 0, 0, -1),
            cube("aside", 3, 0, 0));

    @Test
    void clickingAgainGoesAlongTheRayAndRound() {
        for (String expected : List.of("near", "middle", "far", "near")) {
            row.click(Vec3.ZERO);
            assertThat(row.selected()).containsExactly(expected);
        }
        new Clicks(row.context, row.inspection).step(-1);
        assertThat(row.selected()).containsExactly("far");
        row.click(v(0.2, 0, 0));
        assertThat(row.selected()).containsExactly("near");
        assertThat(row.steps()).isEmpty();
    }

    @Test
    void shiftTogglesAltListsAndEmptySpaceClears() {
        row.click(Vec3.ZERO);
        row.shift = true;
        row.click(v(3, 0, 0));
        assertThat(row.selected()).containsExactly("near", "aside");
        row.click(Vec3.ZERO);
        assertThat(row.selected()).containsExactly("aside");
        row.shift = false;
        row.alt = true;
        row.click(Vec3.ZERO);
        assertThat(row.listings.get(0).hits()).extracting(Hit::key).containsExactly("near", "middle", "far");
        row.alt = false;
        row.click(v(-3, 3, 0));
        assertThat(row.selected()).isEmpty();
    }

    @Test
    void theHitTableFollowsTheCursorUntilAClickHoldsItAndThenFollowsEdits() {
        row.pointer.move(row.input(row.pixel(v(3, 0, 0))));
        assertThat(row.inspection.listed.get().orElseThrow().hits()).hasSize(1);
        row.click(Vec3.ZERO);
        row.pointer.move(row.input(row.pixel(v(3, 0, 0))));
        assertThat(row.inspection.listed.get().orElseThrow().hits().get(0).distance())
                .isCloseTo(7.5, within(1e-9));
        row.editor.edit("Move", Moves.by(Vec3.Z));
        assertThat(row.inspection.listed.get().orElseThrow().hits().get(0).distance())
                .isCloseTo(6.5, within(1e-9));
    }

    @Test
    void aClickAtOnceAfterAMoveAnUndoOrAReparentFindsTheNewPlace() {
        row.select("aside");
        row.editor.edit("Move", Moves.by(v(-6, 0, 0)));
        row.click(v(3, 0, 0));
        assertThat(row.selected()).isEmpty();
        row.click(v(-3, 0, 0));
        assertThat(row.selected()).containsExactly("aside");
        row.editor.undo();
        row.editor.edit("Reparent", Grouping.reparent("far"));
        row.select("far");
        row.editor.edit("Move", Moves.by(v(0, 2, 0)));
        row.click(v(3, 2, 0));
        assertThat(row.selected()).containsExactly("aside");
    }

    @Test
    void ofTwoObjectsSharingAFaceTheFirstInTheFileAlwaysWinsAndCyclingReachesBoth() {
        ToolHarness harness = new ToolHarness(
                ToolHarness.FRONT,
                ToolKind.SELECT,
                box("first", v(4, 4, 1), v(0.1, 0, 0.3)),
                box("second", v(4, 4, 3), v(0, 0.1, -0.7)));
        harness.select("first");
        harness.editor.edit("Move", Moves.by(v(0.1, 0, 0)));
        for (int step = -10; step <= 10; step++) {
            harness.click(v(step * 0.13, step * 0.11, 0.8));
            assertThat(harness.selected()).containsExactly("first");
        }
        harness.click(v(1.3, 1.1, 0.8));
        assertThat(harness.selected()).containsExactly("second");
    }

    @Test
    void aClickGoesThroughHiddenAndLockedObjects() {
        ToolHarness harness = new ToolHarness(
                ToolHarness.FRONT,
                ToolKind.SELECT,
                cube("hidden", 0, 0, 4).withVisible(false),
                cube("locked", 0, 0, 2).withLocked(true),
                cube("free", 0, 0, 0));
        harness.click(Vec3.ZERO);
        assertThat(harness.selected()).containsExactly("free");
        assertThat(harness.inspection.listed.get().orElseThrow().hits())
                .extracting(Hit::key)
                .containsExactly("locked", "free");
    }

    @Test
    void aNewSelectionTakesOverFromAProbeSoThatDeleteMeansIt() {
        new ProbeCommands(row.context, row.inspection).pinRay();
        new PlaceCommands(row.context, row.toolbox.placing).add(SolidKind.BOX);
        row.editor.edit("Delete", Grouping.delete());
        assertThat(row.editor.state().scene().probes()).hasSize(1);
        assertThat(row.editor.state().objects().size()).isEqualTo(4);
    }

    @Test
    void aWobbleOfTwoPixelsIsAClick() {
        row.toolbox.tool.set(ToolKind.MOVE);
        Pixel on = row.pixel(v(3, 0, 0));
        for (int time = 0; time < 2; time++) {
            row.drag(on, new Pixel(on.x() + 2, on.y()));
        }
        assertThat(row.selected()).containsExactly("aside");
        assertThat(row.at("aside")).isEqualTo(v(3, 0, 0));
        assertThat(row.steps()).isEmpty();
    }

    @Test
    void aMarqueeTakesWhatShowsOrGoesThroughButNeverBehindTheEye() {
        row.editor.edit("Add", Creation.add(SolidKind.BOX, Vec3.ONE, Placement.at(v(0, 0, 15))));
        row.drag(TOP_LEFT, BOTTOM_RIGHT);
        assertThat(row.selected()).containsExactlyInAnyOrder("near", "aside");
        row.toolbox.marquee.through.set(true);
        row.drag(BOTTOM_RIGHT, TOP_LEFT);
        assertThat(row.selected()).containsExactlyInAnyOrder("near", "middle", "far", "aside");
    }

    @Test
    void aMarqueeTouchesOrEnclosesAndAddsOrSubtracts() {
        Pixel halfAside = row.pixel(v(3, -2, 0));
        row.toolbox.marquee.enclosed.set(true);
        row.drag(TOP_LEFT, halfAside);
        assertThat(row.selected()).containsExactly("near");
        row.toolbox.marquee.enclosed.set(false);
        row.shift = true;
        row.drag(new Pixel(798, 2), halfAside);
        assertThat(row.selected()).containsExactly("near", "aside");
        row.shift = false;
        row.ctrl = true;
        row.drag(TOP_LEFT, row.pixel(Vec3.ZERO));
        assertThat(row.selected()).containsExactly("aside");
    }

    @Test
    void aPasteThatLandsDuringADragEndsItAndIsNotMoved() {
        row.toolbox.tool.set(ToolKind.MOVE);
        row.select("aside");
        row.pull(row.pixel(v(2.7, -0.3, 0.5)), row.pixel(v(3.5, -0.3, 0.5)));
        assertThat(row.editor.state().moving()).isTrue();

        row.editor.edit("Paste", Creation.paste(Scene.of(Layouts.flat(cube("pasted", 0, 3, 0)))));
        row.pointer.move(row.input(BOTTOM_RIGHT));
        row.pointer.release(Pointer.Button.LEFT, row.input(BOTTOM_RIGHT));

        assertThat(List.of(row.at("pasted"), row.at("aside"))).containsExactly(v(0, 3, 0), v(3, 0, 0));
        assertThat(row.steps()).containsExactly("Paste");
    }

    @Test
    void aClickPicksOnce() {
        Pixel middle = row.pixel(Vec3.ZERO);
        row.pointer.move(row.input(middle));
        Pick hovered = row.viewState.hover.get().orElseThrow();

        row.pointer.press(Pointer.Button.LEFT, row.input(middle));

        assertThat(row.viewState.pick(middle)).isSameAs(hovered);
    }
}
