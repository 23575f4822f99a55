package dev.skewer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.model.Layouts;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.kit.Dialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No card cuts off its text, however long, in a small window. */
@NeedsWindow
class CardsTest {
    private static final String LONG_NAME =
            "Lagerhalle-Nord_Erweiterung-2_Bauabschnitt-3_Erdgeschoss_Stand-nach-Baubesprechung";
    private static final String SENTENCE = "The model “" + LONG_NAME + ".glb” is missing, so a box stands in for it. ";

    @TempDir
    Path home;

    @TempDir
    Path folder;

    private Driver driver;

    @BeforeEach
    void openWindow() {
        driver = new Driver(home);
        driver.open(Scene.of(Layouts.flat(Layouts.cube("a", 0, 0.5, 0).withName(LONG_NAME))));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    @Test
    void messagesOfAnyLength() {
        Dialogs dialogs = new Dialogs(driver.stage);
        for (int sentences : List.of(1, 2, 5, 40)) {
            driver.run(() -> dialogs.tell("Could not open " + LONG_NAME, SENTENCE.repeat(sentences)));
            driver.answer("Close");
            driver.run(() -> dialogs.warn("Opened with warnings", Collections.nCopies(sentences, SENTENCE)));
            driver.answer("Close");
        }
    }

    @Test
    void theCheckFindsAShortenedLabel() {
        Label label = new Label(SENTENCE);
        label.setMaxWidth(200);
        driver.run(() -> new Dialogs(driver.stage).show("Narrow", new VBox(label), Dialogs.Choice.CLOSE));
        assertThat(CutOff.in(driver.find(".dialog"))).singleElement().asString().contains("is missing");
    }

    @Test
    void cardsThatReadFiles() throws IOException {
        importFile(".obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "Cancel");
        importFile(".csv", "name,x,y,z,width,height,depth\n" + LONG_NAME + ",0,0,0,1,1,1\n", "Cancel");
        importFile("-faulty.csv", "name,x,y,z,width,height,depth\nA,0,0," + LONG_NAME + ",1,1,1\n", "Cancel");
        importFile(
                ".dxf",
                "0\nSECTION\n2\nENTITIES\n0\nLINE\n8\n" + LONG_NAME
                        + "\n10\n0\n20\n0\n11\n9\n21\n4\n0\n3DSOLID\n0\nENDSEC\n0\nEOF\n",
                "Cancel");
        importFile(".unknown", "?", "Close");
        importFile(
                ".json",
                "{\"format\": \"skewer-scene\", \"version\": 2, \"objects\": [{\"id\": \"m\", \"shape\": \"model\", \"source\": \""
                        + LONG_NAME + ".glb\"}]}",
                "Close");
        Path kit = Files.createDirectory(folder.resolve(LONG_NAME));
        Files.copy(folder.resolve(LONG_NAME + ".obj"), kit.resolve(LONG_NAME + ".obj"));
        driver.chosenFiles.add(kit);
        run("Add a Folder to the Catalogue…");
        driver.answer("Cancel");
    }

    @Test
    void cardsThatWriteFilesOrHelp() {
        for (String action : List.of("Export a Plan…", "Export a Picture…", "Export a Report…", "Export a Web Page…")) {
            run(action);
            driver.answer("Cancel");
        }
        for (String action : List.of("Keys and Gestures", "About Skewer")) {
            run(action);
            driver.answer("Close");
        }
    }

    @Test
    void cardsOverTheViewAndEveryToolsHint() throws IOException {
        Path scene = Files.writeString(folder.resolve("hall.json"), """
        {"format": "skewer-scene", "version": 2, "objects": [{"id": "a", "name": "%1$s"}],
         "probes": [{"id": "seen", "name": "%1$s", "kind": "area", "outline": [[0, 0], [4, 0], [4, 4]], "y": 1}]}
        """.formatted(LONG_NAME));
        driver.run(() -> driver.window.documents.open(scene));
        for (ToolKind tool : ToolKind.values()) {
            driver.run(() -> driver.window.toolbox.tool.set(tool));
            assertThat(CutOff.in(driver.find(".status-bar"))).as("%s", tool).isEmpty();
            assertThat(CutOff.in(driver.find(".menu-row"))).as("%s", tool).isEmpty();
        }
        assertThat(CutOff.in(driver.find(".tool-bar"))).isEmpty();
        for (String action : List.of("Array…", "Fill an Area…", "Suggest Cameras…")) {
            driver.run(() -> {
                driver.window.toolbox.tool.set(ToolKind.SELECT);
                driver.window.editor().select(Selection.of("a"));
            });
            run(action);
            assertThat(CutOff.in(driver.find(".card"))).as(action).isEmpty();
            driver.press(KeyCode.ESCAPE);
        }
    }

    @Test
    void aLongNoticeIsShownInFullAboveTheStatusBar() {
        driver.run(() -> driver.window.editor().complain(SENTENCE.repeat(3)));
        assertThat(driver.texts(".long-notice")).containsExactly(SENTENCE.repeat(3));
        assertThat(CutOff.in(driver.find(".long-notice"))).isEmpty();
        driver.run(() -> driver.window.editor().say("Saved"));
        assertThat(driver.texts(".long-notice")).isEmpty();
    }

    private void importFile(String ending, String text, String button) throws IOException {
        driver.chosenFiles.add(Files.writeString(folder.resolve(LONG_NAME + ending), text));
        run("Import…");
        driver.answer(button);
    }

    private void run(String action) {
        driver.run(Driver.action(driver.window, action)::run);
    }

    @Test
    void aShortenedNameIsShownInFullOnHover() {
        Point2D name = driver.onScreen(driver.labelled(".outliner-line > .label", LONG_NAME));
        driver.moveTo(name);
        driver.moveTo(name.add(2, 0));

        Driver.await("the name shows", () -> Window.getWindows().stream()
                .anyMatch(
                        window -> window instanceof Tooltip tip && tip.getText().equals(LONG_NAME)));
    }
}
