package dev.skewer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.formats.ifc.IfcSample;
import dev.skewer.geometry.Vec3;
import java.nio.file.Path;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Someone else's building, through the real window. */
@NeedsWindow
class LinkedBuildingTest {
    @TempDir
    Path folder;

    private Driver driver;

    @BeforeEach
    void openTheHouse(@TempDir Path home) {
        driver = new Driver(home);
        driver.chosenFiles.add(IfcSample.house(false).write(folder.resolve("house.ifc")));
        driver.press(KeyCode.CONTROL, KeyCode.O);
        driver.click(driver.labelled(".storey-bar .button", "First"));
        driver.look(new Vec3(3, 9, 6), new Vec3(3, 4, -4));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    @Test
    void aClickOnAWallShowsItsFireRatingAndARevisionIsListedAndUndone() {
        driver.click(driver.onScreen(new Vec3(4, 5.5, -4)));
        assertThat(driver.texts("#building-data .label"))
                .containsSubsequence("IfcWall", "Pset_WallCommon", "FireRating", "EI 60");

        driver.press(KeyCode.CONTROL, KeyCode.L);
        IfcSample.house(true).write(folder.resolve("house.ifc"));
        driver.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.R);
        assertThat(driver.texts("#revision .table-cell"))
                .containsSubsequence("added", "Column", "removed", "Cupboard", "moved");

        driver.click(driver.labelled("#revision .table-cell", "Column"));
        assertThat(driver.state().selection().ids()).containsExactly("column");
        driver.press(KeyCode.CONTROL, KeyCode.Z);
        assertThat(driver.state().objects().contains("cupboard")).isTrue();
    }

    @Test
    void theOutlinerFindsByAPropertyAndHidesAClass() {
        driver.click(driver.find("#search"));
        driver.type("firerating=60");
        driver.press(KeyCode.ENTER);
        assertThat(driver.state().selection().ids()).containsExactly("partition");

        MenuButton classes = (MenuButton) driver.find("#classes");
        CheckMenuItem walls = (CheckMenuItem) Driver.get(() -> classes.getItems().stream()
                .filter(item -> item.getText().equals("IfcWall (5)"))
                .findFirst()
                .orElseThrow());
        driver.run(() -> {
            walls.setSelected(false);
            walls.fire();
        });
        assertThat(driver.state().objects().get("south").shown()).isFalse();
        assertThat(driver.state().objects().get("window:glass").shown()).isTrue();
    }
}
