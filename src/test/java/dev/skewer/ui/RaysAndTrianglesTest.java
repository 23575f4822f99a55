package dev.skewer.ui;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.Selecting;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.Technique;
import dev.skewer.formats.Drawings;
import dev.skewer.formats.SceneFiles;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.Role;
import dev.skewer.model.SceneObject;
import dev.skewer.model.Sensors;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.sensor.Optics;
import dev.skewer.ui.viewport.ViewportNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A view that is cast looks as one that is drawn from triangles does. */
@NeedsWindow
class RaysAndTrianglesTest {
    /** Pictures are compared in squares of this side, since their lines may lie a pixel apart. */
    private static final int SQUARE = 6;

    /** Out of 255. A square that is off by more has another face or another line in it. */
    private static final int NOTICED = 20;

    private static final double MAX_NOTICED_SHARE = 0.02;
    private static final double MAX_MEAN_DIFFERENCE = 2;

    @TempDir
    Path home;

    private Driver driver;
    private Editor editor;
    private Display display;

    @BeforeEach
    void openWindow() {
        driver = new Driver(home, 1100, 700);
        editor = driver.window.editor();
        display = driver.window.display;
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    @Test
    void everySolidSelectedDraggedCutAndAsAWireframe() {
        driver.open(PictureCheck.jumble(v(3e6, 0, 4e6), 60, 8));
        assertAlike("plain");

        driver.run(() -> display.technique.set(Technique.RAYS));
        driver.run(() -> display.draftInMotion.set(false));
        Point2D grip = driver.onScreen(
                driver.state().objects().get("o2").worldFromLocal().origin());
        driver.click(grip);
        assertThat(driver.state().selection().ids()).hasSize(1);
        driver.type("w");
        driver.withRobot(robot -> robot.mousePress(MouseButton.PRIMARY));
        driver.moveTo(grip.add(30, 10));
        driver.moveTo(grip.add(90, 20));
        assertThat(driver.state().moving()).isTrue();
        assertAlike("dragged");
        driver.withRobot(robot -> robot.mouseRelease(MouseButton.PRIMARY));

        driver.type("j5");
        assertAlike("cut, and orthographic");
        driver.type("z");
        assertAlike("wireframe");
    }

    @Test
    void aHouseWithGlassStoreysFadedWallsAndAPlan() throws IOException {
        driver.open(sample("house"));
        assertAlike("house");
        driver.run(() -> driver.window.cutaway.fadeWalls.set(true));
        assertAlike("faded");
        driver.run(() -> {
            driver.window.cutaway.fadeWalls.set(false);
            display.lightTheme.set(true);
            editor.select(Selection.of("sofa/base"));
        });
        assertAlike("inside a whole");
        driver.run(() -> editor.choose(Selecting.goInside(null)));
        driver.type("y");
        assertAlike("plan", driver.window.planView());
    }

    @Test
    void zonesAndManySelectedObjects() throws IOException {
        driver.open(sample("warehouse"));
        assertAlike("warehouse");
        driver.open(PictureCheck.jumble(Vec3.ZERO, 200, 9));
        driver.press(KeyCode.CONTROL, KeyCode.A);
        assertAlike("all selected");
    }

    @Test
    void aGridADrawingAndAMapAmongTheObjects() throws IOException {
        Camera down = new Camera(v(5, 6, -4), v(5, 0, -4), Vec3.Z.negated(), Camera.DEFAULT_LENS, 0.1, 100);
        driver.open(Scene.of(Layouts.flat(
                Layouts.box("floor", v(8, 0.2, 6), v(5, -0.1, -4)),
                Layouts.box("pit", v(2, 4, 2), v(11, -1.5, -4)),
                Layouts.box("crate", v(1, 1, 3), v(3, 0.5, -4)).withColor(new Rgb(0xc04020)),
                Layouts.box("pillar", v(1, 3, 1), v(7, 1.5, -4)).withColor(new Rgb(0x2040c0)),
                Sensors.objectOf(
                        "dome", down, 1, new Optics(new Optics.Resolution(998, 998), new Optics.Horizontal(90))))));
        Path drawing = Drawings.dxf(
                home.resolve("room.dxf"),
                List.of(new double[] {0, 0, 12000, 0, 12000, 8000, 0, 8000, 0, 0}, new double[] {0, 4000, 12000, 4000
                }));
        driver.run(() -> driver.window.imports.drop(List.of(drawing)));
        driver.answer("Import");
        driver.look(v(9, 8, 7), v(6, 0, -4));
        driver.run(() -> editor.select(Selection.NONE));
        driver.run(driver.window.view()::requestFocus);
        driver.press(KeyCode.DIGIT9);
        assertThat(Driver.get(driver.window.toolbox.map.picture::get)).isPresent();
        assertAlike("overlays");
    }

    @Test
    void theComparisonFindsMissingGlass() {
        SceneObject pane = Layouts.box("pane", v(4, 3, 0.1), Vec3.ZERO).withRole(Role.GLASS);
        driver.open(Scene.of(Layouts.flat(pane)).withCamera(Camera.lookingAt(v(0, 2, 12), Vec3.ZERO)));
        Image with = pictureBy(Technique.RAYS, driver.window.view());
        driver.run(() -> editor.edit("Remove", before -> before.with(Hierarchy.EMPTY)));

        assertThat(noticedShare(differences(with, pictureBy(Technique.RAYS, driver.window.view()))))
                .isGreaterThan(MAX_NOTICED_SHARE);
    }

    private static Scene sample(String name) throws IOException {
        return SceneFiles.open(Path.of("sample-scenes", name + ".skewer.json"), Progress.NONE)
                .scene();
    }

    private void assertAlike(String what) {
        assertAlike(what, driver.window.view());
    }

    private void assertAlike(String what, ViewportNode view) {
        double[] differences = differences(pictureBy(Technique.RAYS, view), pictureBy(Technique.TRIANGLES, view));
        assertThat(noticedShare(differences))
                .as("%s: the share that differs", what)
                .isLessThan(MAX_NOTICED_SHARE);
        assertThat(DoubleStream.of(differences).average().orElseThrow())
                .as("%s: the mean difference", what)
                .isLessThan(MAX_MEAN_DIFFERENCE);
    }

    private Image pictureBy(Technique technique, ViewportNode view) {
        driver.run(() -> display.technique.set(technique));
        return Driver.get(view::picture);
    }

    private static double noticedShare(double[] differences) {
        return (double) DoubleStream.of(differences)
                        .filter(difference -> difference > NOTICED)
                        .count()
                / differences.length;
    }

    /** For each square, the most by which the mean of a channel differs. */
    private static double[] differences(Image one, Image other) {
        int columns = (int) one.getWidth() / SQUARE;
        return IntStream.range(0, columns * ((int) one.getHeight() / SQUARE))
                .mapToDouble(square -> IntStream.of(0, 8, 16)
                        .mapToDouble(shift -> Math.abs(mean(one, square % columns, square / columns, shift)
                                - mean(other, square % columns, square / columns, shift)))
                        .max()
                        .orElseThrow())
                .toArray();
    }

    private static double mean(Image picture, int column, int row, int shift) {
        return IntStream.range(0, SQUARE * SQUARE)
                .map(pixel -> picture.getPixelReader()
                        .getArgb(SQUARE * column + pixel % SQUARE, SQUARE * row + pixel / SQUARE))
                .map(argb -> (argb >> shift) & 0xff)
                .average()
                .orElseThrow();
    }
}
