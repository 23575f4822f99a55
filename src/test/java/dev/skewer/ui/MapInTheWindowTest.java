package dev.skewer.ui;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.tools.MapOptions;
import dev.skewer.formats.Settings;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Layouts;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.Optics;
import java.nio.file.Path;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class MapInTheWindowTest {
    @TempDir
    Path home;

    @Test
    void theMapIsDrawnWhereItBelongsAndItsBandsBelongToTheScene() {
        // From 2 m above a face, it sees a square of 4 m at 144 to 249 px/m, which is 16% of the floor.
        Camera down = new Camera(v(3, 3.6, -3), v(3, 0, -3), Vec3.Z.negated(), Camera.DEFAULT_LENS, 0.1, 100);
        SceneObject camera = Sensors.objectOf(
                "dome", down, 1, new Optics(new Optics.Resolution(998, 998), new Optics.Horizontal(90)));
        try (Driver driver = new Driver(home)) {
            driver.open(Scene.of(Layouts.flat(Layouts.box("floor", v(10, 0.2, 10), v(0, -0.1, 0)), camera)));
            driver.look(v(0, 16, 9), Vec3.ZERO);
            driver.run(() -> driver.window.display.probes.set(false));
            driver.press(KeyCode.DIGIT9);

            assertThat(driver.texts(".map-legend .share"))
                    .containsExactly("0.0%", "16.0%", "16.0%", "16.0%", "16.0%", "84.0%");
            assertThat(hueAt(driver, v(2.3, 1.6, -2.3))).as("green").isBetween(90.0, 130.0);

            driver.click(driver.find("#map-limit-identify"));
            driver.type("130");
            driver.press(KeyCode.ENTER);

            assertThat(driver.texts("#map-share-identify")).containsExactly("16.0%");
            assertThat(hueAt(driver, v(2.3, 1.6, -2.3))).as("yellow").isBetween(45.0, 65.0);
            assertThat(driver.state().scene().bands().densities()).containsExactly(25.0, 62.5, 125.0, 130.0);

            driver.press(KeyCode.CONTROL, KeyCode.Z);
            assertThat(driver.texts("#map-limit-identify")).containsExactly("250 px/m");
            driver.press(KeyCode.CONTROL, KeyCode.N);
            assertThat(driver.state().scene().bands().densities())
                    .as("a new scene's")
                    .containsExactly(25.0, 62.5, 125.0, 130.0);
        }
        System.setProperty("skewer.home", home.toString());
        try {
            MapOptions reopened = new MapOptions();
            new Preferences(Settings.load()).remember(reopened);
            assertThat(reopened.lastBands.get().densities()).containsExactly(25.0, 62.5, 125.0, 130.0);
        } finally {
            System.clearProperty("skewer.home");
        }
    }

    private static double hueAt(Driver driver, Vec3 point) {
        Pixel pixel = Driver.get(() -> driver.viewState.projection().project(point));
        Image picture = Driver.get(driver.window.view()::picture);
        return picture.getPixelReader()
                .getColor((int) pixel.x(), (int) pixel.y())
                .getHue();
    }
}
