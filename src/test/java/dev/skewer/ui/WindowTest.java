package dev.skewer.ui;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.sizeOf;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.units.Rounding;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Appearance;
import dev.skewer.model.Form;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.building.Plans;
import dev.skewer.model.building.SlabSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.ActionRegistry;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToolBar;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class WindowTest {
    private static final Scene ROW = Scene.of(flat(
                    cube("near", 0, 0, 2).withColor(new Rgb(0xff0000)),
                    box("far", v(3, 3, 1), v(0, 0, -2)),
                    cube("aside", 3, 0, 0)))
            .withCamera(Camera.lookingAt(v(0, 0, 10), Vec3.ZERO));

    private Driver driver;

    @BeforeEach
    void openWindow(@TempDir Path home) {
        driver = new Driver(home);
        driver.open(ROW);
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    private List<String> selected() {
        return driver.state().selection().ids();
    }

    private Placed get(String id) {
        return driver.state().objects().get(id);
    }

    @Test
    void aClickShowsInTheTableTheOutlinerAndThePropertiesAndARowSelectsAndCopies() {
        driver.click(driver.onScreen(Vec3.ZERO));
        assertThat(driver.texts("#hits .table-cell"))
                .containsSubsequence("near", "7.5000 m", "8.5000 m", "1.0000 m", "+Z", "far", "11.5000 m", "3.0000 m");
        assertThat(driver.texts("#outliner .list-cell:active .label")).containsExactly("near");
        assertThat(driver.texts("#field-position-z")).containsExactly("2 m");
        driver.click(driver.labelled("#hits .table-cell", "far"));
        assertThat(selected()).containsExactly("far");
        assertThat(Driver.get(driver.window.inspection.spotlight::get)).contains("far");
        driver.press(KeyCode.CONTROL, KeyCode.C);
        assertThat(Driver.get(() -> Clipboard.getSystemClipboard().getString()))
                .contains("\tfar\t11.5")
                .doesNotContain("near\t");
    }

    @Test
    void aColourWithAnAlphaAndTheOpacityFieldBothSetTheOpacity() {
        driver.click(driver.onScreen(Vec3.ZERO));
        driver.enter("colour", "#88ccff55");
        assertThat(get("near").object().appearance()).isEqualTo(new Appearance(new Rgb(0x88ccff), 0.333));
        assertThat(driver.texts("#field-opacity")).containsExactly("33.3%");
        driver.enter("opacity", "60");
        driver.enter("colour", "teal");
        assertThat(get("near").object().appearance()).isEqualTo(new Appearance(new Rgb(0x008080), 0.6));
    }

    @Test
    void theCrosshairPicksWhatTheMouseDoesAndDrags() {
        driver.moveTo(driver.onScreen(driver.find(".status-bar")));
        driver.type("k");
        IntStream.range(0, 5).forEach(step -> driver.press(KeyCode.RIGHT));
        driver.press(KeyCode.ENTER);
        Pick byKeys = Driver.get(driver.window.inspection.listed::get).orElseThrow();
        assertThat(selected()).containsExactly("far");
        assertThat(byKeys.ray())
                .isEqualTo(
                        Driver.get(() -> driver.viewState.pick(byKeys.pixel())).ray());
        driver.type("w ");
        driver.press(KeyCode.RIGHT);
        driver.type("2");
        driver.press(KeyCode.ENTER);
        assertThat(get("far").worldFromLocal().origin()).isEqualTo(v(2, 0, -2));
    }

    @Test
    void inWireframeOnlyThePickedObjectIsSolid() {
        Point2D face = driver.onScreen(v(0.25, 0.1, 2.5));
        BooleanSupplier isRed = () -> new Robot().getPixelColor(face).getSaturation() > 0.8;
        Driver.await("the box is solid", isRed);
        driver.type("z");
        Driver.await("the box is hollow", () -> !isRed.getAsBoolean());
        driver.click(driver.onScreen(v(-0.25, -0.2, 2.5)));
        Driver.await("the picked box is solid", isRed);
    }

    @Test
    void keysTypedInAFieldOrMidDragGoNowhereElse() {
        driver.click(driver.onScreen(v(3, 0, 0)));
        driver.enter("name", "whz 15");
        assertThat(get("aside").name()).isEqualTo("whz 15");
        assertThat(get("aside").shown()).isTrue();
        driver.type("w");
        driver.moveTo(driver.onScreen(
                Driver.get(() -> v(3 + 70 * driver.viewState.projection().metresPerPixel(Vec3.ZERO), 0, 0))));
        driver.withRobot(robot -> robot.mousePress(MouseButton.PRIMARY));
        driver.moveTo(driver.onScreen(v(5.5, 0, 0)));
        driver.type("15cm");
        driver.withRobot(robot -> robot.mouseRelease(MouseButton.PRIMARY));
        assertThat(get("aside").worldFromLocal().origin()).isEqualTo(v(3.15, 0, 0));
        assertThat(Driver.get(driver.viewState.camera::get)).isEqualTo(ROW.camera());
        assertThat(Driver.get(driver.window.toolbox.tool::get)).isEqualTo(ToolKind.MOVE);
    }

    @Test
    void aLockedObjectTakesNoNewPlaceOrSize() {
        SceneObject wall = SceneObject.of("wall", Form.Wall.of(Plans.wall(false, Plans.points(0, 0, 4, 0))));
        SceneObject slab =
                SceneObject.of("slab", Form.Slab.of(new SlabSpec(Plans.points(0, 0, 4, 0, 0, 4), List.of(), 0.2)));
        driver.open(Scene.of(flat(
                wall.withLocked(true),
                slab.withLocked(true),
                cube("crate", 0, 0, 0).withLocked(true))));

        for (String edit : List.of("wall position-x", "wall rotation-y", "slab height", "crate width")) {
            List<String> words = List.of(edit.split(" "));
            driver.click(driver.labelled("#outliner .label", words.get(0)));
            driver.enter(words.get(1), "2");
            assertThat(driver.texts(".field-problem"))
                    .singleElement()
                    .asString()
                    .contains("is locked");
            driver.press(KeyCode.ESCAPE);
        }
        assertThat(driver.state().hasUnsavedChanges()).isFalse();
    }

    @Test
    void lengthsTypedWhileTheWindowIsBusyRunWhereThePointerWas() {
        driver.open(Scene.EMPTY.withCamera(Camera.lookingAt(v(0, 20, 1), Vec3.ZERO)));
        driver.type("a");
        driver.click(driver.onScreen(Vec3.ZERO));
        List<Point2D> passed = List.of(driver.onScreen(v(-1, 0, 1)), driver.onScreen(v(0, 0, 2)));
        List<Point2D> aims = List.of(driver.onScreen(v(3, 0, 0)), driver.onScreen(v(5, 0, -3)));

        // The window handles no event until all of this has happened.
        driver.withRobot(robot -> aims.forEach(aim -> {
            passed.forEach(robot::mouseMove);
            robot.mouseMove(aim);
            robot.keyType(KeyCode.DIGIT5);
            robot.keyType(KeyCode.ENTER);
        }));
        driver.press(KeyCode.ENTER);

        List<PlanPoint> corners = driver.state()
                .objects()
                .all()
                .get(0)
                .form()
                .path()
                .orElseThrow()
                .corners();
        assertThat(corners.stream()
                        .map(corner -> corner.minus(corners.get(0)).at(0))
                        .map(Rounding::tidy))
                .containsExactly(Vec3.ZERO, v(5, 0, 0), v(5, 0, -5));
    }

    @Test
    void fieldsShowMixedValuesMarkBadOnesAndScrub() {
        driver.press(KeyCode.CONTROL, KeyCode.A);
        TextField width = (TextField) driver.find("#field-width");
        assertThat(Driver.get(width::getPromptText)).isEqualTo("Mixed");
        assertThat(driver.texts("#field-depth")).containsExactly("1 m");
        for (String bad : List.of("wide", "-=2")) {
            driver.enter("width", bad);
            assertThat(driver.texts("#field-width:invalid")).containsExactly(bad);
            assertThat(driver.texts(".field-problem")).hasSize(1);
            driver.press(KeyCode.ESCAPE);
        }
        assertThat(driver.state().hasUnsavedChanges()).isFalse();
        Point2D label = driver.onScreen(driver.labelled(".property-sheet .label", "Width"));
        driver.drag(label, label.add(50, 0));
        assertThat(List.of(sizeOf(get("near")).x(), sizeOf(get("far")).x())).containsExactly(1.5, 3.5);
        assertThat(driver.state().history().done()).hasSize(1);
        assertThat(Driver.get(() -> ActionRegistry.toItems(List.of(Driver.action(driver.window, "Undo")))
                        .get(0)
                        .getText()))
                .isEqualTo("Undo Change Width");
    }

    @Test
    void theOutlinerRenamesReparentsTogglesAndSearches() {
        driver.click(driver.labelled("#outliner .label", "aside"));
        // With no pause after F2: a key that missed the field would run as a command.
        driver.withRobot(robot -> {
            robot.keyType(KeyCode.F2);
            robot.keyType(KeyCode.H);
            robot.keyType(KeyCode.BACK_SPACE);
        });
        driver.type("Lamp");
        driver.press(KeyCode.ENTER);
        driver.drag(
                driver.onScreen(driver.labelled("#outliner .label", "Lamp")),
                driver.onScreen(driver.labelled("#outliner .label", "near")));
        assertThat(get("aside").parent()).isEqualTo("near");
        assertThat(get("aside").worldFromLocal().origin()).isEqualTo(v(3, 0, 0));
        driver.click(driver.find("#outliner .list-cell:active .eye"));
        driver.click(driver.find("#outliner .list-cell:active .lock"));
        assertThat(List.of(get("aside").shown(), get("aside").frozen())).containsExactly(false, true);
        driver.press(KeyCode.CONTROL, KeyCode.F);
        driver.type("amp");

        assertThat(driver.texts("#outliner .list-cell .label")).containsExactly("near", "Lamp");
    }

    @Test
    void theListOfHitsPreviewsEachAndSelectsOne() {
        driver.click(driver.onScreen(Vec3.ZERO), KeyCode.ALT);
        for (int step = 0;
                step < 2 && !Driver.get(driver.window.inspection.spotlight::get).equals(Optional.of("far"));
                step++) {
            driver.press(KeyCode.DOWN);
        }
        assertThat(Driver.get(driver.window.inspection.spotlight::get)).contains("far");
        driver.press(KeyCode.ENTER);
        assertThat(selected()).containsExactly("far");
    }

    @Test
    void objectsPasteIntoAnotherWindow(@TempDir Path otherHome) {
        driver.click(driver.onScreen(Vec3.ZERO));
        driver.press(KeyCode.CONTROL, KeyCode.X);
        assertThat(driver.state().objects().contains("near")).isFalse();
        try (Driver other = new Driver(otherHome)) {
            other.press(KeyCode.CONTROL, KeyCode.V);
            assertThat(other.state().objects().get("near").object())
                    .isEqualTo(ROW.objects().get("near").object());
        }
    }

    @Test
    void theWheelZoomsAndTheRightButtonWithWFliesWithoutChangingTheTool() {
        driver.moveTo(driver.onScreen(Vec3.ZERO));
        driver.withRobot(robot -> robot.mouseWheel(-2));
        double zoomed = Driver.get(driver.viewState.camera::get).eye().z();
        assertThat(zoomed).isBetween(2.5, 9.0);
        driver.withRobot(robot -> robot.mousePress(MouseButton.SECONDARY));
        driver.withRobot(robot -> robot.keyPress(KeyCode.W));
        Driver.await(
                "the eye has flown forward",
                () -> driver.viewState.camera.get().eye().z() < zoomed - 0.5);
        driver.withRobot(robot -> {
            robot.keyRelease(KeyCode.W);
            robot.mouseRelease(MouseButton.SECONDARY);
        });
        assertThat(Driver.get(driver.window.toolbox.tool::get)).isEqualTo(ToolKind.SELECT);
    }

    @Test
    void noTwoActionsShareAKeyOrAName() {
        List<Action> actions = driver.window.actions().all().stream()
                .map(ActionRegistry.Listed::action)
                .toList();
        assertThat(actions.stream()
                        .flatMap(action -> action.combinations().stream())
                        .toList())
                .hasSizeGreaterThan(80)
                .doesNotHaveDuplicates();
        assertThat(actions).extracting(Action::name).doesNotHaveDuplicates();
        // A name that JavaFX does not know as a key becomes a combination that no key press matches.
        assertThat(actions.stream().flatMap(action -> action.combinations().stream()))
                .allMatch(KeyCodeCombination.class::isInstance);
    }

    @Test
    void everyControlThatTakesTheKeyboardHasAName() {
        driver.click(driver.onScreen(Vec3.ZERO));
        List.of(KeyCode.DIGIT6, KeyCode.DIGIT7, KeyCode.DIGIT8).forEach(key -> driver.press(KeyCode.ALT, key));
        List<Node> controls = Driver.get(() -> driver.stage.getScene().getRoot().lookupAll("*").stream()
                .filter(node -> node.isFocusTraversable() && !(node instanceof ScrollPane || node instanceof ToolBar))
                .toList());
        assertThat(controls)
                .hasSizeGreaterThan(60)
                .allMatch(node -> node.getAccessibleText() != null
                        || (node instanceof Labeled labeled
                                && !labeled.getText().isEmpty()));
    }

    @Test
    void aFoldedPanelAndTheThemeAreRemembered(@TempDir Path home) {
        try (Driver first = new Driver(home)) {
            first.press(KeyCode.F5);
            first.command("light theme");
        }
        try (Driver second = new Driver(home)) {
            assertThat(Driver.get(() -> second.stage.getScene().lookup("#outliner")))
                    .isNull();
            assertThat(Driver.get(() -> second.stage.getScene().getStylesheets()))
                    .anyMatch(sheet -> sheet.endsWith("light.css"));
        }
    }

    @Test
    void theArrowsStillNudgeAfterAnAltDrag() {
        driver.click(driver.onScreen(v(3, 0, 0)));
        Point2D middle = driver.onScreen(Vec3.ZERO);
        driver.drag(middle, middle.add(20, 0), KeyCode.ALT);
        driver.press(KeyCode.DOWN);

        assertThat(get("aside").worldFromLocal().origin()).isEqualTo(v(3, 0, 0.25));
    }
}
