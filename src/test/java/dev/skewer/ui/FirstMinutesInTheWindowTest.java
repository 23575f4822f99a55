package dev.skewer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.Selection;
import dev.skewer.formats.Samples;
import dev.skewer.geometry.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stranger meets few things, and each of the others comes when it has something to say. */
@NeedsWindow
class FirstMinutesInTheWindowTest {
    @TempDir
    Path home;

    private Driver driver;

    @BeforeEach
    void openWindow() {
        driver = new Driver(home);
        driver.run(() -> driver.window.documents.openSample(Samples.all().get(0)));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    @Test
    void theFirstScreenOffersADrawingTheSamplesAndRecentFiles() throws IOException {
        assertThat(driver.texts(".start .button"))
                .containsSubsequence("Start from a drawing…", "Warehouse", "Furnished room");
        driver.chosenFiles.add(Files.writeString(
                home.resolve("hall.dxf"),
                "0\nSECTION\n2\nENTITIES\n0\nLINE\n8\nA\n10\n0\n20\n0\n11\n9\n21\n4\n0\nENDSEC\n0\nEOF\n"));
        driver.click(driver.labelled(".start .button", "Start from a drawing…"));
        driver.answer("Open");
        assertThat(driver.state().scene().underlays()).hasSize(1);
        assertThat(driver.texts(".start .button")).isEmpty();

        driver.run(driver.window.documents::newScene);
        assertThat(driver.texts(".start .button")).contains("hall.dxf");
        driver.click(driver.labelled(".start .button", "Three boxes"));
        driver.click(driver.onScreen(
                driver.state().objects().get("blue").worldFromLocal().origin()));
        assertThat(driver.texts(".start .button")).isEmpty();
        assertThat(driver.texts("#field-name")).containsExactly("Blue box");
    }

    @Test
    void tabsComeWhenTheyHaveSomethingToSayOrAreAskedFor() {
        assertThat(driver.texts(".tab-label")).containsExactly("Hits");
        driver.press(KeyCode.ALT, KeyCode.DIGIT2);
        assertThat(driver.texts(".tab-label")).containsExactly("Hits", "Ray steps");
        assertThat(driver.texts(".choice-box .label")).contains("Camera method");

        driver.moveTo(driver.onScreen(Vec3.Y));
        driver.press(KeyCode.P);
        assertThat(driver.texts(".tab-label")).containsExactly("Hits", "Probes", "Ray steps");
        driver.press(KeyCode.CONTROL, KeyCode.Z);
        driver.click(driver.find(".tab-close-button"));
        assertThat(driver.texts(".tab-label")).containsExactly("Hits");
    }

    @Test
    void seldomUsedFieldsShowWhereTheyAreSetOrAskedFor() {
        driver.run(() -> driver.window.editor().select(Selection.of("blue")));
        assertThat(driver.texts("#field-scale-x")).isEmpty();
        driver.click(driver.find(".more-fields"));
        driver.enter("scale-x", "2");
        driver.click(driver.find(".more-fields"));
        assertThat(driver.texts("#field-scale-x")).containsExactly("2");
        assertThat(driver.texts("#field-opacity")).isEmpty();
    }

    @Test
    void eachButtonOfTheToolBarHasAnIconOfItsOwnAndItsNameOnHover() {
        assertThat(driver.texts(".tool-group > .label")).doesNotContain("On");
        driver.press(KeyCode.X);
        assertThat(driver.texts(".tool-group > .label")).endsWith("Select through");
        Stream.of(KeyCode.Z, KeyCode.O).forEach(driver::press);
        assertThat(driver.texts(".tool-group > .label")).endsWith("On");
        Stream.of(KeyCode.DIGIT8, KeyCode.DIGIT7, KeyCode.DIGIT6).forEach(key -> driver.press(KeyCode.ALT, key));
        assertThat(Driver.get(() -> driver.stage.getScene().getRoot().lookupAll(".tool-bar .icon").stream()
                        .map(icon -> ((Text) icon).getText())
                        .toList()))
                .hasSizeGreaterThan(30)
                .doesNotHaveDuplicates();

        driver.moveTo(driver.onScreen(button("Wall Tool")));
        driver.moveTo(driver.onScreen(button("Wall Tool")).add(2, 0));
        Driver.await("its name shows", () -> Window.getWindows().stream()
                .anyMatch(
                        window -> window instanceof Tooltip tip && tip.getText().startsWith("Wall Tool")));
    }

    private Node button(String name) {
        return Driver.get(() -> driver.stage.getScene().getRoot().lookupAll(".icon-button").stream()
                .filter(button -> name.equals(button.getAccessibleText()))
                .findFirst()
                .orElseThrow());
    }
}
