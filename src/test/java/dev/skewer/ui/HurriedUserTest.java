package dev.skewer.ui;

import static dev.skewer.model.Layouts.sizeOf;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.jobs.SlowThreads;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.History;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.formats.SceneFiles;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Coverage;
import dev.skewer.ui.input.TypeAhead;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user who does not wait for the window, on a machine whose work is held up until they have finished. */
@NeedsWindow
class HurriedUserTest {
    private static final String SCENE = """
            {"format": "skewer-scene", "version": 1, "camera": {"eye": [0, 0, 10], "target": [0, 0, 0]},
             "cameras": [%s],
             "probes": [{"id": "gap", "kind": "clearance", "a": "a", "b": "b"}],
             "objects": [{"id": "a"}, {"id": "b", "position": [3, 0, 0]}, {"id": "c", "position": [-3, 0, 0]}]}
            """.formatted(IntStream.rangeClosed(1, 4)
            .mapToObj(number ->
                    "{\"id\": \"cam-" + number + "\", \"eye\": [" + number + ", 3, 6], \"target\": [0, 0, 0]}")
            .collect(Collectors.joining(",")));

    @TempDir
    Path folder;

    private final SlowThreads machine = new SlowThreads(Platform::runLater);
    private Driver driver;
    private Path file;

    @BeforeEach
    void openASceneAndSelectABox(@TempDir Path home) throws IOException {
        file = Files.writeString(folder.resolve("scene.json"), SCENE);
        driver = new Driver(home, 1280, 720, machine.threads());
        driver.run(() -> driver.window.documents.open(file));
        driver.click(driver.onScreen(Vec3.ZERO));
    }

    @AfterEach
    void closeWindow() {
        machine.release();
        driver.close();
    }

    private void whileBusy(Runnable steps) {
        machine.hold();
        driver.hurry(steps);
        machine.release();
        driver.settle();
    }

    private void shortcut(KeyCode key) {
        driver.press(KeyCode.CONTROL, key);
    }

    private void nudgeUp() {
        driver.press(KeyCode.SHIFT, KeyCode.UP);
    }

    private Placed get(String id) {
        return driver.state().objects().get(id);
    }

    private static Scene read(Path path) throws IOException {
        return SceneFiles.open(path, Progress.NONE).scene();
    }

    private Placed saved(String id) throws IOException {
        return read(file).objects().get(id);
    }

    private void chooseRow(String name) {
        driver.press(KeyCode.ALT, KeyCode.DIGIT3);
        driver.click(driver.labelled("#probes .table-cell", name));
    }

    @Test
    void typingThroughThePropertiesDropsNoCharacter() {
        whileBusy(() -> {
            driver.click(driver.find("#field-width"));
            for (String value : List.of("17.65", "2.4", "0.345")) {
                driver.type(value);
                driver.press(KeyCode.TAB);
            }
        });

        assertThat(sizeOf(get("a"))).isEqualTo(v(17.65, 2.4, 0.345));
    }

