package dev.skewer.tools;

import static dev.skewer.scene.Layouts.cube;
import static dev.skewer.scene.Layouts.floor;
import static dev.skewer.scene.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editor.Questions;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.Layouts;
import dev.skewer.scene.NamedCamera;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NavigationTest {
    private static final Vec3 CORNER = v(2.2, 1, 0.3);

    private final Desk desk = new Desk(Desk.ABOVE, ToolKind.SELECT, floor(), cube("crate", 2, 0.5, 0));
    private final Navigator navigator = new Navigator(desk.workspace);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void thePointUnderTheCursorStaysThereThroughZoomOrbitAndPan(boolean orthographic) {
        if (orthographic) {
            navigator.toggleOrthographic();
        }
        Pixel start = desk.pixel(CORNER);
        double scale = desk.workspace.sight().metresPerPixel(CORNER);
        navigator.zoom(start, 3);
        assertThat(desk.workspace.sight().metresPerPixel(CORNER)).isLessThan(0.7 * scale);
        desk.alt = true;
        desk.drag(start, new Pixel(start.x() + 90, start.y() + 30));
        assertThat(desk.workspace.camera.get().forward().distanceTo(Desk.ABOVE.forward()))
                .isGreaterThan(0.3);
        assertThat(desk.pixel(CORNER).distanceTo(start)).isLessThan(1e-6);
        desk.shift = true;
        desk.drag(start, new Pixel(100, 100));
        assertThat(desk.pixel(CORNER).distanceTo(new Pixel(100, 100))).isLessThan(1e-6);
    }

    @Test
    void orbitingStopsStraightAboveAndComesBackLevel() {
        navigator.orbit(10, 5000);
        assertThat(desk.workspace.camera.get().forward().y()).isCloseTo(-1, within(1e-12));
        navigator.orbit(0, -100);
        assertThat(desk.workspace.camera.get().up()).isEqualTo(Vec3.Y);
    }

    @Test
    void anOrthographicViewCutsNothingOffAndSwitchesBackAtTheSameSize() {
        double scale = desk.workspace.sight().metresPerPixel(Vec3.ZERO);
        navigator.toggleOrthographic();
        navigator.viewFrom(Vec3.Z);
        Camera camera = desk.workspace.camera.get();
        assertThat(camera.depthOf(v(0, 0, 20))).isGreaterThan(camera.near());
        navigator.toggleOrthographic();
        assertThat(desk.workspace.sight().metresPerPixel(Vec3.ZERO)).isCloseTo(scale, within(1e-12));
    }

    @Test
    void framingBringsTheSelectionIntoView() {
        desk.select("crate");
        navigator.frameSelection();
        assertThat(desk.get("crate").bounds().corners().stream().map(desk::pixel))
                .allMatch(at -> at.x() > 0 && at.x() < 800 && at.y() > 0 && at.y() < 600)
                .anyMatch(at -> at.distanceTo(new Pixel(400, 300)) > 200);
    }

    @Test
    void theViewFollowsTheCameraThatItLooksThroughUntilItIsMoved() {
        Asking asking = new Asking(desk.workspace);
        asking.addCamera();
        asking.lookThroughCamera();
        NamedCamera named = desk.editor.state().scene().cameras().get(0);
        desk.editor.edit("Move", Questions.replace(named.withCamera(Desk.FRONT)));
        assertThat(desk.workspace.camera.get().eye()).isEqualTo(Desk.FRONT.eye());
        navigator.orbit(30, 0);
        Camera moved = desk.workspace.camera.get();
        desk.editor.undo();
        assertThat(desk.workspace.camera.get()).isEqualTo(moved);
    }

    @Test
    void flyingMovesTheEyeAndOpensNoMenu() {
        desk.pointer.press(Pointer.Button.RIGHT, Input.at(400, 300));
        desk.pointer.fly(v(0, 0, 0.5));
        desk.pointer.release(Pointer.Button.RIGHT, Input.at(400, 300));
        Layouts.assertNear(desk.workspace.camera.get().eye(), Desk.ABOVE.eye().times(0.5), 1e-9);
        assertThat(desk.pointer.isBusy()).isFalse();
    }
}
