package dev.skewer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.formats.SceneFiles;
import dev.skewer.model.building.Opening;
import dev.skewer.model.document.Price;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Options, schedules, prices and notes, through the real window. */
@NeedsWindow
class OptionsInTheWindowTest {
    private Driver driver;

    @BeforeEach
    void openTheHouse(@TempDir Path home) {
        driver = new Driver(home);
        driver.open(SceneFiles.open(Path.of("sample-scenes/house.skewer.json"), Progress.NONE)
                .scene());
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    @Test
    void aClickSwitchesBetweenOptions() {
        assertThat(driver.texts(".option-bar .button")).isEmpty();
        driver.command("Add an Option");
        driver.run(() -> driver.window.editor().select(Selection.of("roof-1")));
        driver.command("Put the Selection in This Option");
        driver.command("Add an Option");
        assertThat(driver.state().objects().contains("roof-1")).isFalse();

        driver.click(driver.labelled(".option-bar .button", "Option A"));
        assertThat(driver.state().objects().contains("roof-1")).isTrue();
    }

    @Test
    void aScheduleSelectsItsThingsAndPartsTakePricesAndNotes() {
        driver.press(KeyCode.ALT, KeyCode.DIGIT4);
        driver.click(driver.find("#parts .table-row-cell"));
        driver.click(driver.find("#parts-price"));
        driver.type("80");
        driver.answer("Set");
        assertThat(driver.state().scene().prices().all())
                .extracting(Price::amount)
                .containsExactly(80.0);

        driver.click(driver.labelled(".button", "More: notes, scale, opacity, role…"));
        driver.run(driver.find("#field-new-note")::requestFocus);
        driver.type("lime");
        driver.press(KeyCode.ENTER);
        assertThat(driver.state().active().orElseThrow().object().notes()).containsEntry("Note", "lime");

        driver.command("Show Doors and Windows");
        driver.click(driver.labelled("#openings .table-cell", "D01"));
        Element chosen = driver.state().selection().soleElement().orElseThrow();
        assertThat(chosen.openingIn(driver.state().scene()).map(Opening::kind)).contains(Opening.Kind.DOOR);
    }
}
