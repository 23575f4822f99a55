package dev.skewer.ui;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.floor;
import static dev.skewer.model.Layouts.sizeOf;
import static dev.skewer.model.Layouts.turned;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.geometry.Camera;
import dev.skewer.geometry.DepthRange;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's three jobs, in the real window. */
@NeedsWindow
class JobsTest {
    private Driver driver;

    @BeforeEach
    void openWindow(@TempDir Path home) {
        driver = new Driver(home);
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    @Test
    void aWarehouseAisle() {
        driver.open(Scene.of(flat(floor())));
        addBox("Rack", "2.7", "4", "1.1", "0", "2", "0");
        driver.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.D);
        for (String value : List.of("5", "", "2.8", "2", "")) {
            driver.type(value);
            driver.press(KeyCode.TAB);
        }
        driver.type("4.1");
        assertThat(driver.texts("#array-summary").get(0)).contains("10 in all", "X: 13.900 m long", "gaps of 3.000 m");
        driver.look(v(10, 12, 19), v(0.5, 1, 3));
        driver.illustrate("aisle-array");
        driver.press(KeyCode.ENTER);
        assertThat(driver.state().objects().size()).isEqualTo(11);

        driver.type("1f");
        marqueeOverAll();
        assertThat(driver.state().selection().size()).isEqualTo(5);
        driver.type("x");
        marqueeOverAll();
        List<String> racks = driver.state().selection().ids();
        assertThat(racks).hasSize(10);

        driver.enter("height", "+=50cm");
        assertThat(racks)
                .allMatch(id ->
                        sizeOf(get(id)).y() == 4.5 && get(id).bounds().min().y() == 0);
        driver.press(KeyCode.CONTROL, KeyCode.Z);
        assertThat(racks).allMatch(id -> sizeOf(get(id)).y() == 4);

        driver.press(KeyCode.CONTROL, KeyCode.G);
        addBox("Pallet", "1.2", "1", "0.8", "5.6", "3", "2.05");
        driver.press(KeyCode.PAGE_DOWN);
        assertNear(driver.state().active().orElseThrow().worldFromLocal().origin(), v(5.6, 0.5, 2.05), 0);

        driver.click(driver.labelled("#outliner .label", "Group 1"), KeyCode.CONTROL);
        driver.type("c");
        assertThat(driver.texts("#probes .table-cell")).contains("1.100 m");
        driver.click(driver.labelled("#outliner .label", "Pallet"));
        driver.enter("rotation-y", "30");
        assertThat(driver.texts("#probes .table-cell")).contains("0.854 m");
        driver.type("O");
        assertThat(driver.texts("#probes .table-cell")).doesNotContain("Overlap");
        driver.enter("position-z", "1");
        assertThat(driver.texts("#probes .table-cell"))
                .containsSubsequence("Fail", "Group 1 › Rack 3 and Pallet", "Overlap", "0.196 m");
        driver.look(v(15, 6, 2.4), v(5.6, 0.8, 1.4));
        driver.illustrate("aisle-overlap");
    }

    @Test
    void aCameraOnADoor() {
        Camera view = new Camera(v(0, 3, 0), v(0, 1, -10), Vec3.Y, new Lens.Perspective(60), 0.1, 100);
        driver.open(Scene.of(flat(
                        box("door", v(2, 2, 0.1), v(0, 1, -10.05)), box("pillar", v(0.5, 4, 0.5), v(0.45, 2, -5.25))))
                .withCamera(view));
        driver.type("V");
        driver.click(driver.onScreen(v(-0.5, 1, -10)));
        driver.type("v");
        assertThat(coveredPercent()).isCloseTo(68.2, within(0.5));

        driver.type("m");
        driver.drag(driver.onScreen(v(-3, 0, -8)), driver.onScreen(v(-0.5, 1, -10)));
        driver.press(KeyCode.CONTROL, KeyCode.ENTER);
        Map.of("from-x", "0", "from-y", "3", "from-z", "0", "to-x", "0", "to-y", "1", "to-z", "-10")
                .forEach(driver::enter);
        assertThat(driver.texts("#probes .table-cell"))
                .containsSubsequence("Pass", "Sight line 1", "10.198 m", "clear");
        driver.enter("to-x", "0.8");
        assertThat(driver.texts("#probes .table-cell"))
                .containsSubsequence("Fail", "5.115 m", "blocked by pillar at 0.400, 2.000, -5.000 m");

        driver.click(driver.labelled("#probes .table-cell", "Coverage 1"));
        driver.look(v(-6.5, 5, 3.5), v(0, 1.5, -5.5));
        driver.illustrate("door-coverage");
        driver.click(driver.labelled("#probes .table-cell", "Camera 1"));
        driver.enter("position-x", "-1");
        assertThat(coveredPercent()).isEqualTo(100);
    }

