package dev.skewer.ui;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.tools.ToolKind;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Layouts;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.NamedCamera;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.control.ChoiceBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class CameraTypesInTheWindowTest {
    @TempDir
    Path home;

    @Test
    void aTypeIsReadMountedZoomedAndKeptForTheNextTime() throws IOException {
        Path list = Files.writeString(
                home.resolve("types.csv"), "name,resolution,hfov,vfov,price\nOwl 9,2688x1520,103-32,55-18,249\n");
        try (Driver driver = new Driver(home)) {
            driver.open(Scene.of(Layouts.flat(box("floor", v(12, 0.2, 8), v(0, -0.1, 0)))));
            driver.look(v(0, 14, 9), Vec3.ZERO);
            driver.chooser = extension -> list;
            driver.command("Read Camera Types");
            takeTheOwl(driver);
            driver.click(driver.onScreen(v(-3, 0, 0)));
            driver.type("4");
            driver.press(KeyCode.ENTER);
            driver.click(driver.onScreen(v(2, 0, 0)));
            driver.enter("horizontal-fov", "32");

            NamedCamera camera = driver.state().scene().cameras().get(0);
            assertThat(camera.camera().eye().y()).isEqualTo(4);
            assertThat(camera.camera().target().x()).isCloseTo(2, within(0.1));
            assertThat(camera.spec().anglesText()).isEqualTo("32° × 18°");
            assertThat(camera.spec().price()).isEqualTo(249);

            driver.focus();
            driver.press(KeyCode.DIGIT9);
            driver.run(() -> ((ChoiceBox<?>) driver.window.view().getScene().lookup("#map-edition"))
                    .getSelectionModel()
                    .selectLast());
            assertThat(driver.state().scene().bands().title()).isEqualTo("IEC 62676-4:2025");
            assertThat(driver.texts("#map-limit-validate")).containsExactly("500 px/m");
            assertThat(driver.texts(".map-legend .share")).hasSize(9);
        }
        try (Driver driver = new Driver(home)) {
            takeTheOwl(driver);
            assertThat(Driver.get(driver.viewState.hint::get)).startsWith("Owl 9 in hand");

            driver.press(KeyCode.ESCAPE);
            assertThat(Driver.get(driver.window.toolbox.tool::get)).isEqualTo(ToolKind.SELECT);
        }
    }

    private static void takeTheOwl(Driver driver) {
        driver.press(KeyCode.F8);
        driver.type("owl");
        driver.press(KeyCode.ENTER);
    }
}
