package dev.skewer.ui;

import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.javafx.scene.control.GlobalMenuAdapter;
import dev.skewer.base.OperatingSystem;
import dev.skewer.base.RunningOn;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.actions.Action;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * What differs between systems, keyboards and pointing devices. Events that this system cannot make are made as OpenJFX 21's
 * native code makes them.
 */
@ExtendWith(RunningOn.class)
@NeedsWindow
class DesktopsTest {
    private static final Camera START = Camera.lookingAt(v(0, 0, 10), Vec3.ZERO);
    private static final KeyCode SHORTCUT =
            OperatingSystem.current() == OperatingSystem.MACOS ? KeyCode.COMMAND : KeyCode.CONTROL;

    @TempDir
    Path home;

    private Driver driver;

    private void openOn(OperatingSystem system) {
        RunningOn.system(system);
        driver = new Driver(home);
        driver.open(Scene.of(flat(cube("near", 0, 0, 2), cube("far", 0, 0, -2))).withCamera(START));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    private Camera camera() {
        return Driver.get(driver.viewState.camera::get);
    }

    /** The camera after {@code steps}, which start from the usual one. */
    private Camera after(Runnable steps) {
        driver.run(() -> driver.viewState.camera.set(START));
        steps.run();
        return camera();
    }

    private Menu menuOfSystem(String title) {
        MenuBar bar = (MenuBar) driver.find(".menu-bar");
        return Driver.get(() -> (Menu) GlobalMenuAdapter.adapt(bar.getMenus().stream()
                .filter(menu -> menu.getText().equals(title))
                .findFirst()
                .orElseThrow()));
    }

    private static MenuItem item(Menu menu, String start) {
        return Driver.get(() -> menu.getItems().stream()
                .filter(item -> String.valueOf(item.getText()).startsWith(start))
                .findFirst()
                .orElseThrow());
    }

    private void pressAndEcho(KeyCode key, MenuItem item) {
        driver.press(SHORTCUT, key);
        driver.run(item::fire);
    }

    @Test
    void onMacOsAShortcutActsOnceAndInAFieldOnTheFieldAlone() {
        openOn(OperatingSystem.MACOS);
        Menu edit = menuOfSystem("Edit");
        MenuItem undo = item(edit, "Undo");
        driver.click(driver.onScreen(Vec3.ZERO));
        driver.press(KeyCode.RIGHT);
        driver.type("t");
        driver.press(KeyCode.SHIFT, KeyCode.B);
        Runnable open = () -> driver.run(() -> {
            edit.show();
            edit.hide();
        });

        open.run();
        pressAndEcho(KeyCode.Z, undo);
        assertThat(driver.state().history().done()).hasSize(2);
        open.run();
        driver.run(undo::fire);
        assertThat(driver.state().history().done()).hasSize(1);

        driver.click(driver.find("#field-position-z"));
        pressAndEcho(KeyCode.A, item((Menu) item(edit, "Select"), "Select All"));
        pressAndEcho(KeyCode.X, item(edit, "Cut"));
        assertThat(driver.texts("#field-position-z")).isEmpty();
        pressAndEcho(KeyCode.Z, undo);
        assertThat(driver.texts("#field-position-z")).containsExactly("2 m");
        assertThat(driver.state().history().done()).hasSize(1);
        assertThat(driver.state().selection().ids()).containsExactly("near");
    }

    @Test
    void onMacOsTheSheetSaysCmdAndTheMenusWaitForIt() {
        openOn(OperatingSystem.MACOS);
        driver.press(KeyCode.F1);

        assertThat(driver.texts(".shortcut-sheet .key"))
                .contains("Cmd+Shift+Z", "Option+H", "Option+click", "Cmd")
                .noneMatch(keys -> keys.contains("Ctrl") || keys.contains("Alt"));
        MenuBar bar = Driver.get(() -> (MenuBar) driver.stage.getScene().lookup(".menu-bar"));
        assertThat(Driver.get(() -> bar.getMenus().stream().allMatch(Menu::isDisable)))
                .isTrue();
    }

    @Test
    void onMacOsControlClickOpensTheContextMenu() {
        openOn(OperatingSystem.MACOS);
        driver.click(driver.onScreen(Vec3.ZERO), KeyCode.CONTROL);

        assertThat(Driver.get(() -> Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance)))
                .isTrue();
    }