    @Test
    void anEngineThatPicksTheWrongThing() {
        Camera camera = new Camera(v(0, 0, 10), Vec3.ZERO, Vec3.Y, new Lens.Perspective(90), 1, 100);
        driver.open(Scene.of(flat(
                        box("A", v(2, 2, 2), v(1, 0, 4)),
                        turned(box("B", v(2, 2, 2), v(3, 0, -2)), v(0, 45, 0), Vec3.ONE),
                        turned(box("C", v(0.2, 2, 4), v(5.6, 0, -6)), v(0, -45, 0), Vec3.ONE)))
                .withCamera(camera));
        driver.command("check an engine");
        driver.click(driver.labelled(".button", "Use this view"));
        driver.run(() -> field("Projection matrix")
                .setText("{0.75f, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1.020202f, -1}, {0, 0, -2.020202f, 0}"));
        ChoiceBox<?> depth = (ChoiceBox<?>) driver.find("#depth");
        driver.run(() -> depth.getSelectionModel().select(depth.getItems().indexOf(DepthRange.MINUS_ONE_TO_ONE)));
        Map.of("Viewport", "800x600", "Pixel", "475, 300", "Direction", "0.1875, 0, -1")
                .forEach((name, text) -> {
                    driver.click(Driver.get(() -> field(name)));
                    driver.press(KeyCode.CONTROL, KeyCode.A);
                    driver.type(text);
                });
        assertThat(driver.texts("#engine-verdict").get(0)).contains("3.417°", "aspect ratio", "0.242536, 0, -0.970143");

        driver.look(v(-7, 10, 10), v(2, 0, 1));
        driver.illustrate("engine-check");
        driver.click(driver.labelled(".button", "Pin the right ray"));
        assertThat(driver.texts("#hits .table-cell"))
                .containsSubsequence(
                        "A", "5.1539 m", "7.2154 m", "1.250, 0.000, 5.000 m", "+Z", "B", "11.2031 m", "13.5355 m")
                .doesNotContain("C");
        driver.illustrate("engine-ray");
        driver.command("view depth");
        assertThat(driver.texts("#hits .table-cell")).contains("5.0000 m");
        driver.command("from the near plane");
        assertThat(driver.texts("#hits .table-cell")).contains("4.1231 m");
        driver.press(KeyCode.ALT, KeyCode.DIGIT2);
        assertThat(String.join("\n", driver.texts(".step .label")))
                .contains("475, 300", "0.1875, 0", "0.242536, 0, -0.970143", "5.153882");
        driver.click(driver.labelled("#outliner .label", "C"));
        Driver.await("it says why", () -> ((Label) driver.stage.getScene().lookup("#verdict"))
                .getText()
                .contains("16.9"));
    }

    private TextInputControl field(String name) {
        return driver.stage.getScene().getRoot().lookupAll(".text-input").stream()
                .filter(node -> name.equals(node.getAccessibleText()))
                .map(TextInputControl.class::cast)
                .findFirst()
                .orElseThrow();
    }

    private double coveredPercent() {
        String text = driver.texts("#probes .table-cell").stream()
                .filter(cell -> cell.endsWith("%"))
                .findFirst()
                .orElseThrow();
        return Double.parseDouble(text.replace("%", ""));
    }

    private void addBox(String name, String... numbers) {
        driver.type("B");
        driver.enter("name", name);
        List<String> fields = List.of("width", "height", "depth", "position-x", "position-y", "position-z");
        for (int index = 0; index < fields.size(); index++) {
            driver.enter(fields.get(index), numbers[index]);
        }
    }

    private void marqueeOverAll() {
        Viewport viewport = Driver.get(driver.viewState.viewport::get);
        driver.drag(
                driver.onScreen(new Pixel(5, 40)),
                driver.onScreen(new Pixel(viewport.width() - 5, viewport.height() - 5)));
    }

    private Placed get(String id) {
        return driver.state().objects().get(id);
    }
}
