package dev.skewer.ui;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.tools.ViewState;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.ViewportNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.image.PixelReader;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares the view with the ground grid and without it. */
@NeedsWindow
class GridInTheWindowTest {
    /** Both floors have their top at y = 0, and the axes run over them. */
    private static final String FLOORS = """
    {format: 'skewer-scene', version: 2, objects: [
      {id: 'slab', shape: 'slab', outline: [[-9, -6], [1, -6], [1, 6], [-9, 6]], height: 0.2, position: [0, -0.2, 0]},
      {id: 'box', size: [8, 0.01, 12], position: [5, -0.005, 0]}]}""";

    private static final int MARGIN = 3;

    @TempDir
    Path folder;

    /** How many pixels the grid changes, in a region and outside it. */
    private record Changed(int inside, int outside) {}

    @Test
    void aFloorHidesItFromAboveAndAtASlantInEveryKindOfView() throws IOException {
        try (Driver driver = new Driver(folder)) {
            driver.open(SceneText.read(FLOORS).scene());
            for (Vec3 eye : List.of(v(0, 30, 0.01), v(12, 14, 20), v(3, 1.6, 14))) {
                for (Lens lens : List.of(Camera.DEFAULT_LENS, new Lens.Orthographic(20))) {
                    driver.run(() -> driver.viewState.camera.set(new Camera(eye, Vec3.ZERO, Vec3.Y, lens, 0.1, 1000)));
                    assertHidden(changed(driver, driver.viewState, driver.window.view()), eye + " " + lens);
                }
            }
            driver.type("y");
            assertHidden(changed(driver, driver.window.views().plan(), driver.window.planView()), "the plan");
        }
    }

    @Test
    void itShowsThroughAScan() throws IOException {
        BufferedImage paper = new BufferedImage(90, 60, BufferedImage.TYPE_INT_RGB);
        paper.createGraphics().fillRect(0, 0, 90, 60);
        ImageIO.write(paper, "png", folder.resolve("scan.png").toFile());
        Path file = Files.writeString(folder.resolve("s.json"), """
    {format: 'skewer-scene', version: 2, camera: {eye: [12, 14, 20], target: [0, 0, 0]},
     underlays: [{id: 'scan', source: 'scan.png', position: [-9, 0, 6], scale: 0.2, opacity: 0.7}]}""");
        try (Driver driver = new Driver(folder.resolve("home"))) {
            driver.run(() -> driver.window.documents.open(file));

            assertThat(changed(driver, driver.viewState, driver.window.view()).inside())
                    .isGreaterThan(500);
        }
    }

    private static void assertHidden(Changed changed, String view) {
        // The grid widens the range of depths, which can change a pixel of an edge. One line of it would be hundreds.
        assertThat(changed.inside()).as("on the floor, in %s", view).isLessThan(10);
        assertThat(changed.outside()).as("round the floor, in %s", view).isGreaterThan(200);
    }

    private static Changed changed(Driver driver, ViewState view, ViewportNode pane) {
        driver.moveTo(driver.onScreen(driver.find(".status-bar")));
        PixelReader without = capture(driver, pane, false);
        PixelReader with = capture(driver, pane, true);
        ScreenProjection projection = Driver.get(view::projection);
        int inside = 0;
        int outside = 0;
        for (int y = 0; y < projection.viewport().height() - 1; y++) {
            for (int x = 0; x < projection.viewport().width() - 1; x++) {
                if (Math.abs(with.getColor(x, y).getBrightness()
                                - without.getColor(x, y).getBrightness())
                        > 0.012) {
                    boolean onFloor = isOnFloor(projection, x - MARGIN, y - MARGIN)
                            && isOnFloor(projection, x + MARGIN, y - MARGIN)
                            && isOnFloor(projection, x - MARGIN, y + MARGIN)
                            && isOnFloor(projection, x + MARGIN, y + MARGIN);
                    inside += onFloor ? 1 : 0;
                    outside += onFloor ? 0 : 1;
                }
            }
        }
        return new Changed(inside, outside);
    }

    private static boolean isOnFloor(ScreenProjection projection, int x, int y) {
        Ray ray = projection.ray(new Pixel(x, y));
        Vec3 point = ray.at(-ray.origin().y() / ray.direction().y());
        return Math.abs(point.x()) < 9 && Math.abs(point.z()) < 6;
    }

    private static PixelReader capture(Driver driver, ViewportNode pane, boolean grid) {
        driver.run(() -> driver.window.display.grid.set(grid));
        Driver.await("the view is drawn", pane::isUpToDate);
        // The screen may be a frame or two behind.
        driver.settle();
        return driver.capture(pane).getPixelReader();
    }
}
