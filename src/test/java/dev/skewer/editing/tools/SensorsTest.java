package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.Edit;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.edits.ComponentEdits;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.marks.Mark;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.editing.tools.sensors.SensorMarks;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.CameraType;
import dev.skewer.model.sensor.NamedCamera;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class SensorsTest {
    private final ToolHarness harness = new ToolHarness(
            Camera.lookingAt(v(0, 5, 12), v(0, 1, 0)),
            ToolKind.CAMERA,
            SceneObject.of(
                    "wall",
                    Form.Wall.of(new WallSpec(new PlanPath(Plans.points(-6, -3, 6, -3), false), 0.2, 4, List.of()))),
            box("floor", v(12, 0.2, 12), v(0, -0.1, 0)),
            box("truck", v(1, 1, 2), v(4, 0.5, 2)));

    private Scene scene() {
        return harness.editor.state().scene();
    }

    private Camera camera(int number) {
        return scene().cameras().get(number).camera();
    }

    private void edit(Edit edit) {
        harness.editor.edit("Edit", edit, () -> {}, Assertions::fail);
    }

    private void mount(Vec3 on, Vec3 target) {
        harness.click(on);
        harness.click(target);
    }

    private Scene savedAndOpened() {
        return SceneText.read(SceneText.write(scene(), null)).scene();
    }

    @Test
    void twoClicksMountAndAimACamera() {
        mount(v(-2, 3, -2.9), v(1, 0, 1));

        assertThat(camera(0).eye()).isEqualTo(v(-2, 3, -2.8));
        assertNear(camera(0).target(), v(1, 0, 1), 1e-8);
        assertThat(camera(0).right().y()).isCloseTo(0, within(1e-9));
        assertThat(harness.steps()).containsExactly("Add Camera");
        assertThat(harness.editor.state().picker().near(Bounds.around(camera(0).eye(), Vec3.ONE.times(0.1))))
                .isEmpty();
    }

    @Test
    void aClickOnACutWallInAPlanMountsItOnTheSideThatItFaces() {
        harness.viewState.camera.set(ToolHarness.planOf(0, 0));
        harness.cutaway.height.set(1.2);
        harness.cutaway.cut.set(true);
        mount(v(-2, 1.2, -3), v(-2, 0, 2));

        assertNear(camera(0).eye(), v(-2, 3, -2.8), 1e-9);
    }

    @Test
    void itIsClickedMovedAndDuplicatedLikeAnyObject() {
        mount(v(-2, 3, -2.9), v(1, 0, 1));
        harness.toolbox.tool.set(ToolKind.SELECT);
        harness.select();
        harness.clickNear(camera(0).eye());
        assertThat(harness.selected()).containsExactly("camera-1");
        edit(Creation.duplicate(v(3, 0, 0)));
        assertNear(camera(1).target(), v(4, 0, 1), 1e-8);

        harness.toolbox.marquee.enclosed.set(true);
        harness.drag(v(-3, 3.6, -2.8), v(2, 2.5, -2.8));
        assertThat(harness.selected()).containsExactly("camera-1", "camera-2");
    }

    @Test
    void sensorsOnAThingFollowItIntoAComponentAndThroughAFile() {
        mount(v(4, 0.8, 3), v(4, 0, 5));
        harness.toolbox.tool.set(ToolKind.SCANNER);
        mount(v(4, 0.2, 3), v(4, 0, 5));
        harness.select("truck");
        edit(ComponentEdits.make());
        edit(Creation.duplicate(v(-3, 0, 0)));
        Scene opened = savedAndOpened();

        assertThat(opened.cameras())
                .extracting(NamedCamera::id)
                .containsExactly("truck-1/camera-1", "truck-2/camera-1");
        assertNear(opened.cameras().get(1).camera().eye(), v(1, 0.8, 3.1), 1e-9);
        assertNear(opened.scanners().get(1).worldFromScanner().point(v(0, 0, -1)), v(1, 0.2, 4.1), 1e-9);
    }

    @Test
    void oneAddedFromTheTopLooksStraightDownAndIsNotRolled() {
        harness.viewState.camera.set(ToolHarness.planOf(1, 2));
        new ProbeCommands(harness.context, harness.inspection).addCamera();
        assertThat(harness.get("camera-1").object().placement().trs().rotation())
                .isEqualTo(v(-90, 0, 0));
        assertNear(savedAndOpened().cameras().get(0).camera().forward(), v(0, -1, 0), 1e-12);

        edit(SensorEdits.retarget(target -> v(30, 0, 2)));
        assertThat(camera(0).right().y()).isCloseTo(0, within(1e-9));
    }

    @Test
    void lookingThroughItARightDragAimsItAndOnlyItsBorderIsDrawn() {
        mount(v(-2, 3, -2.9), v(-2, 0, 3));
        new ProbeCommands(harness.context, harness.inspection).lookThroughCamera();
        assertThat(SensorMarks.of(harness.viewState))
                .singleElement()
                .isInstanceOfSatisfying(Mark.Lines.class, border -> assertThat(border.ends())
                        .map(harness::pixel)
                        .allMatch(at -> at.distanceTo(new Pixel(400, 300)) > 350));

        harness.pointer.press(Pointer.Button.RIGHT, Input.at(400, 300));
        harness.pointer.release(Pointer.Button.RIGHT, Input.at(500, 300));
        assertThat(camera(0).forward().x()).isLessThan(-0.1);
        assertThat(camera(0).eye()).isEqualTo(v(-2, 3, -2.8));
        assertNear(harness.viewState.camera.get().forward(), camera(0).forward(), 1e-12);
    }

    @Test
    void aCameraKeepsTheIdThatItSharesWithAnObjectAndFollowsThePartThatItIsOn() {
        String text = """
                {"format": "skewer-scene", "version": 2,
                 "cameras": [{"id": "door", "parent": "a/arm", "eye": [0, 1, 0], "target": [0, 0, 0]}],
                 "components": [{"id": "crane", "objects": [{"id": "arm", "position": [2, 0, 0]}]}],
                 "objects": [{"id": "door"}, {"id": "a", "shape": "instance", "of": "crane", "position": [0, 0, 5]}]}""";
        harness.editor.open(EditorState.opening(SceneText.read(text).scene(), true));
        harness.select("a/arm");
        edit(Moves.by(v(1, 0, 0)));

        assertThat(scene().namedCamera("door").orElseThrow().camera().eye()).isEqualTo(v(3, 1, 5));
        assertThat(SceneText.write(scene(), null))
                .contains("{\"id\": \"door\", \"parent\": \"a/arm\", \"eye\": [0, 1, 0], \"target\": [0, 0, 0]");
    }

    @Test
    void aSensorHoldsNoObjects() {
        mount(v(-2, 3, -2.9), v(1, 0, 1));
        harness.select("truck");
        harness.editor.edit("Reparent", Grouping.reparent("camera-1"));

        assertThat(harness.get("truck").parent()).isNull();
    }

    @Test
    void aTypedHeightWaitsForTheAimAndTheTypeInHandIsMounted() {
        harness.toolbox.map.cameraTypes.inHand.set(Optional.of(CameraType.TYPICAL.get(1)));
        harness.click(v(-2, 0, 2));
        harness.enter("2.5");

        assertThat(harness.steps()).isEmpty();

        harness.click(v(1, 0, 1));

        assertNear(camera(0).eye(), v(-2, 2.5, 2), 1e-9);
        assertNear(camera(0).target(), v(1, 0, 1), 1e-8);
        assertThat(CameraType.among(savedAndOpened().cameras())).containsExactly(CameraType.TYPICAL.get(1));
        harness.toolbox.tool.set(ToolKind.SELECT);
        assertThat(harness.toolbox.map.cameraTypes.inHand.get()).isEmpty();
    }
}
