package dev.skewer.ui;

import static dev.skewer.query.Scenes.rackRows;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class ComponentsInTheWindowTest {
    private static final Vec3 DECK = v(2.5, 1.1, 0.2);

    @TempDir
    Path home;

    @Test
    void aPartIsEditedInPlaceAndCarriedToAnotherScene() {
        try (Driver driver = new Driver(home)) {
            driver.open(Scene.of(rackRows()));
            driver.look(v(1.5, 3.5, 6), v(0, 0.6, 0));
            driver.moveTo(driver.onScreen(Vec3.ZERO));
            driver.moveTo(driver.onScreen(DECK));
            assertThat(driver.texts("#hits .table-cell")).contains("Row 2 › Bay 2 › Deck");

            driver.hurry(() -> {
                driver.withRobot(
                        robot -> IntStream.range(0, 3).forEach(click -> robot.mouseClick(MouseButton.PRIMARY)));
                driver.press(KeyCode.SHIFT, KeyCode.UP);
            });
            driver.settle();
            assertThat(driver.texts(".trail .button")).containsExactly("Scene", "Row 2", "Bay 2");
            assertThat(driver.texts(".trail .sharing"))
                    .singleElement()
                    .asString()
                    .contains("all 4");
            assertThat(driver.texts(".list-cell:active .label")).containsExactly("Deck");
            assertThat(driver.state()
                            .objects()
                            .get("row-1/bay-1/deck")
                            .worldFromLocal()
                            .origin()
                            .y())
                    .isCloseTo(1.3, within(1e-9));
            driver.press(KeyCode.CONTROL, KeyCode.Z);
            driver.enter("width", "1.4");
            driver.illustrate("components");

            driver.hurry(() -> {
                driver.press(KeyCode.ESCAPE);
                driver.press(KeyCode.ESCAPE);
                driver.press(KeyCode.CONTROL, KeyCode.C);
            });
            driver.settle();
            assertThat(driver.texts(".trail .button")).isEmpty();
            assertThat(driver.texts("#field-width")).containsExactly("2.9 m");

            driver.open(Scene.EMPTY);
            driver.press(KeyCode.CONTROL, KeyCode.V);
            assertThat(driver.state().objects().instanceCounts()).isEqualTo(Map.of("row", 1L, "bay", 2L));
            assertThat(driver.texts("#field-width")).containsExactly("2.9 m");
        }
    }

    @Test
    void anImportedModelIsOneThingAndCanBeSwapped() throws IOException {
        Path pair = Files.writeString(
                home.resolve("pair.obj"), "v 0 0 0\nv 2 0 0\nv 0 2 0\nv 2 2 0\no low\nf 1 2 3\no high\nf 2 4 3\n");
        Path sail = Files.writeString(home.resolve("sail.obj"), "v 0 0 0\nv 3 0 0\nv 0 3 0\no cloth\nf 1 2 3\n");
        try (Driver driver = new Driver(home)) {
            driver.open(Scene.EMPTY);
            driver.run(() -> driver.window.imports.importFile(pair));
            driver.answer("Import");
            driver.look(v(1, 1, 8), v(1, 1, 0));
            driver.press(KeyCode.ESCAPE);
            driver.click(driver.onScreen(v(0.5, 0.5, 0)));
            assertThat(driver.state().selection().ids()).containsExactly("pair");

            driver.chosenFiles.add(sail);
            driver.command("Relink");
            driver.answer("Use");
            assertThat(driver.texts("#field-width")).containsExactly("3 m");

            driver.press(KeyCode.DELETE);
            assertThat(driver.state().objects().size()).isZero();
        }
    }
}