    @Test
    void onMacOsATouchpadsSmallStepsAddUpToOneStopOfTheCut() {
        openOn(OperatingSystem.MACOS);
        driver.press(KeyCode.J);
        Slider slider = (Slider) driver.find("#cut-slider");
        double stop = Driver.get(slider::getBlockIncrement);
        IntStream.range(0, 5).forEach(step -> scroll(slider, 0, 2, false));

        assertThat(Driver.get(driver.window.cutaway.height::get)).isCloseTo(1.2 + stop, within(1e-9));
    }

    private void scroll(double x, double y, boolean shift) {
        scroll(driver.window.view(), x, y, shift);
    }

    private void scroll(Node over, double x, double y, boolean shift) {
        driver.run(() -> {
            Point2D at = over.localToScene(100, 100);
            Event.fireEvent(
                    over,
                    new ScrollEvent(
                            ScrollEvent.SCROLL,
                            at.getX(),
                            at.getY(),
                            0,
                            0,
                            shift,
                            /* controlDown= */ false,
                            /* altDown= */ false,
                            /* metaDown= */ false,
                            /* direct= */ false,
                            /* inertia= */ false,
                            x,
                            y,
                            0,
                            0,
                            ScrollEvent.HorizontalTextScrollUnits.NONE,
                            0,
                            ScrollEvent.VerticalTextScrollUnits.NONE,
                            0,
                            0,
                            null));
        });
    }

    @Test
    void aNotchDoesTheSameOnEverySystemAndWithShiftPansUpAndDown() {
        openOn(OperatingSystem.WINDOWS);
        Camera zoomed = after(() -> scroll(0, 40, false));
        Camera panned = after(() -> scroll(40, 0, true));
        assertThat(zoomed.eye().z()).isCloseTo(8.5, within(1e-9));
        assertThat(panned.eye().x()).isZero();
        assertThat(panned.eye().y()).isPositive();

        RunningOn.system(OperatingSystem.MACOS);
        assertThat(after(() -> scroll(0, 10, false))).isEqualTo(zoomed);
        assertThat(after(() -> scroll(10, 0, true))).isEqualTo(panned);
    }

    private void rightDrag(KeyCode... held) {
        Point2D from = driver.onScreen(Vec3.ZERO);
        driver.moveTo(from);
        driver.withRobot(robot -> {
            Stream.of(held).forEach(robot::keyPress);
            robot.mousePress(MouseButton.SECONDARY);
        });
        driver.moveTo(from.add(120, 0));
        driver.withRobot(robot -> {
            Stream.of(held).forEach(robot::keyRelease);
            robot.mouseRelease(MouseButton.SECONDARY);
        });
    }

    @Test
    void withNeitherAltNorAMiddleButtonTheViewOrbitsAndPansEvenWhileAWallIsDrawn() {
        openOn(OperatingSystem.current());
        driver.type("a");
        driver.click(driver.onScreen(v(0.2, 0.2, 2.5)));

        Camera orbited = after(() -> rightDrag(SHORTCUT));
        assertThat(orbited.eye().distanceTo(v(0, 0, 2.5))).isCloseTo(7.5, within(0.15));
        assertThat(orbited.forward().degreesTo(START.forward())).isGreaterThan(10);
        assertThat(orbited.eye().x()).isLessThan(-1);
        Camera panned = after(() -> rightDrag(SHORTCUT, KeyCode.SHIFT));
        assertThat(panned.forward().degreesTo(START.forward())).isCloseTo(0, within(1e-6));
        assertThat(panned.eye().x()).isLessThan(-1);
        assertThat(Driver.get(driver.viewState.hint::get)).contains("Click a corner");
    }

