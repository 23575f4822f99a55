package dev.skewer.ui;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.turned;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.marks.Mark;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's job of proving that a warehouse can be watched and driven through, in the real window. */
@NeedsWindow
class SensorJobTest {
    /** The building, and the three cameras that it has already. */
    private static final String UNIT = """
        {"format": "skewer-scene", "version": 2,
         "objects": [
          {"id": "Floor", "shape": "slab", "outline": SHELL, "height": 0.2, "position": [0, -0.2, 0]},
          {"id": "Shell", "shape": "wall", "path": SHELL, "closed": true, "height": 6, "openings": [
           {"segment": 0, "at": 5, "width": 3, "height": 3.2}, {"segment": 0, "at": 11, "width": 3, "height": 3.2},
           {"segment": 0, "at": 16.5, "width": 0.9, "height": 2.1}]},
          {"id": "Office", "shape": "wall", "path": [[19,-0.1],[19,-4],[23.9,-4]], "thickness": 0.1, "height": 2.8, "openings": [
           {"segment": 0, "at": 2, "width": 0.9, "height": 2.1}, {"segment": 1, "at": 2.5, "width": 2, "height": 1.2, "sill": 0.9}]},
          {"id": "Forklift", "size": [1.2, 2.1, 2.4], "position": [20, 1.05, -7], "rotation": [0, 70, 0], "color": "#d8b02a"}],
         "cameras": [
          {"id": "Aisle", "eye": [15.5, 5, -13.1], "target": [4, 0, -13.1], "resolution": [2560, 1440], "focalLength": 6, "sensorWidth": 5.12},
          {"id": "Desk", "eye": [21.5, 2, -0.5], "target": [21.5, 1.4, -6], "resolution": [1920, 1080], "focalLength": 4, "sensorWidth": 4.8},
          {"id": "Mast", "parent": "Forklift", "eye": [0, 1.3, -1.25], "target": [0, 0, -8], "resolution": [1280, 720], "hfov": 90}]}
        """.replace("SHELL", "[[0,0],[24,0],[24,-10],[16,-10],[16,-16],[0,-16]]");

    @TempDir
    Path folder;

    private Driver driver;

    @BeforeEach
    void openTheUnit(@TempDir Path home) {
        Scene building = SceneText.read(UNIT).scene();
        Hierarchy objects = building.objects()
                .add(box("Column 1", v(0.4, 6, 0.4), v(8, 3, -8)), null)
                .add(box("Column 2", v(0.4, 6, 0.4), v(16, 3, -8)), null)
                .add(turned(box("Pallet", v(1.2, 1, 0.8), v(11.5, 0.5, -1.4)), v(0, 20, 0), Vec3.ONE), null);
        for (int row = 0; row < 3; row++) {
            objects = withRack(objects, "Rack " + (row + 1), -15.2 + 4.1 * row);
        }
        driver = new Driver(home);
        driver.open(building.withObjects(objects));
    }

