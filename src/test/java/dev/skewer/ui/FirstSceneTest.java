package dev.skewer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.units.LengthUnit;
import dev.skewer.formats.SceneText;
import dev.skewer.formats.Settings;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.RayMethod;
import dev.skewer.ui.files.Documents;
import dev.skewer.ui.files.FirstScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A window started as the application starts it, on a file whose reading began before it was made. */
@NeedsWindow
class FirstSceneTest {
    @TempDir
    Path home;

    private static void start(Path file, BiConsumer<Stage, MainWindow> check) {
        Consumer<Documents> first = FirstScene.beginReading(file, ReadOptions.NONE);
        Stage stage = Driver.get(Stage::new);
        MainWindow window = Driver.get(() -> MainWindow.on(stage, Settings.load()));
        Platform.runLater(() -> window.start(first));
        Driver.await("the window shows", () -> stage.isShowing() && window.isSettled());
        Driver.get(() -> {
            try {
                check.accept(stage, window);
            } finally {
                window.close();
            }
            return stage;
        });
    }

    @Test
    void theFileIsOpenAndTheViewHasTheKeyboard() {
        Path file = Path.of("sample-scenes/three-boxes.skewer.json");
        try (Driver unused = new Driver(home)) {
            start(file, (stage, window) -> {
                assertThat(window.editor().state().objects().size()).isEqualTo(3);
                assertThat(window.documents.document.get().file()).isEqualTo(file.toAbsolutePath());
                assertThat(stage.getScene().getFocusOwner()).isSameAs(window.view());
            });
        }
    }

    @Test
    void aDamagedFileIsToldOfInADialogThatHasTheKeyboard() throws IOException {
        Path file = Files.writeString(home.resolve("damaged.json"), "{\"format\": ");
        try (Driver unused = new Driver(home)) {
            start(file, (stage, window) -> {
                assertThat(((Label) stage.getScene().lookup(".dialog-message")).getText())
                        .contains("damaged.json");
                assertThat(((Button) stage.getScene().getFocusOwner()).getText())
                        .isEqualTo("Close");
            });
        }
    }

    /** Skewer 1.0 wrote both files, and was killed with one edit unsaved. */
    @Test
    void theSettingsAndUnsavedWorkOfTheFirstReleaseCarryOver() throws IOException {
        Path left = Path.of("src/test/resources/dev/skewer/formats/version-1/after-a-crash");
        Files.copy(left.resolve("settings.properties"), home.resolve("settings.properties"));
        Files.copy(
                left.resolve("unsaved.skewer.json"),
                Files.createDirectory(home.resolve("recovery")).resolve("a.skewer.json"));

        try (Driver driver = new Driver(home)) {
            driver.run(driver.window.autosave::offerAbandoned);

            assertThat(driver.answer("Recover")).contains("own-fields.skewer.json");
            assertThat(SceneText.write(driver.state().scene(), null)
                            .replace(" (version 1)", "")
                            .replace("\"version\": 3", "\"version\": 1"))
                    .isEqualTo(Files.readString(left.resolve("unsaved.skewer.json"))
                            .replaceFirst(" \"skewer.recovery\".*\n", ""));

            assertThat(Driver.get(() -> List.of(
                            driver.window.display.lightTheme.get(),
                            driver.window.display.grid.get(),
                            driver.window.toolbox.transforming.localAxes.get(),
                            driver.window.units.chosen.get(),
                            driver.window.inspection.rayMethod.get())))
                    .isEqualTo(List.of(true, false, true, LengthUnit.MILLIMETRES, RayMethod.UNPROJECT));
            assertThat(Settings.load().recentFiles())
                    .map(file -> file.getFileName().toString())
                    .containsExactly("own-fields.skewer.json");
        }
    }
}
