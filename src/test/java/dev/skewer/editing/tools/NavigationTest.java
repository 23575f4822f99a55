package dev.skewer.editing.tools;

import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.floor;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.tools.annotate.DimensionDrag;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.editing.tools.pointer.Pointer;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Layouts;
import dev.skewer.model.SceneObject;
import dev.skewer.model.sensor.NamedCamera;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NavigationTest {
    private static final Vec3 CORNER = v(2.2, 1, 0.3);

    private final ToolHarness harness =
            new ToolHarness(ToolHarness.ABOVE, ToolKind.SELECT, floor(), cube("crate", 2, 0.5, 0));
    private final Navigator navigator = new Navigator(harness.viewState);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void thePointUnderTheCursorStaysThereThroughZoomOrbitAndPan(boolean orthographic) {
        if (orthographic) {
            navigator.toggleOrthographic();
        }
        Pixel start = harness.pixel(CORNER);
        double scale = harness.viewState.projection().metresPerPixel(CORNER);
        navigator.zoom(start, 3);
        assertThat(harness.viewState.projection().metresPerPixel(CORNER)).isLessThan(0.7 * scale);
        harness.alt = true;
        harness.drag(start, new Pixel(start.x() + 90, start.y() + 30));
        assertThat(harness.viewState.camera.get().forward().distanceTo(ToolHarness.ABOVE.forward()))
                .isGreaterThan(0.3);
        assertThat(harness.pixel(CORNER).distanceTo(start)).isLessThan(1e-6);
        harness.shift = true;
        harness.drag(start, new Pixel(100, 100));
        assertThat(harness.pixel(CORNER).distanceTo(new Pixel(100, 100))).isLessThan(1e-6);
    }

    @Test
    void orbitingStopsStraightAboveAndComesBackLevel() {
        navigator.orbit(10, 5000);
        assertThat(harness.viewState.camera.get().forward().y()).isCloseTo(-1, within(1e-12));
        navigator.orbit(0, -100);
        assertThat(harness.viewState.camera.get().up()).isEqualTo(Vec3.Y);
    }

    @Test
    void anOrthographicViewCutsNothingOffAndSwitchesBackAtTheSameSize() {
        double scale = harness.viewState.projection().metresPerPixel(Vec3.ZERO);
        navigator.toggleOrthographic();
        navigator.viewFrom(Vec3.Z);
        Camera camera = harness.viewState.camera.get();
        assertThat(camera.depthOf(v(0, 0, 20))).isGreaterThan(camera.near());
        navigator.toggleOrthographic();
        assertThat(harness.viewState.projection().metresPerPixel(Vec3.ZERO)).isCloseTo(scale, within(1e-12));
    }

    @Test
    void framingBringsTheSelectionIntoView() {
        harness.select("crate");
        navigator.frameSelection();
        assertThat(harness.get("crate").bounds().corners().stream().map(harness::pixel))
                .allMatch(at -> at.x() > 0 && at.x() < 800 && at.y() > 0 && at.y() < 600)
                .anyMatch(at -> at.distanceTo(new Pixel(400, 300)) > 200);
    }

    @Test
    void theViewFollowsTheCameraThatItLooksThroughUntilItIsMoved() {
        ProbeCommands probes = new ProbeCommands(harness.context, harness.inspection);
        probes.addCamera();
        probes.lookThroughCamera();
        NamedCamera named = harness.editor.state().scene().cameras().get(0);
        harness.editor.edit(
                "Move", SensorEdits.place(named.object(), SensorEdits.aimed(ToolHarness.FRONT.eye(), Vec3.ZERO), 10));
        assertThat(harness.viewState.camera.get().eye()).isEqualTo(ToolHarness.FRONT.eye());
        navigator.orbit(30, 0);
        Camera moved = harness.viewState.camera.get();
        harness.editor.undo();
        assertThat(harness.viewState.camera.get()).isEqualTo(moved);
    }

    @Test
    void flyingMovesTheEyeAndOpensNoMenu() {
        harness.pointer.press(Pointer.Button.RIGHT, Input.at(400, 300));
        harness.pointer.fly(v(0, 0, 0.5));
        harness.pointer.release(Pointer.Button.RIGHT, Input.at(400, 300));
        Layouts.assertNear(
                harness.viewState.camera.get().eye(), ToolHarness.ABOVE.eye().times(0.5), 1e-9);
        assertThat(harness.pointer.isBusy()).isFalse();
    }

    @Test
    void frameAllForgetsWhereObjectsWereAndWhatWasOnlyPreviewed() {
        SceneObject[] row = IntStream.range(0, 40)
                .mapToObj(index -> Layouts.cube("o" + index, index == 0 ? 345 : 0, 0.5, index))
                .toArray(SceneObject[]::new);
        ToolHarness tools = new ToolHarness(ToolHarness.ABOVE, ToolKind.MOVE, row);
        Bounds expected = new Bounds(v(-0.5, 0, -0.5), v(10.5, 1, 39.5));
        tools.select("o0");
        tools.editor.edit("Move", Moves.by(v(-335, 0, 0)));
        assertThat(tools.editor.state().picker().bounds()).isEqualTo(expected);

        tools.select(Stream.of(row).map(SceneObject::id).toArray(String[]::new));
        tools.editor.preview(Creation.duplicate(v(345, 0, 0)));
        assertThat(tools.editor.state().picker().bounds().max().x()).isEqualTo(355.5);
        tools.editor.endPreview();
        assertThat(tools.editor.state().picker().bounds()).isEqualTo(expected);

        tools.select();
        new Navigator(tools.viewState).frameSelection();
        Layouts.assertNear(tools.viewState.camera.get().target(), v(5, 0.5, 19.5), 1e-9);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLongLowBuildingFillsTheView(boolean fromAbove) {
        ToolHarness hall =
                new ToolHarness(ToolHarness.ABOVE, ToolKind.SELECT, Layouts.box("hall", v(40, 6, 30), v(3, 3, -7)));
        Navigator framing = new Navigator(hall.viewState);
        if (fromAbove) {
            framing.viewFrom(Vec3.Y);
        }
        framing.frameAll();

        double fill = hall.get("hall").bounds().corners().stream()
                .map(hall::pixel)
                .mapToDouble(at -> Math.max(Math.abs(at.x() - 400) / 400, Math.abs(at.y() - 300) / 300))
                .max()
                .orElseThrow();
        assertThat(fill).isBetween(0.8, 0.9);
    }

    @Test
    void frameAllTakesInTheDimensions() {
        Vec3 far = v(60, 0, 0);
        DimensionDrag.keep(harness.context, Vec3.ZERO, far);
        navigator.viewFrom(Vec3.Y);
        navigator.frameAll();

        assertThat(harness.pixel(far).x()).isCloseTo(400 + 400 / 1.12, within(1e-6));
    }
}
