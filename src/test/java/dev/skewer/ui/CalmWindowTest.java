package dev.skewer.ui;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.Selection;
import dev.skewer.formats.Samples;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Layouts;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Few things at a time, and they stay where they are. */
@NeedsWindow
class CalmWindowTest {
    private static final List<String> MENUS = List.of("File", "Edit", "Add", "Arrange", "Tools", "View", "Help");

    @TempDir
    Path home;

    private Driver driver;

    @BeforeEach
    void openBoxes() {
        driver = new Driver(home);
        driver.run(() -> driver.window.documents.openSample(Samples.all().get(0)));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    private List<String> menus() {
        return driver.texts(".menu-bar .menu-button");
    }

    private List<String> buttons() {
        return Driver.get(() -> driver.stage.getScene().getRoot().lookupAll(".tool-bar *").stream()
                .filter(node -> node instanceof ButtonBase && Driver.isShown(node))
                .map(Node::getAccessibleText)
                .toList());
    }

    @Test
    void theArrowsPassOverAnOpenListWithoutChoosing() {
        driver.run(() -> driver.window.editor().select(Selection.of("blue")));
        driver.click(driver.find("#field-shape"));
        driver.press(KeyCode.DOWN);
        driver.press(KeyCode.DOWN);
        assertThat(driver.state().history().done()).isEmpty();

        driver.press(KeyCode.ENTER);

        assertThat(driver.state().history().done()).hasSize(1);
        assertThat(driver.state().objects().get("blue").form().word()).isEqualTo("cylinder");
    }

    @Test
    void typingGoesOnInTheNextFieldWhenAValueBringsMoreRows() {
        driver.press(KeyCode.CONTROL, KeyCode.A);
        driver.press(KeyCode.CONTROL, KeyCode.G);

        driver.click(driver.find("#field-width"));
        for (String size : List.of("8", "3", "6")) {
            driver.type(size);
            driver.press(KeyCode.TAB);
        }

        assertThat(Stream.of("width", "height", "depth").flatMap(size -> driver.texts("#field-" + size).stream()))
                .containsExactly("8 m", "3 m", "6 m");
    }

    @Test
    void aCamerasLabelsAreWhole() {
        driver.press(KeyCode.SHIFT, KeyCode.V);
        driver.enter("resolution", "1920 x 1080");

        assertThat(CutOff.in(driver.find(".property-sheet"))).isEmpty();
    }

    @Test
    void boxesHaveADozenButtonsAndSevenMenusAndEachWorkspaceBringsItsOwn() {
        assertThat(menus()).isEqualTo(MENUS);
        assertThat(buttons())
                .hasSizeLessThanOrEqualTo(12)
                .contains("Draw Box Tool")
                .doesNotContain("Wall Tool");

        for (String workspace : List.of("Build", "Check", "Hand Over")) {
            driver.click(driver.labelled(".tool-bar .workspace", workspace));
            assertThat(menus()).hasSize(8).contains(workspace);
            assertThat(buttons()).hasSizeBetween(13, 26);
            assertThat(CutOff.in(driver.find(".tool-bar"))).isEmpty();
            assertThat(CutOff.in(driver.find(".menu-row"))).isEmpty();
        }
        driver.press(KeyCode.ALT, KeyCode.DIGIT8);
        assertThat(menus()).isEqualTo(MENUS);
    }

    @Test
    void aKeyOrThePaletteReachesAToolThatIsNotShown() {
        driver.type("a");
        assertThat(buttons()).contains("Wall Tool");
        driver.command("route tool");
        assertThat(menus()).contains("Check").doesNotContain("Build");
        driver.run(driver.window.documents::newScene);
        assertThat(menus()).isEqualTo(MENUS);
    }

    @Test
    void aProblemIsListedShownAndToldBeforeHandingOver() {
        driver.open(SceneText.read("""
                {"format": "skewer-scene", "version": 2, "objects": [
                 {"id": "wall", "name": "North wall", "shape": "wall", "path": [[0, 0], [40, 0]], "thickness": 0.2, "height": 3},
                 {"id": "desk", "name": "Desk", "position": [38, 0.5, 0.5]}]}""").scene());
        driver.look(v(0, 3, 6), Vec3.ZERO);
        driver.run(Driver.action(driver.window, "Export a Plan…")::run);
        assertThat(driver.answer("Show Problems")).contains("1 open problem", "Desk: reaches into North wall");

        driver.click(driver.labelled("#problems .table-cell", "Desk"));
        assertThat(driver.state().selection().ids()).containsExactly("desk");
        assertThat(Driver.get(driver.viewState.camera::get).target().distanceTo(v(38, 0.5, 0.5)))
                .isLessThan(0.01);

        driver.chosenFiles.add(home.resolve("parts.csv"));
        driver.run(Driver.action(driver.window, "Export the Parts as CSV…")::run);
        assertThat(home.resolve("parts.csv")).doesNotExist();
        driver.answer("Go On Anyway");
        assertThat(home.resolve("parts.csv")).exists();

        driver.enter("position-z", "0.6");
        driver.press(KeyCode.ALT, KeyCode.DIGIT5);
        assertThat(driver.texts("#problems .table-cell")).isEmpty();
    }

    @Test
    void theArrayCardsButtonsStayPut() {
        driver.run(() -> driver.window.editor().select(Selection.of("blue")));
        driver.run(Driver.action(driver.window, "Array…")::run);
        Node apply = driver.labelled(".card .button", "Apply");
        Point2D before = driver.onScreen(apply);
        for (String count : List.of("40", "many", "2")) {
            driver.click(driver.find("#firstCount"));
            driver.press(KeyCode.CONTROL, KeyCode.A);
            driver.type(count);
            assertThat(driver.onScreen(apply)).isEqualTo(before);
        }
    }

    @Test
    void theHitTablesRowsStayInLineWhenItsScrollBarComesAndGoes() {
        driver.open(Scene.of(Layouts.flat(IntStream.range(0, 14)
                        .mapToObj(
                                index -> Layouts.box("box-" + index, v(4 - index / 4.0, 1, 0.2), v(0, 0, -index / 4.0)))
                        .toArray(SceneObject[]::new)))
                .withCamera(Camera.lookingAt(v(0, 0, 10), Vec3.ZERO)));
        TableView<?> table = (TableView<?>) driver.find("#hits");
        for (double x : new double[] {1.5, 0, 1.4, 0.1, 1.9}) {
            driver.click(driver.onScreen(v(x, 0, 0)));
            driver.settle();
            assertThat(Driver.get(() -> table.lookupAll(".table-cell").stream()
                            .filter(Driver::isShown)
                            .map(node -> (TableCell<?, ?>) node)
                            .filter(cell -> !cell.isEmpty())
                            .map(cell -> Math.abs(
                                    cell.getWidth() - cell.getTableColumn().getWidth()))
                            .toList()))
                    .isNotEmpty()
                    .allMatch(off -> off <= 1);
        }
    }
}
