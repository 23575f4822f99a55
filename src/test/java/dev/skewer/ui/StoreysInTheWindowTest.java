package dev.skewer.ui;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.marks.Mark;
import dev.skewer.formats.SceneFiles;
import dev.skewer.geometry.Pixel;
import dev.skewer.model.Placed;
import dev.skewer.model.building.StairSpec;
import dev.skewer.query.rooms.Rooms;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class StoreysInTheWindowTest {
    private Driver driver;

    @BeforeEach
    void openTheHouse(@TempDir Path home) {
        driver = new Driver(home);
        driver.open(SceneFiles.open(Path.of("sample-scenes/house.skewer.json"), Progress.NONE)
                .scene());
        driver.moveTo(driver.onScreen(new Pixel(5, 300)));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    private List<String> labels() {
        return Driver.get(() -> driver.window.views().main().answerMarks.get().stream()
                .filter(Mark.Text.class::isInstance)
                .map(mark -> ((Mark.Text) mark).text())
                .toList());
    }

    private boolean showsTiles(Point2D at) {
        Color color = new Robot().getPixelColor(at);
        return color.getSaturation() > 0.35 && color.getHue() < 25;
    }

    @Test
    void whatIsAboveTheCurrentStoreyIsNeitherDrawnNorPicked() {
        driver.look(v(5, 25, -4), v(5, 0, -4.2));
        Point2D livingRoom = driver.onScreen(v(5, 0, -1.2));
        driver.click(livingRoom);
        assertThat(driver.state().active().orElseThrow().name()).startsWith("Floor");
        assertThat(driver.state().active().orElseThrow().parent()).isEqualTo("ground-floor");
        assertThat(labels()).anyMatch(text -> text.startsWith("Kitchen")).noneMatch(text -> text.startsWith("Bedroom"));
        Driver.await("no roof shows", () -> !showsTiles(livingRoom));

        driver.click(driver.labelled(".storey-bar .button", "First floor"));
        Driver.await("the roof shows", () -> showsTiles(livingRoom));
        driver.click(livingRoom);
        assertThat(driver.state().selection().ids()).containsExactly("roof-1");

        driver.type("j");
        assertThat(labels()).anyMatch(text -> text.startsWith("Bedroom")).noneMatch(text -> text.startsWith("Kitchen"));
        driver.press(KeyCode.ALT, KeyCode.DOWN);
        assertThat(driver.texts(".view-caption")).containsExactly("Perspective · Cut at 1.2 m · Up to Ground floor");
    }

    @Test
    void aStairFromTheCatalogueHasItsPictureAndRisesToTheNextStorey() {
        driver.look(v(5, 25, -4), v(5, 0, -4.2));
        driver.press(KeyCode.F8);
        driver.type("u stair");
        Node tile = driver.labelled(".tile-name", "U stair").getParent();
        Driver.await(
                "it has its picture",
                () -> tile.lookup("ImageView") instanceof ImageView view && view.getImage() != null);
        driver.press(KeyCode.ENTER);
        driver.click(driver.onScreen(v(4.5, 0, -1.9)));

        Placed stair = driver.state().committed().selected().get(0);
        assertThat(stair.form().asStair().orElseThrow().turn()).isEqualTo(StairSpec.Turn.U_LEFT);
        assertThat(stair.parent()).isEqualTo("ground-floor");
    }

    @Test
    void aDraggedWallTakesBothStoreysAndTheRoofAlongAndAStoreysHeightIsTyped() {
        driver.look(v(5, 25, -4), v(5, 0, -4.2));
        double eaves = driver.state().objects().get("roof-1").bounds().min().z();
        driver.click(driver.onScreen(v(2, 3, -8.6)));

        driver.drag(driver.onScreen(v(5, 3, -8.5)), driver.onScreen(v(5, 3, -9.25)), KeyCode.CONTROL, KeyCode.SHIFT);

        assertThat(driver.state().history().done()).hasSize(1);
        assertThat(driver.state().objects().get("roof-1").bounds().min().z()).isCloseTo(eaves - 0.75, within(1e-5));
        assertThat(Rooms.of(driver.state().scene(), driver.state().picker()))
                .hasSize(9)
                .allMatch(room -> room.area().isPresent());

        driver.click(driver.labelled(".storey-bar .button", "Ground floor"));
        driver.enter("height", "3.4");
        assertThat(driver.state().scene().storeys().all().get(1).elevation()).isEqualTo(3.4);
    }
}
