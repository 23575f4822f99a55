package dev.skewer.ui;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.floor;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.SlowThreads;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.History;
import dev.skewer.editing.Selection;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.ChoiceBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Placing, duplicating, filling and arraying with real keys and clicks. */
@NeedsWindow
class PlacingInTheWindowTest {
    private static final Scene HALL = Scene.of(flat(floor(), box("column", v(0.4, 3, 0.4), v(-3.4, 1.5, 1.4))))
            .withCamera(Camera.lookingAt(v(0, 22, 6), Vec3.ZERO));

    @Test
    void nothingWaitsForThePreviewOnASlowMachine(@TempDir Path home) {
        SlowThreads machine = new SlowThreads(Platform::runLater);
        try (Driver driver = new Driver(home, 1280, 720, machine.threads())) {
            driver.open(HALL);
            List<Point2D> at = Stream.of(v(0, 0, -4), v(2.05, 0, -3.9), v(-5.2, 0, 2.6), v(4.5, 0, 7))
                    .map(driver::onScreen)
                    .toList();
            driver.run(() -> driver.window
                    .place()
                    .take(flat(box("crate", v(1, 1, 2), Vec3.ZERO).withName("Crate"))));
            driver.moveTo(at.get(1));
            machine.delayAtRandom(1);
            driver.hurry(() -> {
                driver.type("t");
                driver.click(at.get(0));
                driver.click(at.get(1));
                driver.press(KeyCode.ESCAPE);
                driver.press(KeyCode.CONTROL, KeyCode.D);
                driver.type("F");
                driver.drag(at.get(2), at.get(3));
                driver.type("1.5");
                driver.press(KeyCode.ENTER);
            });
            driver.settle();

            EditorState state = driver.state();
            assertThat(state.history().done())
                    .extracting(History.Step::name)
                    .containsExactly("Fill with Crate 3", "Duplicate", "Place Crate", "Place Crate");
            Bounds first = state.objects().get("crate").bounds();
            assertNear(first.size(), v(2, 1, 1), 1e-9);
            assertNear(
                    state.objects().get("crate-3").bounds().min(), first.min().plus(v(4, 0, 0)), 1e-9);
            // Rows 2 m deep with aisles of 1.5 m run along Z, as the crate was turned: three rows of four.
            assertThat(state.selection().size()).isEqualTo(12);
            assertThat(state.isPreviewing()).isFalse();
        }
    }

    @Test
    void anArrayStepsAlongAVectorAndAFillIsSearchedFromItsCard(@TempDir Path home) {
        try (Driver driver = new Driver(home)) {
            driver.open(HALL);
            driver.run(() -> driver.window.editor().select(Selection.of("column")));
            driver.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.D);
            driver.run(() -> ((ChoiceBox<?>) driver.stage.getScene().lookup("#array-first-axis"))
                    .getSelectionModel()
                    .selectLast());
            driver.press(KeyCode.TAB);
            for (String step : List.of("3", "0", "-4")) {
                driver.press(KeyCode.TAB);
                driver.type(step);
            }
            assertThat(driver.texts("#array-summary").get(0)).contains("Steps of 5.000 m");
            driver.press(KeyCode.ENTER);
            assertThat(driver.state().objects().get("column-3").worldFromLocal().origin())
                    .isEqualTo(v(2.6, 1.5, -6.6));

            driver.run(() -> driver.window.place().take(flat(box("bench", v(3, 1, 0.5), Vec3.ZERO))));
            driver.type("F");
            driver.drag(driver.onScreen(v(4, 0, -4)), driver.onScreen(v(5, 0, 3)));
            driver.type("wide");
            assertThat(driver.texts("#fill-aisle:invalid")).containsExactly("wide");
            driver.press(KeyCode.ENTER);
            driver.press(KeyCode.CONTROL, KeyCode.A);
            driver.type("2");
            assertThat(driver.texts("#fill-summary")).containsExactly("None fits");
            driver.click(driver.find("#fill-search"));
            assertThat(driver.texts("#fill-summary")).containsExactly("2 fit");
            driver.press(KeyCode.ESCAPE);
            assertThat(driver.texts("#fill-summary")).isEmpty();
            assertThat(driver.state().objects().size()).isEqualTo(4);
        }
    }
}
