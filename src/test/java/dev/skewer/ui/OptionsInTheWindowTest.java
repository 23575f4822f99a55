package dev.skewer.ui;

import static dev.skewer.model.Layouts.box;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.formats.SceneFiles;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.building.Opening;
import dev.skewer.model.document.Price;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.probes.Clearance;
import dev.skewer.model.probes.Probe;
import java.nio.file.Path;
import java.util.List;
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
    void aBoxCanBeDrawnWhileARuleOfOneOptionIsSelected() {
        Probe rule = new Probe("gap", "gap", new Clearance("a", "b", 1.0), Extras.NONE);
        driver.open(Scene.of(flat(box("a", Vec3.ONE, v(-3, 0.5, 0)), box("b", Vec3.ONE, v(3, 0.5, 0))))
                .withProbes(List.of(rule)));
        driver.command("Add an Option");
        driver.run(() -> driver.window.editor().select(Selection.of(Element.of(rule))));
        driver.command("Put the Selection in This Option");
        driver.look(v(0, 8, 8), Vec3.ZERO);

        driver.type("b");
        driver.drag(driver.onScreen(v(-1, 0, -1)), driver.onScreen(v(1, 0, 1)));
        driver.type("2");
        driver.press(KeyCode.ENTER);

        assertThat(driver.state().objects().size()).isEqualTo(3);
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
