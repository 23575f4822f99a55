package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Buildings;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.storeys.Storey;
import dev.skewer.picking.Hit;
import java.util.List;
import org.junit.jupiter.api.Test;

class LookingInsideTest {
    private static final Camera OUTSIDE = Camera.lookingAt(v(6, 7, 18), v(0, 1, 0));
    private static final Vec3 DESK = v(0, 0.5, 0);
    private static final Vec3 FAR_WALL = v(0, 2, -3.9);

    private static ToolHarness closedRoom(Camera camera, ToolKind tool) {
        return new ToolHarness(
                camera, tool, Layouts.floor(), Buildings.room(), Buildings.ceiling(), cube("desk", 0, 0.5, 0));
    }

    private static List<String> hitsAt(ToolHarness harness, Vec3 point) {
        return harness.viewState.pick(harness.pixel(point)).hits().stream()
                .map(Hit::key)
                .toList();
    }

    @Test
    void whatIsCutAwayIsNotClickedHoveredOrTakenByAMarquee() {
        ToolHarness harness = closedRoom(OUTSIDE, ToolKind.SELECT);
        harness.pointer.move(harness.input(harness.pixel(DESK)));
        assertThat(harness.viewState.hovered().map(Hit::key)).contains("walls");

        harness.cutaway.cut.set(true);
        assertThat(harness.viewState.hovered().map(Hit::key)).contains("desk");
        harness.click(DESK);
        assertThat(harness.selected()).containsExactly("desk");

        harness.editor.edit("Move", Moves.by(v(0.1, 0, 0)));
        assertThat(harness.inspection.listed.get().orElseThrow().hits())
                .extracting(Hit::key)
                .containsExactly("desk", "floor");

        harness.toolbox.marquee.through.set(true);
        harness.drag(new Pixel(1, 1), new Pixel(799, 599));
        assertThat(harness.selected()).containsExactly("walls", "desk");
    }