    /** Four bays of four posts and four decks. */
    private static Hierarchy withRack(Hierarchy objects, String rack, double z) {
        Hierarchy result = objects.add(SceneObject.of(rack, new Form.Group()).withWhole(true), null);
        for (int part = 0; part < 16; part++) {
            double x = 2 + 2.8 * Math.floorDiv(part, 4);
            Vec3 post = v(x + (part % 2 == 0 ? -1.3 : 1.3), 2.25, z + (part % 4 < 2 ? -0.5 : 0.5));
            result = result.add(
                            box(rack + " post " + part, v(0.1, 4.5, 0.1), post).withName("Post"), rack)
                    .add(
                            box(rack + " deck " + part, v(2.5, 0.1, 1.1), v(x, 0.25 + 1.1 * (part % 4), z))
                                    .withName("Deck"),
                            rack);
        }
        return result;
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    @Test
    void canItBeSeenAndCanItBeReached() throws IOException {
        driver.look(v(12, 26, -6.4), v(12, 0, -6.5));
        driver.type("7j");
        mountTheDockCamera();
        readTheMapAndAFace();
        addCamerasUntilTheRulePasses();
        keepTheDoorClear();
        findTheRoutes();
        driveTheForklift();
        sendTheReport();
    }

    private void mountTheDockCamera() {
        driver.press(KeyCode.ALT, KeyCode.C);
        click(8, -5.5);
        driver.type("3.5");
        driver.press(KeyCode.ENTER);
        click(8, -1);
        driver.enter("name", "dock");
        driver.enter("resolution", "2560 x 1440");
        driver.enter("horizontal-fov", "100");
        driver.enter("position-x", "8");
        driver.enter("position-z", "-5.5");
        enterPoint("target", v(8, 1.2, 0));
        driver.moveTo(driver.onScreen(v(5, 0, -2)));
        driver.focus();
        driver.type("q");
    }

    private void readTheMapAndAFace() {
        driver.press(KeyCode.DIGIT9);
        assertThat(driver.texts("#map-share-seen")).containsExactly("61.8%");
        assertThat(driver.texts("#map-share-recognise")).containsExactly("35.5%");

        driver.press(KeyCode.ALT, KeyCode.X);
        enterPoint("at", v(5, 1.6, -0.5));
        driver.enter("at-least", "250");
        assertThat(rows()).containsSubsequence("Fail", "Density 1", "175.1 px/m");
        driver.click(driver.labelled(".outliner .label", "dock"));
        driver.enter("horizontal-fov", "79");
        assertThat(rows()).containsSubsequence("Pass", "Density 1", "253.2 px/m");
    }

    private void addCamerasUntilTheRulePasses() {
        driver.press(KeyCode.ALT, KeyCode.A);
        click(14, -4);
        assertThat(rows()).containsSubsequence("Fail", "Area 1");
        driver.press(KeyCode.SHIFT, KeyCode.ALT, KeyCode.A);
        Node add = driver.find("#suggest-apply");
        Driver.await("a suggestion", () -> !add.isDisabled());
        driver.click(add);

        assertThat(rows()).containsSubsequence("Pass", "Density 1", "Pass", "Area 1");
        assertThat(driver.state().scene().cameras()).hasSizeBetween(5, 9);
        driver.moveTo(driver.onScreen(v(14.5, 1.6, -14.5)));
        driver.illustrate("camera-map");
        driver.press(KeyCode.DIGIT9);
    }

    private void keepTheDoorClear() {
        driver.moveTo(driver.onScreen(v(10.2, 0, -0.05)));
        driver.press(KeyCode.ALT, KeyCode.Z);
        assertThat(rows()).contains("Fail").anyMatch(cell -> cell.contains("Pallet"));
    }

    private void findTheRoutes() {
        route(v(14, 0, -3), v(21.5, 0, -2), "1.8");
        assertThat(rows()).containsSubsequence("Route 1", "0.900 m wide");
        route(v(5, 0, 3), v(6, 0, -13.3), "2.2");
        assertThat(rows()).containsSubsequence("Route 2", "3.000 m wide");
        driver.enter("top", "3.5");
        assertThat(rows()).containsSubsequence("Route 2", "0.000 m wide");
    }

    private void driveTheForklift() {
        driver.type("j");
        driver.look(v(13.5, 4, -5.5), v(20, 0.5, -7));
        driver.command("Safety Scanner Tool");
        Vec3 nose = driver.state().objects().get("Forklift").worldFromLocal().point(v(0, -0.85, -1.2));
        driver.click(driver.onScreen(nose));
        driver.click(driver.onScreen(v(17, 0, -7.6)));
        driver.type("q");
        List<Vec3> before = sensorsOnTheForklift();
        List<Mark> fan = Driver.get(driver.window.analysis.scans.marks::get);

        driver.click(driver.onScreen(v(20, 2.1, -7)));
        driver.type("w");
        driver.drag(driver.onScreen(v(20.6, 2.1, -6.6)), driver.onScreen(v(20, 2.1, -5.8)));

        Vec3 moved = driver.state()
                .objects()
                .get("Forklift")
                .worldFromLocal()
                .origin()
                .minus(v(20, 1.05, -7));
        assertThat(moved.length()).isGreaterThan(0.4);
        assertThat(before).hasSize(2);
        for (int sensor = 0; sensor < 2; sensor++) {
            assertNear(sensorsOnTheForklift().get(sensor), before.get(sensor).plus(moved), 1e-9);
        }
        assertThat(Driver.get(driver.window.analysis.scans.marks::get))
                .isNotEmpty()
                .isNotEqualTo(fan);
    }

    private void sendTheReport() throws IOException {
        driver.command("Export a Report");
        driver.answer("Go On Anyway");
        driver.chosenFiles.add(folder.resolve("unit.pdf"));
        driver.answer("Export…");

        try (PDDocument report = Loader.loadPDF(folder.resolve("unit.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(report))
                    .contains("dock", "2560 × 1440", "253.2 px/m", "0.900 m", "Pallet", "no safety certificate");
        }
    }

    private List<Vec3> sensorsOnTheForklift() {
        Hierarchy objects = driver.state().objects();
        return objects.childrenOf("Forklift").stream()
                .map(id -> objects.get(id).worldFromLocal().origin())
                .toList();
    }

    private void route(Vec3 from, Vec3 to, String top) {
        driver.press(KeyCode.ALT, KeyCode.R);
        driver.click(driver.onScreen(from));
        driver.click(driver.onScreen(to));
        driver.enter("top", top);
    }

    private void click(double x, double z) {
        driver.click(driver.onScreen(v(x, 0, z)));
    }

    private void enterPoint(String field, Vec3 point) {
        for (Axis axis : Axis.values()) {
            driver.enter(field + "-" + axis.name().toLowerCase(Locale.ROOT), String.valueOf(point.get(axis)));
        }
    }

    private List<String> rows() {
        return driver.texts("#probes .table-cell");
    }
}
