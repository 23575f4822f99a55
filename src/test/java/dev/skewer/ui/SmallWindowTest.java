package dev.skewer.ui;

import static dev.skewer.analysis.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.analysis.Scenes;
import dev.skewer.building.PlanPath;
import dev.skewer.building.Plans;
import dev.skewer.building.WallPlan;
import dev.skewer.editor.Selection;
import dev.skewer.scene.Form;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.Underlays;
import dev.skewer.scene.document.Scene;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the panels say on a laptop's screen. */
class SmallWindowTest {
    private Driver driver;

    @BeforeEach
    void openAHall(@TempDir Path home) {
        driver = new Driver(home, 1280, 690);
        WallPlan shell =
                new WallPlan(new PlanPath(Plans.points(0, 0, 24, 0, 24, -16, 0, -16), true), 0.2, 6, List.of());
        driver.open(Scene.of(Scenes.rackRows().add(SceneObject.of("shell", Form.Wall.of(shell)), null)));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    private List<String> drawn(String selector) {
        return Driver.get(() -> driver.stage.getScene().getRoot().lookupAll(selector).stream()
                .map(label -> CutOff.drawnText((Labeled) label))
                .toList());
    }

    @Test
    void thePartsShowTheirNumbersInFull() {
        driver.press(KeyCode.ALT, KeyCode.DIGIT4);

        assertThat(drawn("#parts .column-header .label")).contains("Quantity");
        assertThat(drawn("#parts .table-cell"))
                .contains("component", "80.000 × 6.000 × 0.200 m", "80.000 m", "480.00 m²");
    }

    @Test
    void overADrawingTheEmptyOutlinerSaysHowToTraceIt() {
        driver.press(KeyCode.CONTROL, KeyCode.N);
        assertThat(driver.texts(".outliner .empty-state"))
                .singleElement()
                .asString()
                .contains("Press B");

        driver.open(driver.state()
                .scene()
                .withUnderlays(List.of(Underlays.ofLines(
                        "drawing", List.of(new PlanPath(Plans.points(0, 0, 5, 0), false).segment(0))))));
        assertThat(driver.texts(".outliner .empty-state"))
                .singleElement()
                .asString()
                .contains("Press A");
    }

    @Test
    void theProbesShowTheirKindInFull() {
        driver.run(() -> driver.window.editor().select(Selection.of(List.of("row-1", "row-2"))));
        driver.press(KeyCode.C);

        assertThat(drawn("#probes .table-cell")).contains("Clearance");
    }

    @Test
    void theHitsSayThatTheRayMeetsNothingWhileTheUserPoints() {
        driver.look(v(12, 3, 20), v(12, 3, 0));
        driver.moveTo(driver.onScreen(v(10, 3, 0)));
        driver.moveTo(driver.onScreen(v(12, 3, 0)));
        assertThat(driver.texts("#no-hits")).isEmpty();

        driver.moveTo(driver.onScreen(v(12, 8, 0)));
        assertThat(driver.texts("#no-hits")).containsExactly("The ray meets nothing.");
    }
}
