package dev.skewer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.Selection;
import dev.skewer.model.document.Scene;
import dev.skewer.query.Scenes;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class MenuBarTest {
    private Driver driver;

    @BeforeEach
    void openRacks(@TempDir Path home) {
        driver = new Driver(home);
        driver.open(Scene.of(Scenes.rackRows()));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    private Node title(String name) {
        return driver.labelled(".menu-bar .menu-button", name);
    }

    private List<String> openMenus() {
        MenuBar bar = (MenuBar) driver.find(".menu-bar");
        return Driver.get(() -> bar.getMenus().stream()
                .filter(Menu::isShowing)
                .map(Menu::getText)
                .toList());
    }

    @Test
    void aMenuThatThePointerCrossedTakesNoKeys() {
        driver.run(() -> driver.window.editor().select(Selection.of("row-1")));
        Node edit = title("Edit");
        driver.moveTo(driver.onScreen(edit));
        assertThat(Driver.get(edit::isHover)).isTrue();

        driver.moveTo(driver.onScreen(driver.find(".viewport")));
        driver.press(KeyCode.ESCAPE);

        assertThat(driver.state().selection().isEmpty()).isTrue();
    }

    @Test
    void whileOneIsOpenThePointerOpensItsNeighbours() {
        driver.click(title("Edit"));
        assertThat(openMenus()).containsExactly("Edit");

        driver.moveTo(driver.onScreen(title("Add")));
        assertThat(openMenus()).containsExactly("Add");
    }
}