    /** The way that the eye goes while {@code key} is down. */
    private Vec3 flown(KeyCode key) {
        Vec3 before = camera().eye();
        driver.withRobot(robot -> robot.keyPress(key));
        Driver.await("the eye moves", () -> !driver.viewState.camera.get().eye().equals(before));
        driver.withRobot(robot -> robot.keyRelease(key));
        return camera().eye().minus(before).normalized().map(value -> Math.rint(value) + 0.0);
    }

    @Test
    void flyingFollowsTheLayoutThatTheForwardKeyShows() {
        openOn(OperatingSystem.current());
        driver.moveTo(driver.onScreen(Vec3.ZERO));
        driver.withRobot(robot -> robot.mousePress(MouseButton.SECONDARY));
        List<Vec3> ways = Stream.of(KeyCode.Z, KeyCode.Q, KeyCode.A, KeyCode.W, KeyCode.Q, KeyCode.A, KeyCode.LEFT)
                .map(this::flown)
                .toList();
        driver.withRobot(robot -> robot.mouseRelease(MouseButton.SECONDARY));

        Vec3 forward = v(0, 0, -1);
        Vec3 left = v(-1, 0, 0);
        Vec3 down = v(0, -1, 0);
        assertThat(ways).containsExactly(forward, left, down, forward, down, left, left);
    }

    /** The action that a press runs; {@code held} has S, C and A for Shift, Control and Alt. */
    private String actionOf(KeyCode code, String text, String held) {
        KeyEvent press = new KeyEvent(
                KeyEvent.KEY_PRESSED,
                "",
                text,
                code,
                held.contains("S"),
                held.contains("C"),
                held.contains("A"),
                /* metaDown= */ false);
        return driver.window.actions().actionFor(press).map(Action::name).orElse("");
    }

    @Test
    void digitsAndSignsWorkOnAzertyAndQwertz() {
        openOn(OperatingSystem.LINUX);
        assertThat(actionOf(KeyCode.AMPERSAND, "&", "")).isEqualTo("Front View");
        assertThat(actionOf(KeyCode.UNDEFINED, "7", "S")).isEqualTo("Top View");
        assertThat(actionOf(KeyCode.UNDEFINED, "é", "A")).isEqualTo("Show Ray Steps");
        assertThat(actionOf(KeyCode.MINUS, "-", "")).isEqualTo("Zoom Out");
        assertThat(actionOf(KeyCode.MINUS, "6", "S")).isEqualTo("Orbit Right");
        assertThat(actionOf(KeyCode.EQUALS, "+", "S")).isEqualTo("Zoom In");
        assertThat(actionOf(KeyCode.DIGIT9, "]", "")).isEqualTo("Next Along the Ray");
        assertThat(actionOf(KeyCode.DIGIT7, "&", "S")).isEmpty();

        RunningOn.system(OperatingSystem.WINDOWS);
        assertThat(actionOf(KeyCode.DIGIT1, "1", "S")).isEqualTo("Front View");
        assertThat(actionOf(KeyCode.DIGIT6, "-", "")).isEqualTo("Zoom Out");
        assertThat(actionOf(KeyCode.DIGIT8, "[", "CA")).isEqualTo("Previous Along the Ray");
        assertThat(actionOf(KeyCode.Q, "@", "CA")).isEmpty();

        RunningOn.system(OperatingSystem.MACOS);
        assertThat(actionOf(KeyCode.DIGIT6, "]", "A")).isEqualTo("Next Along the Ray");
        assertThat(actionOf(KeyCode.DIGIT1, "¡", "A")).isEqualTo("Show Hits");
    }
}
