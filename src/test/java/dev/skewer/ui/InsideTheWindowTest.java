package dev.skewer.ui;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Appearance;
import dev.skewer.model.Buildings;
import dev.skewer.model.Layouts;
import dev.skewer.model.Role;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class InsideTheWindowTest {
    private static final Scene HOUSE = Scene.of(Layouts.flat(
                    Layouts.floor(),
                    Buildings.room(),
                    Buildings.ceiling(),
                    cube("desk", 0, 0.5, 0).withColor(new Rgb(0xff0000))))
            .withCamera(Camera.lookingAt(v(6, 7, 18), v(0, 1, 0)));
    private static final Vec3 DESK = v(0.2, 1, 0.2);

    private Driver driver;

    @BeforeEach
    void openWindow(@TempDir Path home) {
        driver = new Driver(home);
        driver.run(() -> driver.window.display.grid.set(false));
        driver.open(HOUSE);
        driver.moveTo(driver.onScreen(new Pixel(5, 200)));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    private Point2D onPlan(Vec3 point) {
        return Driver.get(() -> {
            Pixel at = driver.window.views().plan().projection().project(point);
            return driver.window.planView().localToScreen(at.x(), at.y());
        });
    }

    private static void awaitColor(String what, Point2D at, Predicate<Color> test) {
        Driver.await(what, () -> test.test(new Robot().getPixelColor(at)));
    }

    private static boolean isRed(Color color) {
        return color.getSaturation() > 0.6 && color.getRed() > 0.4;
    }

    @Test
    void theCutIsDraggedAndTypedAndRefusesWhatIsNoHeight() {
        driver.type("j");
        assertThat(driver.texts(".view-caption")).containsExactly("Perspective · Cut at 1.2 m");
        awaitColor("the desk shows", driver.onScreen(DESK), InsideTheWindowTest::isRed);

        Point2D thumb = driver.onScreen(driver.find("#cut-slider .thumb"));
        driver.drag(thumb, thumb.add(0, -150));
        assertThat(driver.texts("#cut-height")).containsExactly("3.2 m");
        awaitColor("the desk is hidden", driver.onScreen(DESK), color -> !isRed(color));

        driver.press(KeyCode.CONTROL, KeyCode.J);
        driver.type("high");
        driver.press(KeyCode.ENTER);
        assertThat(driver.texts("#cut-height:invalid")).containsExactly("high");
        driver.press(KeyCode.ESCAPE);
        driver.click(driver.find("#cut-height"));
        driver.type("80cm");
        driver.press(KeyCode.ENTER);
        driver.click(driver.onScreen(v(0, 0.8, 0)));
        assertThat(driver.texts("#hits .table-cell")).containsSubsequence("desk", "cut");

        driver.type("j");
        assertThat(driver.texts("#cut-height")).isEmpty();
        assertThat(driver.state().hasUnsavedChanges()).isFalse();
    }

    @Test
    void fadedWallsShowTheRoomFromEverySide() {
        driver.type("J");
        for (Vec3 eye : List.of(v(6, 7, 18), v(-15, 2, -9), v(1, 20, 1))) {
            driver.look(eye, v(0, 1, 0));
            awaitColor("the desk shows from " + eye, driver.onScreen(v(0, 0.6, 0)), InsideTheWindowTest::isRed);
        }
        driver.click(driver.onScreen(DESK));
        assertThat(driver.state().selection().ids()).containsExactly("desk");
    }

    @Test
    void thePlanIsCutAndTakesThePointerAndTheKeys() {
        driver.type("y");
        assertThat(driver.texts(".view-caption")).containsExactly("Plan · Cut at 1.2 m", "Perspective");
        Camera beside = Driver.get(driver.viewState.camera::get);
        driver.click(driver.labelled("#outliner .label", "walls"));
        driver.moveTo(onPlan(v(2, 0, 2)));
        driver.type("f");
        driver.press(KeyCode.ESCAPE);
        assertThat(Driver.get(driver.viewState.camera::get)).isEqualTo(beside);
        awaitColor("the wall is filled", onPlan(v(0, 0, 4)), color -> color.getBrightness() < 0.2);
        awaitColor("the doorway is open", onPlan(v(-3, 0, 4)), color -> color.getBrightness() > 0.5);

        driver.click(onPlan(DESK));
        assertThat(driver.texts("#hits .table-cell")).contains("desk").doesNotContain("ceiling");
        assertThat(driver.texts(".hit-section .label")).isNotEmpty().noneMatch(text -> text.contains("behind"));
        driver.type("w");
        driver.drag(onPlan(v(-0.4, 1, 0.4)), onPlan(v(1.6, 1, -0.6)), KeyCode.CONTROL);
        Layouts.assertNear(driver.state().objects().get("desk").worldFromLocal().origin(), v(2, 0.5, -1), 1e-9);

        driver.type("qk");
        assertThat(Driver.get(driver.window.planView().crosshair().position::get))
                .isPresent();
        driver.type("Y");
        assertThat(Driver.get(driver.window.planView().crosshair().position::get))
                .isEmpty();
        driver.press(KeyCode.ENTER);
        assertThat(driver.state().selection().ids()).containsExactly("walls");

        driver.type("ky");
        assertThat(driver.texts(".view-caption")).containsExactly("Perspective");
    }

    /** By their middles the long zone and the long pane would be drawn first, and would hide what is behind them. */
    @Test
    void glassShowsInsideAZoneAndAZoneBehindGlass() {
        driver.open(Scene.of(Layouts.flat(
                box("backdrop", v(80, 40, 0.1), v(0, 0, -8)).withColor(new Rgb(0)),
                box("zone", v(40, 4, 4), v(-17, 0, 0))
                        .withRole(Role.ZONE)
                        .withAppearance(new Appearance(new Rgb(0xff0000), 0.5)),
                box("inner", v(1, 1, 0.05), v(0, 1, 0))
                        .withRole(Role.GLASS)
                        .withAppearance(new Appearance(new Rgb(0x00ff00), 0.8)),
                box("outer", v(40, 1, 0.05), v(18, -1, 3)).withAppearance(new Appearance(new Rgb(0x0000ff), 0.5)))));
        for (Vec3 eye : List.of(v(0, 0, 10), v(-8, 0, 9))) {
            driver.look(eye, Vec3.ZERO);
            awaitColor(
                    "green in red from " + eye,
                    driver.onScreen(v(0, 1, 0)),
                    color -> color.getRed() > 0.3 && color.getGreen() > 0.2);
            awaitColor(
                    "red behind blue from " + eye,
                    driver.onScreen(v(-0.5, -1, 3)),
                    color -> color.getBlue() > 0.3 && color.getRed() > 0.12);
        }
    }
}