    @Test
    void aNameTypedAheadOfAFileDialogRunsAsNoCommand() {
        driver.chooser = extension -> {
            TypeAhead.dropKeysOf(driver.stage);
            return folder.resolve("other.json");
        };
        whileBusy(() -> {
            nudgeUp();
            driver.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.S);
            driver.type("th");
        });
        assertThat(folder.resolve("other.json")).exists();
        assertThat(driver.state().history().done()).hasSize(1);
        driver.type("h");
        assertThat(get("a").shown()).isFalse();
    }

    @Test
    void aClickOnAFieldThatIsNotThereYetReachesIt() {
        Point2D name = driver.onScreen(driver.find("#field-name"));
        driver.press(KeyCode.ESCAPE);

        whileBusy(() -> {
            driver.type("B");
            driver.click(name);
            driver.type("Hall");
            driver.press(KeyCode.ENTER);
        });

        assertThat(get("box-1").name()).isEqualTo("Hall");
    }

    @Test
    void aRefreshLeavesWhatIsBeingTyped() {
        driver.click(driver.find("#field-width"));
        driver.type("17.");
        driver.run(() -> driver.window.units.chosen.set(LengthUnit.CENTIMETRES));
        driver.type("65m");
        driver.press(KeyCode.ENTER);

        assertThat(sizeOf(get("a")).x()).isEqualTo(17.65);
    }

    @Test
    void saveTakesWhatIsTypedWithoutEnter() throws IOException {
        driver.click(driver.find("#field-width"));
        driver.type("2.5");
        shortcut(KeyCode.S);
        assertThat(sizeOf(saved("a")).x()).isEqualTo(2.5);

        driver.press(KeyCode.F2);
        driver.type("Crate");
        shortcut(KeyCode.S);
        assertThat(saved("a").name()).isEqualTo("Crate");
    }

    @Test
    void saveSaysThatARefusedValueIsLeftOut() {
        driver.click(driver.find("#field-width"));
        driver.type("wide");
        shortcut(KeyCode.S);

        assertThat(driver.texts(".status-bar .message").get(0)).contains("without", "Width");
        assertThat(driver.texts("#field-width:invalid")).containsExactly("wide");
    }

    @Test
    void closingAsksAboutWhatIsTyped() throws IOException {
        driver.click(driver.find("#field-name"));
        driver.type("Crate");
        driver.run(() -> driver.stage.fireEvent(new WindowEvent(driver.stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        driver.answer("Save");

        assertThat(saved("a").name()).isEqualTo("Crate");
        assertThat(Driver.get(driver.stage::isShowing)).isFalse();
    }

    @Test
    void aProbesFieldIsAppliedWhenAnotherRowIsClicked() {
        chooseRow("gap");
        driver.click(driver.find("#field-at-least"));
        driver.type("1.5");
        driver.click(driver.labelled("#probes .table-cell", "cam-1"));

        assertThat(driver.state().scene().probes().get(0).question()).isEqualTo(new Clearance("a", "b", 1.5));
    }

    @Test
    void selectAllCutAndPasteAtOnceTakeEverything() {
        whileBusy(() -> Stream.of(KeyCode.A, KeyCode.X, KeyCode.V).forEach(this::shortcut));

        assertThat(driver.state().history().done())
                .extracting(step -> step.name() + " " + step.after().objects().size())
                .containsExactly("Paste 7", "Cut 0");
    }

    @Test
    void eachSaveAndExportHoldsTheEditBeforeIt() throws IOException {
        driver.chosenFiles.add(folder.resolve("out.glb"));
        whileBusy(() -> {
            for (KeyCode write : List.of(KeyCode.S, KeyCode.S, KeyCode.E)) {
                nudgeUp();
                shortcut(write);
            }
        });

        assertThat(saved("a").worldFromLocal().origin().y()).isEqualTo(0.5);
        assertThat(read(folder.resolve("out.glb")).bounds().max().y()).isEqualTo(1.25);
    }

    @Test
    void anExportedPictureShowsTheEditBeforeIt() throws IOException {
        Path picture = folder.resolve("view.png");
        driver.chosenFiles.add(picture);
        machine.delayAtRandom(1);
        whileBusy(() -> {
            driver.enter("colour", "red");
            driver.run(Driver.action(driver.window, "Export the View as PNG…")::run);
        });

        Image image = new Image(picture.toUri().toString());
        assertThat(image.getPixelReader()
                        .getColor((int) image.getWidth() / 2 + 12, (int) image.getHeight() / 2 + 12)
                        .getSaturation())
                .isGreaterThan(0.8);
    }

    @Test
    void theLastFileOpenedWinsAndEditsMadeMeanwhileGoToIt() throws IOException {
        driver.chosenFiles.add(Files.writeString(folder.resolve("slow.json"), SCENE.replace("\"c\"", "\"slow\"")));
        driver.chosenFiles.add(Files.writeString(folder.resolve("quick.json"), SCENE.replace("\"c\"", "\"quick\"")));
        whileBusy(() -> {
            shortcut(KeyCode.O);
            shortcut(KeyCode.O);
            driver.type("B");
        });

        assertThat(Sensors.leftOutOf(driver.state().objects()).all())
                .extracting(Placed::id)
                .containsExactly("a", "b", "quick", "box-1");
        assertThat(Driver.get(driver.stage::getTitle)).isEqualTo("*quick.json - Skewer");
    }

    @Test
    void anEditMadeWhileAClosingWindowSavesIsAskedAbout() throws IOException {
        nudgeUp();
        shortcut(KeyCode.W);
        whileBusy(() -> {
            driver.press(KeyCode.ENTER);
            nudgeUp();
        });
        assertThat(saved("a").worldFromLocal().origin().y()).isEqualTo(0.25);

        driver.answer("Save");
        assertThat(saved("a").worldFromLocal().origin().y()).isEqualTo(0.5);
        assertThat(Driver.get(driver.stage::isShowing)).isFalse();
    }

    @Test
    void cancelAndTheWheelWorkAtOnceAndLaterEditsStay() {
        machine.hold();
        driver.hurry(() -> {
            driver.press(KeyCode.DELETE);
            driver.withRobot(robot -> robot.mouseWheel(-1));
            nudgeUp();
        });
        assertThat(Driver.get(driver.viewState.camera::get).eye().z()).isLessThan(10);
        Driver.await(
                "the work shows",
                () -> driver.stage
                                .getScene()
                                .lookup(".immediate")
                                .getParent()
                                .getLayoutBounds()
                                .getWidth()
                        > 0);
        driver.hurry(() -> driver.click(driver.labelled(".status-bar .button", "Cancel")));
        machine.release();
        driver.settle();

        assertThat(get("a").worldFromLocal().origin().y()).isEqualTo(0.25);
    }

    @Test
    void commandsActOnTheCameraThatWasChosen() {
        chooseRow("cam-2");
        shortcut(KeyCode.D);
        driver.click(driver.onScreen(v(-2, 0, 2)));
        driver.press(KeyCode.ESCAPE);
        assertThat(driver.state().scene().cameras()).hasSize(5);
        assertThat(Sensors.leftOutOf(driver.state().objects()).size()).isEqualTo(3);

        // Without a click elsewhere, a fast machine makes a double click of it, which looks through the camera.
        driver.click(driver.onScreen(Vec3.ZERO));
        chooseRow("cam-2");
        driver.click(driver.onScreen(v(3, 0, 0)));
        shortcut(KeyCode.DIGIT0);
        driver.type("v");

        assertThat(driver.state().scene().cameras())
                .extracting(named -> named.camera().eye().z())
                .startsWith(6.0, 10.0, 6.0, 6.0);
        assertThat(driver.state().scene().probes().get(1).question()).isEqualTo(new Coverage("cam-2", "b", null));
    }

    @Test
    void theBinAmongTheProbesDeletesNoObject() {
        driver.press(KeyCode.ALT, KeyCode.DIGIT3);
        Node bin = Driver.get(() -> driver.stage.getScene().getRoot().lookupAll(".icon-button").stream()
                .filter(button -> button.getAccessibleText().startsWith("Delete"))
                .findFirst()
                .orElseThrow());
        driver.click(bin);
        chooseRow("gap");
        driver.click(bin);

        assertThat(driver.state().objects().size()).isEqualTo(7);
        assertThat(driver.state().scene().probes()).isEmpty();
    }

    @Test
    void aCardOwnsTheKeyboard() {
        driver.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.D);
        driver.press(KeyCode.TAB);
        driver.press(KeyCode.DOWN);
        driver.press(KeyCode.DOWN);
        driver.press(KeyCode.ENTER);
        assertThat(driver.texts("#array-summary").get(0)).contains("Y: ");

        // Turning the view takes the focus from the card, but not the keys.
        Point2D middle = driver.onScreen(driver.window.view());
        driver.drag(middle, middle.add(40, 0), KeyCode.ALT);
        driver.press(KeyCode.DOWN);
        driver.press(KeyCode.ENTER);

        assertThat(driver.state().history().done())
                .extracting(History.Step::name)
                .containsExactly("Array");
        assertThat(driver.state().scene().bounds().max().y()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theHoverEndsWhereThePointerDoesAfterMovesThatTheWindowWasTooBusyFor(boolean clicking) {
        List<Point2D> way =
                List.of(driver.onScreen(v(-2, 0, 2)), driver.onScreen(v(2, 0, 2)), driver.onScreen(v(3, 0, 0)));
        driver.moveTo(driver.onScreen(v(0, 0, 2)));
        driver.withRobot(robot -> way.forEach(point -> {
            robot.mouseMove(point);
            if (clicking && point.equals(way.get(1))) {
                robot.mouseClick(MouseButton.PRIMARY);
            }
            robot.keyType(KeyCode.PAUSE);
        }));

        Driver.await("b is hovered", () -> driver.viewState
                .hover
                .get()
                .flatMap(Pick::nearest)
                .filter(hit -> hit.key().equals("b"))
                .isPresent());
    }

    @Test
    void aCommandEndsAWallThatIsBeingDrawnAndUndoTakesBackACorner() throws IOException {
        driver.type("7a");
        driver.click(driver.onScreen(v(-2, 0, 2)));
        driver.click(driver.onScreen(v(2, 0, 2)));
        driver.click(driver.onScreen(v(2, 0, -1.5)));
        shortcut(KeyCode.Z);
        shortcut(KeyCode.S);
        driver.settle();

        assertThat(saved("wall-1").bounds().size().x()).isCloseTo(4, within(0.05));
        assertThat(saved("wall-1").bounds().size().z()).isLessThan(0.5);

        driver.click(driver.onScreen(v(-2, 0, -1.5)));
        driver.click(driver.onScreen(v(2, 0, -1.5)));
        driver.type("s");

        assertThat(get("wall-2").bounds().size().x()).isCloseTo(4, within(0.05));
        assertThat(driver.window.toolbox.tool.get()).isEqualTo(ToolKind.FLOOR);
    }

    @Test
    void closingAsksAboutAWallThatIsStillBeingDrawn() throws IOException {
        driver.type("7a");
        driver.click(driver.onScreen(v(-2, 0, 2)));
        driver.click(driver.onScreen(v(2, 0, 2)));
        driver.run(() -> driver.stage.fireEvent(new WindowEvent(driver.stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        driver.answer("Save");

        assertThat(saved("wall-1").bounds().size().x()).isCloseTo(4, within(0.05));
    }

    @Test
    void aClickBeforeTheNextFrameReachesAFieldThatHasJustAppeared() {
        Node name = driver.find("#field-name");
        Point2D at = Driver.get(() -> name.localToScene(20, 10));
        driver.press(KeyCode.F7);

        driver.run(() -> {
            Driver.action(driver.window, "Properties").run();
            // In the last frame, the view was still there.
            for (EventType<MouseEvent> type : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
                Event.fireEvent(driver.window.view(), leftButton(type, at));
            }
        });

        assertThat(Driver.get(name::isFocused)).isTrue();
        assertThat(driver.state().selection().ids()).containsExactly("a");
    }

    private static MouseEvent leftButton(EventType<MouseEvent> type, Point2D at) {
        return new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                /* shiftDown= */ false,
                /* controlDown= */ false,
                /* altDown= */ false,
                /* metaDown= */ false,
                /* primaryButtonDown= */ type == MouseEvent.MOUSE_PRESSED,
                /* middleButtonDown= */ false,
                /* secondaryButtonDown= */ false,
                /* synthesized= */ false,
                /* popupTrigger= */ false,
                /* stillSincePress= */ true,
                null);
    }
}