    @Test
    void nothingLandsOnACap() {
        ToolHarness harness = new ToolHarness(
                ToolHarness.ABOVE,
                ToolKind.MOVE,
                Layouts.floor(),
                box("crate", v(2, 1, 2), v(-4, 0.5, 0)),
                box("rack", v(5, 4, 5), v(2, 2, 0)));
        harness.cutaway.cut.set(true);
        assertThat(harness.viewState
                        .pick(harness.pixel(v(2, 1.2, 1)))
                        .surfacePoint(Storey.GROUND)
                        .object())
                .isEqualTo("floor");
        harness.select("crate");
        harness.drag(v(-4.8, 1, 0.2), v(2, 1.2, 1));
        assertThat(harness.at("crate").x()).isGreaterThan(0);
        assertThat(harness.at("crate").y()).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void theCutComesOnWithinTheSceneAndGoesOffWithItsDocument() {
        ToolHarness harness = new ToolHarness(OUTSIDE, ToolKind.SELECT, box("tower", v(5, 10, 5), v(0, 105, 0)));
        harness.cutaway.cut.set(true);
        assertThat(harness.viewState.cut()).hasValue(101.2);
        assertThat(harness.views.plan().cut()).hasValue(101.2);
        harness.editor.open(EditorState.opening(Scene.of(Hierarchy.EMPTY), true));
        assertThat(harness.viewState.cut()).isEmpty();
        assertThat(harness.views.plan().cut()).hasValue(1.2);
    }

    @Test
    void clicksPassTheNearSideOfAWallAndMeetItsFarSide() {
        ToolHarness harness = closedRoom(OUTSIDE, ToolKind.SELECT);
        harness.cutaway.fadeWalls.set(true);
        assertThat(hitsAt(harness, DESK)).containsExactly("desk", "floor");
        Layouts.assertNear(
                harness.viewState
                        .pick(harness.pixel(FAR_WALL))
                        .surfacePoint(Storey.GROUND)
                        .point(),
                FAR_WALL,
                1e-6);
        harness.click(DESK);
        assertThat(harness.selected()).containsExactly("desk");
    }

    @Test
    void outerWallsFadeByTheirRoomWhereverTheCameraAims() {
        ToolHarness harness = closedRoom(Camera.lookingAt(v(0, 5, 18), v(0, -3, -18)), ToolKind.SELECT);
        harness.cutaway.fadeWalls.set(true);
        assertThat(hitsAt(harness, DESK)).containsExactly("desk", "floor");
        assertThat(hitsAt(harness, FAR_WALL)).startsWith("walls");
    }

    @Test
    void nothingFadesFromWithinTheRoom() {
        ToolHarness harness = closedRoom(Camera.lookingAt(v(0, 1.6, 3), v(0, 1.6, -30)), ToolKind.SELECT);
        harness.cutaway.fadeWalls.set(true);
        assertThat(hitsAt(harness, FAR_WALL)).startsWith("walls");
        assertThat(hitsAt(harness, v(0, 3, -2))).startsWith("ceiling");
    }

    @Test
    void aBuildingInOnePieceFadesFaceByFace() {
        ToolHarness harness = new ToolHarness(
                OUTSIDE,
                ToolKind.SELECT,
                Layouts.floor(),
                Buildings.model("house", Buildings.merged(Buildings.room(), Buildings.ceiling())),
                cube("desk", 0, 0.5, 0));
        harness.cutaway.fadeWalls.set(true);
        assertThat(hitsAt(harness, DESK)).containsExactly("desk", "floor");
        Layouts.assertNear(
                harness.viewState
                        .pick(harness.pixel(FAR_WALL))
                        .surfacePoint(Storey.GROUND)
                        .point(),
                FAR_WALL,
                1e-6);
    }

    @Test
    void aTurnedModelWallFadesButARackAndATableDoNot() {
        SceneObject wall = Layouts.turned(box("wall", v(6, 3, 0.3), v(0, 1.5, 6)), v(0, 25, 0), Vec3.ONE);
        ToolHarness harness = new ToolHarness(
                Camera.lookingAt(v(0, 1, 12), v(0, 1, 0)),
                ToolKind.SELECT,
                Buildings.model("wall", Buildings.merged(wall)),
                box("rack", v(2.7, 4, 1.1), v(0, 2, 4)),
                box("table", v(2, 0.05, 2), v(0, 0.7, 1.5)));
        harness.cutaway.fadeWalls.set(true);
        assertThat(hitsAt(harness, v(0, 0.7, 1.5))).containsExactly("rack", "table");
    }

    @Test
    void anUpperFloorStaysWhileItsStoreyIsLookedAt() {
        ToolHarness harness = new ToolHarness(
                Camera.lookingAt(v(0, 12, 6), v(2, 3.5, 0)),
                ToolKind.SELECT,
                Layouts.floor(),
                Buildings.room(),
                Buildings.ceiling(),
                cube("bed", 2, 3.7, 0));
        harness.cutaway.fadeWalls.set(true);
        assertThat(hitsAt(harness, Vec3.ZERO)).startsWith("ceiling");
        harness.viewState.camera.set(Camera.lookingAt(v(0, 12, 6), v(0, 1, 0)));
        assertThat(hitsAt(harness, Vec3.ZERO)).containsExactly("floor");
    }

    @Test
    void thePlanPansWhereTheOtherViewWouldTurn() {
        ToolHarness harness = closedRoom(OUTSIDE, ToolKind.SELECT);
        ViewState plan = harness.views.plan();
        Pointer pointer = new Pointer(
                new ToolContext(harness.editor, plan, harness.snapping, harness.units),
                harness.toolbox,
                harness.inspection,
                harness);
        for (Pointer.Button button : List.of(Pointer.Button.MIDDLE, Pointer.Button.RIGHT)) {
            Pixel from = plan.projection().project(DESK);
            Pixel to = new Pixel(from.x() + 40, from.y() - 30);
            pointer.press(button, harness.input(from));
            pointer.release(button, harness.input(to));
            assertThat(plan.projection().project(DESK).distanceTo(to)).isLessThan(1e-6);
        }
        new Navigator(plan).orbit(30, 30);
        Layouts.assertNear(plan.camera.get().forward(), v(0, -1, 0), 1e-12);
        Layouts.assertNear(plan.camera.get().right(), Vec3.X, 1e-12);
    }

    @Test
    void aViewAlongAnAxisIsOrthographicUntilItIsTurned() {
        Lens own = new Lens.Perspective(60);
        ToolHarness harness = closedRoom(new Camera(v(6, 7, 18), DESK, Vec3.Y, own, 0.1, 1000), ToolKind.SELECT);
        Navigator navigator = new Navigator(harness.viewState);
        navigator.viewFrom(Vec3.Z);
        navigator.viewFrom(Vec3.Y);
        navigator.pan(20, 0);
        assertThat(harness.viewState.camera.get().isOrthographic()).isTrue();

        Vec3 onRoof = v(3, 3.2, 2);
        Pixel grabbed = harness.pixel(onRoof);
        harness.alt = true;
        harness.pull(grabbed, new Pixel(grabbed.x(), grabbed.y() - 50));
        harness.pointer.cancel();
        assertThat(harness.viewState.camera.get().isOrthographic()).isTrue();
        harness.drag(grabbed, new Pixel(grabbed.x(), grabbed.y() - 50));
        assertThat(harness.viewState.camera.get().lens()).isEqualTo(own);
        assertThat(harness.pixel(onRoof).distanceTo(grabbed)).isLessThan(1e-6);

        navigator.toggleOrthographic();
        navigator.viewFrom(Vec3.X);
        navigator.orbit(30, 0);
        assertThat(harness.viewState.camera.get().isOrthographic())
                .as("chosen with its own key")
                .isTrue();
    }
}
