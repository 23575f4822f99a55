package dev.skewer.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.tools.ToolKind;
import dev.skewer.formats.Drawings;
import dev.skewer.formats.SceneText;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.underlay.Underlay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class UnderlayInTheWindowTest {
    private static final List<double[]> ROOM =
            List.of(new double[] {0, 0, 12000, 0, 12000, 8000, 0, 8000, 0, 0}, new double[] {0, 4000, 12000, 4000});

    @TempDir
    Path folder;

    private Driver driver;

    @BeforeEach
    void openWindow() {
        driver = new Driver(folder.resolve("home"));
        driver.run(() -> driver.window.display.grid.set(false));
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    private Underlay underlay() {
        return driver.state().scene().underlays().get(0);
    }

    /** Waits until a line, of a few pixels at most, does or does not run across the view at the point. */
    private void awaitLine(Vec3 point, boolean wanted) {
        driver.moveTo(driver.onScreen(driver.find(".status-bar")));
        for (int attempt = 0; attempt < 10 && showsLine(point) != wanted; attempt++) {
            driver.settle();
        }
        assertThat(showsLine(point)).as("a line at " + point).isEqualTo(wanted);
    }

    private boolean showsLine(Vec3 point) {
        Driver.await("the view is drawn", driver.window.view()::isUpToDate);
        PixelReader screen = driver.capture(driver.window.view()).getPixelReader();
        Pixel at = Driver.get(() -> driver.viewState.projection().project(point));
        IntToDoubleFunction brightness =
                down -> screen.getColor((int) at.x(), (int) at.y() + down).getBrightness();
        double beside = brightness.applyAsDouble(5);
        return Math.abs(brightness.applyAsDouble(-5) - beside) < 0.05
                && IntStream.rangeClosed(-1, 1)
                        .anyMatch(down -> Math.abs(brightness.applyAsDouble(down) - beside) > 0.2);
    }

    @Test
    void aDxfIsImportedListedDrawnSharplyAndHiddenOnlyByWhatIsInFront() throws IOException {
        driver.open(SceneText.read(
                        "{format: 'skewer-scene', version: 1, objects: [{id: 'floor', size: [3, 0.2, 4], position: [6, -0.1, -4]}, {id: 'crate', size: [2, 0.3, 4], position: [10, 0.15, -4]}]}")
                .scene());
        Path file = Drawings.dxf(folder.resolve("room.dxf"), ROOM);
        driver.run(() -> driver.window.imports.drop(List.of(file)));
        assertThat(driver.texts("#underlay-size")).containsExactly("12.000 m × 8.000 m");
        driver.answer("Import");
        assertThat(Driver.get(() -> driver.viewState.camera.get().forward().y()))
                .isCloseTo(-1, within(1e-9));
        driver.run(() -> driver.window.toolbox.tool.set(ToolKind.DOOR));
        awaitLine(new Vec3(10, 0, -4), true);
        driver.run(() -> driver.window.toolbox.tool.set(ToolKind.SELECT));

        Vec3 bare = new Vec3(2, 0, -4);
        for (boolean light : List.of(false, true)) {
            driver.run(() -> driver.window.display.lightTheme.set(light));
            awaitLine(bare, true);
            awaitLine(new Vec3(6, 0, -4), true);
            awaitLine(new Vec3(10, 0, -4), false);
            driver.run(() -> driver.viewState.camera.set(Camera.lookingAt(new Vec3(6, 8, 6), new Vec3(6, 0, -4))));
        }
        driver.look(new Vec3(2, 0.2, -3.8), bare);
        awaitLine(bare, true);
        assertThat(Driver.get(() -> driver.viewState.pickAtCursor().hits())).isEmpty();

        Node layer = driver.labelled("#underlays .label", "WALLS");
        driver.click(Driver.get(() -> layer.getParent().lookup(".eye")));
        awaitLine(bare, false);
        driver.click(driver.labelled("#underlays .label", "room"));
        driver.enter("height", "3");
        assertThat(underlay().elevation()).isEqualTo(3);
        driver.press(KeyCode.DELETE);
        assertThat(driver.state().scene().underlays()).isEmpty();
        for (int step = 0; step < 3; step++) {
            driver.press(KeyCode.CONTROL, KeyCode.Z);
        }
        awaitLine(bare, true);
    }

    @Test
    void anotherFileIsTypedInTheUnderlaysPlace() throws IOException {
        Path room = Drawings.dxf(folder.resolve("room.dxf"), ROOM);
        Drawings.dxf(folder.resolve("shed.dxf"), List.of(new double[] {0, 0, 3000, 0, 3000, 2000}));
        driver.run(() -> driver.window.imports.drop(List.of(room)));
        driver.answer("Import");
        driver.click(driver.labelled("#underlays .label", "room"));

        driver.enter("file", "shed.dxf");
        assertThat(underlay().extents().getWidth()).isEqualTo(3000);

        driver.enter("file", "missing.dxf");
        assertThat(underlay().file().source()).endsWith("shed.dxf");
        assertThat(Driver.get(driver.window.editor().draft().problem::get)).startsWith("File: ");
    }

    @Test
    void aDashedLineShowsItsGaps() throws IOException {
        Path file = Files.writeString(
                folder.resolve("axis.dxf"),
                Drawings.text(Drawings.section("TABLES", "0 LTYPE 2 Dashed 49 4 49 -2")
                        + Drawings.section(
                                "ENTITIES", "0 LINE 6 DASHED 10 0 20 4.3 11 16 21 4.3 0 LINE 10 0 20 1 11 0 21 8")));
        driver.run(() -> driver.window.documents.open(file));
        driver.answer("Open");
        driver.run(() -> driver.viewState.camera.set(Camera.lookingAt(new Vec3(8, 14, 6), new Vec3(8, 0, -4))));
        awaitLine(new Vec3(3.6, 0, -4.3), true);
        awaitLine(new Vec3(4.5, 0, -4.3), false);
        awaitLine(new Vec3(6.4, 0, -4.3), true);
    }

    @Test
    void aTiffsCardAsksForThePageAndItsScale() throws IOException {
        Path file = Drawings.tiff(
                folder.resolve("set.tif"),
                new Drawings.TiffPage(300, 100, 1, 72, 72, false),
                new Drawings.TiffPage(400, 200, 6, 100, 100, false));
        driver.run(() -> driver.window.documents.open(file));
        assertThat(driver.texts("#underlay-size")).containsExactly("30.000 m × 10.000 m");
        ChoiceBox<?> page =
                (ChoiceBox<?>) Driver.get(() -> driver.window.view().getScene().lookup("#underlay-page"));
        driver.run(() -> page.getSelectionModel().select(1));
        assertThat(driver.texts("#underlay-size")).containsExactly("5.080 m × 10.160 m");
        driver.answer("Open");
        assertThat(underlay().file().page()).isEqualTo(2);
        assertThat(underlay().bounds().size().z()).isCloseTo(10.16, within(1e-9));
    }

    @Test
    void aSlantedScanIsScaledAndStraightenedByTwoClicks() throws IOException {
        Drawings.Scanned scan = Drawings.scan(folder.resolve("room.png"), ROOM, 2);
        driver.run(() -> driver.window.documents.open(scan.file()));
        driver.answer("Open");
        driver.moveTo(driver.onScreen(scan.inWorld(underlay(), 0, 0)));
        driver.type("i");
        driver.click(driver.onScreen(scan.inWorld(underlay(), 0, 0)));
        driver.click(driver.onScreen(scan.inWorld(underlay(), 12000, 0)));
        driver.press(KeyCode.TAB);
        driver.type("12");
        driver.press(KeyCode.ENTER);
        assertThat(underlay().placement().rotation()).isCloseTo(-2, within(0.3));
        assertThat(underlay().placement().scale()).isCloseTo(0.02, within(0.0002));
        awaitLine(scan.inWorld(underlay(), 3000, 4000), true);
        awaitLine(scan.inWorld(underlay(), 3000, 6000), false);
    }

    @Test
    void aDrawingInMapCoordinatesIsBroughtToTheOriginAndHomeFramesIt() throws IOException {
        Path file = Drawings.dxf(
                folder.resolve("site.dxf"), List.of(new double[] {5e8, 5.4e9, 5e8 + 40_000, 5.4e9 + 30_000}));
        driver.run(() -> driver.window.documents.openAsItIs(file, ReadOptions.NONE));
        driver.answer("Open");
        driver.look(new Vec3(500, 5, 500), new Vec3(510, 0, 510));
        driver.command("Frame All");
        assertThat(Driver.get(() -> driver.viewState.camera.get().target()).distanceTo(new Vec3(20, 0, -15)))
                .isLessThan(1e-6);
    }
}
