package dev.skewer.ui;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.DeclaredModel;
import dev.skewer.formats.Recovery;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.UserFolders;
import dev.skewer.formats.lists.ColumnRole;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Form;
import dev.skewer.model.Layouts;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class FilesInTheWindowTest {
    private static final String SCENE = """
            {"format": "skewer-scene", "version": 1, "author": "kept",
             "objects": [{"id": "crate", "position": [0.1, 0, 0]}]}
            """;
    private static final String TRIANGLE = "v 0 0 0\nv 2000 0 0\nv 0 1000 3000\nf 1 2 3\n";

    @TempDir
    Path home;

    @TempDir
    Path folder;

    private Driver driver;
    private Path file;

    @BeforeEach
    void openAndEditAScene() throws IOException {
        file = Files.writeString(folder.resolve("my scene.json"), SCENE);
        driver = new Driver(home);
        driver.run(() -> driver.window.documents.open(file));
        driver.press(KeyCode.CONTROL, KeyCode.A);
        driver.press(KeyCode.SHIFT, KeyCode.UP);
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    private String title() {
        return Driver.get(driver.stage::getTitle);
    }

    private static Scene read(Path path) throws IOException {
        return SceneFiles.open(path, Progress.NONE).scene();
    }

    private static Vec3 crateIn(Scene scene) {
        return scene.objects().get("crate").object().placement().position();
    }

    @Test
    void savingOverCommentsAsksFirst() throws IOException {
        String typed = "// Measured on site.\n" + SCENE;
        Path commented = Files.writeString(folder.resolve("typed.json"), typed);
        driver.press(KeyCode.CONTROL, KeyCode.S);
        driver.run(() -> driver.window.documents.open(commented));
        driver.press(KeyCode.CONTROL, KeyCode.A);
        driver.press(KeyCode.SHIFT, KeyCode.UP);

        driver.press(KeyCode.CONTROL, KeyCode.S);
        assertThat(driver.answer("Cancel")).contains("has comments");
        assertThat(commented).hasContent(typed);

        driver.press(KeyCode.CONTROL, KeyCode.S);
        driver.answer("Drop the Comments");
        assertThat(crateIn(read(commented))).isEqualTo(v(0.1, 0.25, 0));
    }

    @Test
    void nothingIsHandedOverWhileAModelIsMissing() {
        driver.open(Scene.of(Layouts.flat(SceneObject.of("press", new Form.Model("press.glb", null, null)))));

        for (String export : List.of("export a plan", "export a report", "parts as csv")) {
            driver.command(export);
            assertThat(driver.answer("Close")).contains("press.glb");
        }
    }

    @Test
    void savesInPlaceWithoutAskingAndStoresTheViewOnlyOnceItHasMoved() throws IOException {
        assertThat(title()).isEqualTo("*my scene.json - Skewer");
        driver.press(KeyCode.CONTROL, KeyCode.S);
        assertThat(title()).isEqualTo("my scene.json - Skewer");
        assertThat(crateIn(read(file))).isEqualTo(v(0.1, 0.25, 0));
        assertThat(Files.readString(file)).contains("kept").doesNotContain("camera");
        driver.type("7");
        driver.press(KeyCode.CONTROL, KeyCode.S);
        assertThat(read(file).camera().forward().y()).isEqualTo(-1);
    }

    @Test
    void fileDialogsStartBesideTheFileThatWasOpenedLast(@TempDir Path nextClient) throws IOException {
        driver.press(KeyCode.CONTROL, KeyCode.S);
        assertThat(driver.settings.get("folder.save", "")).isEqualTo(folder.toString());
        Path next = Files.writeString(nextClient.resolve("next.json"), SCENE);
        driver.run(() -> driver.window.documents.open(next));
        assertThat(driver.settings.get("folder.save", "")).isEqualTo(nextClient.toString());
        assertThat(driver.settings.get("folder.open", "")).isEqualTo(nextClient.toString());
    }

    @Test
    void asksBeforeLosingChanges() throws IOException {
        driver.press(KeyCode.CONTROL, KeyCode.N);
        assertThat(driver.answer("Cancel")).contains("my scene.json");
        assertThat(driver.state().objects().size()).isOne();
        driver.press(KeyCode.CONTROL, KeyCode.N);
        driver.press(KeyCode.DELETE);
        driver.press(KeyCode.ESCAPE);
        assertThat(driver.state().selection().ids())
                .as("keys meant for a dialog")
                .containsExactly("crate");
        driver.press(KeyCode.CONTROL, KeyCode.W);
        driver.answer("Save");
        assertThat(Driver.get(driver.stage::isShowing)).isFalse();
        assertThat(crateIn(read(file)).y()).isEqualTo(0.25);
    }

    @Test
    void aFileThatCannotBeReadIsExplainedAndTheSceneStays() throws IOException {
        driver.chosenFiles.add(Files.writeString(folder.resolve("bad.json"), SCENE.replace("0.1", "\"far\"")));
        driver.press(KeyCode.CONTROL, KeyCode.O);
        driver.answer("Discard");
        assertThat(driver.answer("Close")).contains("bad.json", "position");
        assertThat(title()).isEqualTo("*my scene.json - Skewer");
        assertThat(crateIn(driver.state().scene()).y()).isEqualTo(0.25);
    }

    @Test
    void aSaveThatFailsKeepsTheEditsAndTheOldFile() throws IOException {
        driver.chosenFiles.add(file.resolve("inside a file.json"));
        driver.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.S);
        assertThat(driver.answer("Close")).contains("Could not save");
        assertThat(title()).isEqualTo("*my scene.json - Skewer");
        assertThat(file).hasContent(SCENE);
        driver.press(KeyCode.CONTROL, KeyCode.S);
        assertThat(crateIn(read(file)).y()).isEqualTo(0.25);
    }

    @Test
    void aFileChangedOnDiskIsNotOverwrittenUnasked() throws IOException {
        Files.writeString(file, SCENE.replace("kept", "changed elsewhere"));
        driver.press(KeyCode.CONTROL, KeyCode.S);
        assertThat(driver.answer("Cancel")).contains("changed on disk");
        assertThat(Files.readString(file)).contains("changed elsewhere");
        driver.press(KeyCode.CONTROL, KeyCode.S);
        driver.answer("Replace");
        assertThat(crateIn(read(file)).y()).isEqualTo(0.25);
    }

    @Test
    void anOpenedModelIsSavedUnderANewNameAndNeverOverItself() throws IOException {
        Path model = Files.writeString(folder.resolve("part.obj"), TRIANGLE);
        Path scene = Files.createDirectory(folder.resolve("scenes")).resolve("part.skewer.json");
        driver.run(() -> driver.window.documents.openAsItIs(model, ReadOptions.NONE));
        driver.chosenFiles.add(scene);
        driver.press(KeyCode.CONTROL, KeyCode.S);
        assertThat(model).hasContent(TRIANGLE);
        assertThat(read(scene).bounds().size()).isEqualTo(v(2000, 1000, 3000));
    }

    @Test
    void aDroppedModelIsImportedInTheChosenUnitAndUpAxis() throws IOException {
        Path model = Files.writeString(folder.resolve("part.obj"), TRIANGLE);
        driver.run(() -> driver.window.imports.drop(List.of(model)));
        Node dialog = driver.find(".dialog");
        driver.run(() -> {
            ((ChoiceBox<?>) dialog.lookup("#unit")).getSelectionModel().select(2);
            ((ChoiceBox<?>) dialog.lookup("#up")).getSelectionModel().select(1);
        });
        assertThat(driver.answer("Import")).contains("2.000 m wide", "3.000 m high", "1.000 m deep");
        Layouts.assertNear(driver.state().selected().bounds().size(), v(2, 3, 1), 1e-9);
        assertThat(driver.state().objects().contains("crate")).isTrue();
    }

    @Test
    void exportsTheSceneTheViewAndTheHits() throws IOException {
        driver.click(driver.onScreen(v(0.1, 0.25, 0)));
        for (String name : List.of("out.glb", "view.png", "hits.csv")) {
            driver.chosenFiles.add(folder.resolve(name));
        }
        List.of("export as glb", "export the view", "export hits").forEach(driver::command);
        Layouts.assertNear(read(folder.resolve("out.glb")).bounds().center(), v(0.1, 0.25, 0), 1e-6);
        assertThat(new Image(folder.resolve("view.png").toUri().toString()).getWidth())
                .isEqualTo(Driver.get(driver.window.view()::getWidth));
        assertThat(Files.readAllLines(folder.resolve("hits.csv")))
                .hasSize(2)
                .first()
                .asString()
                .contains("from the eye");
    }

    @Test
    void unsavedWorkReachesARecoveryFileAndIsOfferedAfterACrash(@TempDir Path afterCrash) throws IOException {
        Path recovery = UserFolders.recovery();
        Driver.await("the copy is written", () -> !copiesIn(recovery).isEmpty());
        // The files as they are now, with no editor holding them, are what a crash leaves.
        Path left = Files.createDirectories(afterCrash.resolve(home.relativize(recovery)));
        for (Path copy : copiesIn(recovery)) {
            Files.copy(copy, left.resolve(copy.getFileName()));
        }
        driver.press(KeyCode.CONTROL, KeyCode.Z);
        Driver.await("the copy is dropped with nothing to save", () -> copiesIn(recovery)
                .isEmpty());

        try (Driver next = new Driver(afterCrash)) {
            next.run(next.window.autosave::offerAbandoned);
            assertThat(next.answer("Recover")).contains("my scene.json");
            assertThat(crateIn(next.state().scene()).y()).isEqualTo(0.25);
            assertThat(Driver.get(next.stage::getTitle)).isEqualTo("*my scene.json - Skewer");
            Driver.await(
                    "the old copy is replaced by the window's own",
                    () -> Recovery.abandoned().isEmpty() && copiesIn(left).size() == 1);
        }
    }

    private static List<Path> copiesIn(Path recovery) {
        File[] files = recovery.toFile().listFiles((parent, name) -> name.endsWith(".json") && !name.startsWith("."));
        return files == null ? List.of() : Stream.of(files).map(File::toPath).toList();
    }

    @Test
    void theCardForAListShowsItsTableAndResultAndFollowsTheUsersChoices() throws IOException {
        Path list = Files.writeString(
                folder.resolve("load.csv"), "name,x,y,z,length,width,Höhe\nA,0,0,0,2,1,0.5\nB,0,1,0.5,2,1,1\n");
        driver.run(() -> driver.window.imports.drop(List.of(list)));
        Node dialog = driver.find(".dialog");
        Driver.await(
                "it says what is missing",
                () -> ((Label) dialog.lookup("#result")).getText().contains("lacks the column height"));
        assertThat(driver.labelled(".dialog .button", "Import").isDisabled()).isTrue();

        driver.run(() -> dialog.lookupAll(".choice-box").stream()
                .filter(box -> "Meaning of Höhe".equals(box.getAccessibleText()))
                .forEach(box -> ((ChoiceBox<?>) box)
                        .getSelectionModel()
                        .select(List.of(ColumnRole.values()).indexOf(ColumnRole.HEIGHT))));
        Driver.await(
                "it shows the result",
                () -> ((Label) dialog.lookup("#result")).getText().contains("2 objects"));

        assertThat(driver.answer("Import")).contains("Höhe", "0.5", "1.500 m high", "stands on the ground");
        assertThat(driver.state().objects().get("b").bounds().min()).isEqualTo(v(0, 0.5, -2));
    }

    @Test
    void theCardForAModelStartsFromWhatItsFileDeclares() throws IOException {
        Path model = Files.writeString(folder.resolve("sail.dae"), DeclaredModel.COLLADA);
        driver.run(() -> driver.window.imports.drop(List.of(model)));

        assertThat(driver.answer("Import")).contains("0.254 m wide", "2.540 m high", "0.508 m deep");
        Layouts.assertNear(driver.state().selected().bounds().size(), v(0.254, 2.54, 0.508), 1e-6);
    }
}
