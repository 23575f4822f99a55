package dev.skewer.ui;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.catalogue.KitFolder;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.Settings;
import dev.skewer.formats.TexturedPanels;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.ModelMesh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class CatalogueInTheWindowTest {
    @TempDir
    Path home;

    @TempDir
    Path folder;

    private Driver driver;

    @BeforeEach
    void openWindow() {
        driver = new Driver(home);
        driver.open(Scene.EMPTY.withCamera(Camera.lookingAt(v(0, 26, 22), Vec3.ZERO)));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    /** Job F. */
    @Test
    void aStreetFromAKit() throws IOException {
        Path kit = Files.createDirectory(folder.resolve("kit"));
        Files.writeString(
                kit.resolve("house.gltf"), TexturedPanels.gltf(TexturedPanels.png(TexturedPanels.RED), "", 1, ""));
        Files.writeString(
                kit.resolve("shop.gltf"),
                TexturedPanels.gltf(TexturedPanels.png(TexturedPanels.BLUE), "", 1, "")
                        .replace("Old oak", "Blue paint"));
        Files.writeString(kit.resolve("road.obj"), "v 0 0 0\nv 1 0 0\nv 1 0 -1\nv 0 0 -1\nf 1 2 3 4\n");
        Files.writeString(kit.resolve("torn.glb"), "glTF");

        driver.chosenFiles.add(kit);
        driver.click(driver.find("#catalogue-tab"));
        driver.click(driver.find(".catalogue-bar .icon-button"));
        driver.click(driver.find("#folder-scale"));
        driver.type("2");
        Driver.await("the sizes follow", () -> ((Label) driver.stage.getScene().lookup("#folder-sizes"))
                .getText()
                .contains("house: 6.000 m wide"));
        driver.answer("Add");
        assertThat(driver.texts(".tile:broken .tile-name")).containsExactly("torn");
        driver.click(tile("torn"));
        assertThat(driver.answer("Close")).contains("torn.glb");

        Point2D house = driver.onScreen(tile("house"));
        driver.click(tile("road"));
        IntStream.range(0, 16).forEach(index -> clickGround(index % 8 * 2 - 7, index < 8 ? 0 : 2));
        assertThat(driver.onScreen(tile("house"))).as("the tiles stay in place").isEqualTo(house);
        driver.click(house);
        IntStream.range(0, 4).forEach(index -> clickGround(index * 6 - 9, -3));
        driver.run(() -> ((ListView<?>) driver.stage.getScene().lookup("#catalogue")).scrollTo(0));
        assertThat(driver.texts(".tile-count")).containsExactly("16", "4");
        List<Transform> houses = placesOf("house");

        choose(tile("house"), "Select All Instances");
        driver.click(driver.labelled(".catalogue .section-title", "In this scene"));
        choose(tile("shop"), "Replace Selection With This");
        assertThat(placesOf("shop")).isEqualTo(houses).hasSize(4);

        takeBySearch("steps");
        clickGround(-6, 7);
        takeBySearch("glass");
        clickGround(5, 7);
        assertThat(driver.state().committed().objects().instanceCounts())
                .containsAllEntriesOf(Map.of("road", 16L, "shop", 4L, "stairs", 1L, "glass-front", 1L));

        Path glb = folder.resolve("street.glb");
        driver.chosenFiles.add(glb);
        driver.press(KeyCode.CONTROL, KeyCode.E);
        Scene street = SceneFiles.open(glb, Progress.NONE).scene();
        assertNear(
                street.bounds().size(),
                driver.state().committed().scene().bounds().size(),
                1e-5);
        List<ModelMesh> meshes = street.objects().all().stream()
                .map(placed -> placed.object().form().mesh())
                .filter(Objects::nonNull)
                .toList();
        assertThat(meshes)
                .filteredOn(mesh -> mesh.materialOf(0).name().equals("Blue paint"))
                .hasSize(4)
                .allSatisfy(shop -> {
                    assertNear(shop.normal(0), v(0.6, 0, 0.8), 1e-6);
                    assertThat(shop.materialOf(0).finish().metallic()).isEqualTo(0.25);
                    assertThat(shop.materialOf(0).texture()).isNotNull();
                });
        assertThat(meshes).noneMatch(mesh -> mesh.materialOf(0).name().equals("Old oak"));
        assertThat(KitFolder.allIn(Settings.load()))
                .containsExactly(new KitFolder(kit, Optional.empty(), Optional.empty(), 2));
    }

    @Test
    void tilesAreDraggedOrTakenByKeyAndARacksNumbersAreEdited() {
        driver.look(v(7, 6, 14), v(0, 1.8, 0));
        // With no pause, so that Enter comes before the catalogue has been read.
        driver.hurry(() -> takeBySearch("person"));
        driver.settle();
        clickGround(3, 3);
        driver.press(KeyCode.F8);
        driver.press(KeyCode.BACK_SPACE);
        driver.click(driver.labelled(".catalogue .section-title", "In this scene"));
        driver.drag(driver.onScreen(tile("Forklift")), driver.onScreen(v(-2, 0, 3)));
        assertNear(placesOf("forklift").get(0).origin(), v(-2, 0, 3), 0.1);

        driver.press(KeyCode.F8);
        Stream.of(KeyCode.DOWN, KeyCode.RIGHT, KeyCode.LEFT).forEach(driver::press);
        assertThat(driver.texts(".tile:cursor .tile-name")).containsExactly("Pallet racking");
        driver.press(KeyCode.ENTER);
        clickGround(0, -1);
        driver.press(KeyCode.ESCAPE);

        driver.enter("levels", "4.5");
        assertThat(driver.texts(".field-problem")).containsExactly("Levels: It must be a whole number from 1 to 30");
        driver.press(KeyCode.ESCAPE);
        driver.enter("levels", "5");
        assertThat(driver.texts("#field-height")).containsExactly("5.59 m");
        driver.illustrate("catalogue");

        driver.click(driver.labelled(".catalogue .section-title", "In this scene"));
        driver.press(KeyCode.DELETE);
        choose(tile("Pallet racking"), "Remove Unused Component");
        assertThat(driver.state().committed().objects().components().find("pallet-racking"))
                .isEmpty();
        driver.press(KeyCode.F8);
        driver.press(KeyCode.DOWN);
        driver.press(KeyCode.SHIFT, KeyCode.F10);
        choose("Rename…");
        driver.type("Picker");
        driver.press(KeyCode.ENTER);
        assertThat(driver.state()
                        .committed()
                        .objects()
                        .components()
                        .get("person")
                        .name())
                .isEqualTo("Picker");
    }

    /** The topmost with that name. */
    private Node tile(String name) {
        return Driver.get(() -> driver.stage.getScene().getRoot().lookupAll(".tile-name").stream()
                .filter(label -> ((Label) label).getText().equals(name)
                        && Stream.iterate(label, Objects::nonNull, Node::getParent)
                                .allMatch(Node::isVisible))
                .min(Comparator.comparingDouble(
                        label -> label.localToScene(0, 0).getY()))
                .orElseThrow()
                .getParent());
    }

    private void choose(Node tile, String entry) {
        driver.moveTo(driver.onScreen(tile));
        driver.withRobot(robot -> robot.mouseClick(MouseButton.SECONDARY));
        choose(entry);
    }

    private void choose(String entry) {
        Driver.await("the menu opens", () -> Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance));
        driver.click(Driver.get(() -> Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .flatMap(menu -> menu.getScene().getRoot().lookupAll(".label").stream())
                .filter(label -> entry.equals(((Label) label).getText()))
                .findFirst()
                .orElseThrow()));
        Driver.await("the menu closes", () -> Window.getWindows().stream().noneMatch(ContextMenu.class::isInstance));
        driver.settle();
    }

    private void takeBySearch(String words) {
        driver.press(KeyCode.F8);
        driver.type(words);
        driver.press(KeyCode.ENTER);
    }

    private void clickGround(double x, double z) {
        Point2D point = driver.onScreen(v(x, 0, z));
        driver.withRobot(robot -> {
            robot.mouseMove(point);
            robot.mouseClick(MouseButton.PRIMARY);
        });
    }

    private List<Transform> placesOf(String component) {
        Hierarchy objects = driver.state().committed().objects();
        return objects.instancesOf(component).stream()
                .sorted()
                .map(id -> objects.get(id).worldFromLocal())
                .toList();
    }
}
