package dev.skewer.ui;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.Moves;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Component;
import dev.skewer.model.Components;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Instances on the screen: what is drawn is what is picked, and a whole stands out while the user is inside it. */
@NeedsWindow
class InstancePictureTest {
    @TempDir
    Path home;

    @Test
    void turnedMirroredShearedAndNestedFarFromTheOriginThroughEditsAndACut() {
        try (Driver driver = new Driver(home, 1100, 650)) {
            PictureCheck check = new PictureCheck(driver);
            Editor editor = driver.window.editor();
            Vec3 center = v(3_000_000, 0, 4_000_000);
            driver.open(kits(center));
            check.verify();

            driver.run(() -> {
                editor.select(Selection.of(List.of("a/o1", "a/o2", "a/o7")));
                editor.edit("Move", Moves.by(v(0.5, 1, 0)));
                editor.choose(snapshot -> snapshot.with(Selection.NONE).within(null));
                driver.window.cutaway.height.set(0.4);
                driver.window.cutaway.cut.set(true);
            });
            check.verify();

            driver.run(() -> {
                // The selection's outlines show through everything.
                driver.window.view().lookupAll("Canvas").forEach(marks -> marks.setVisible(false));
                editor.select(Selection.of("mirrored"));
            });
            Transform motion = Transform.translation(v(0.5, -0.8, 0));
            driver.run(() -> editor.previewMotion(motion, Moves.by(motion)));
            check.verify();
        }
    }

    @Test
    void insideAnInstanceTheRestIsDimmedInEitherThemeAndFollowsADrag() {
        try (Driver driver = new Driver(home, 1100, 650)) {
            Editor editor = driver.window.editor();
            Hierarchy parts = Layouts.flat(
                    Layouts.cube("red", 0, 0, 0).withColor(new Rgb(0xff0000)),
                    Layouts.cube("green", 0, 1.5, 0).withColor(new Rgb(0x00ff00)));
            driver.open(Scene.of(Layouts.flat(instance("a", "kit", v(-2, 0, 0)), instance("b", "kit", v(2, 0, 0)))
                            .withComponents(Components.of(List.of(Component.of("kit", "Kit", parts)))))
                    .withCamera(Camera.lookingAt(v(0, 1, 9), v(0, 1, 0))));
            Color plain = colorAt(driver, v(2, 0.2, 0.5));

            for (boolean light : List.of(false, true)) {
                driver.run(() -> {
                    driver.window.display.lightTheme.set(light);
                    editor.select(Selection.of("a/green"));
                });
                Color dimmed = colorAt(driver, v(2, 0.2, 0.5));

                assertThat(colorAt(driver, v(-2, 0.2, 0.5))).isEqualTo(plain);
                assertThat(dimmed.getRed() - dimmed.getGreen()).isBetween(0.2, 0.5 * plain.getRed());
                assertThat(dimmed.getGreen() > 0.4).as("paler, and not darker").isEqualTo(light);
            }

            Transform up = Transform.translation(v(0, 1.2, 0));
            driver.run(() -> editor.previewMotion(up, Moves.by(up)));
            Color followed = colorAt(driver, v(2, 2.7, 0.5));
            assertThat(followed.getGreen() - followed.getRed()).isGreaterThan(0.2);

            driver.run(editor::endPreview);
            driver.run(() ->
                    editor.choose(snapshot -> snapshot.with(Selection.NONE).within(null)));
            assertThat(colorAt(driver, v(2, 0.2, 0.5))).isEqualTo(plain);
        }
    }

    @Test
    void aWallInAComponentFadesInEachInstanceThatHidesTheTarget() {
        try (Driver driver = new Driver(home, 1100, 650)) {
            Hierarchy parts =
                    Layouts.flat(Layouts.box("wall", v(4, 3, 0.2), v(0, 1.5, 0)).withColor(new Rgb(0xff0000)));
            driver.open(
                    Scene.of(Layouts.flat(instance("near", "kit", v(-2.5, 0, 2)), instance("far", "kit", v(2.5, 0, -2)))
                                    .withComponents(Components.of(List.of(Component.of("kit", "Kit", parts)))))
                            .withCamera(Camera.lookingAt(v(0, 2, 12), v(0, 1, 0))));
            driver.run(() -> driver.window.cutaway.fadeWalls.set(true));

            assertThat(colorAt(driver, v(-2.5, 1.5, 2.1)).getSaturation()).isLessThan(0.5);
            assertThat(colorAt(driver, v(2.5, 1.5, -1.9)).getSaturation()).isGreaterThan(0.9);
        }
    }

    private static Color colorAt(Driver driver, Vec3 point) {
        driver.moveTo(driver.onScreen(driver.find(".status-bar")));
        Driver.await("the view is drawn", driver.window.view()::isUpToDate);
        return Driver.get(() -> {
            Pixel at = driver.viewState.projection().project(point);
            Image picture = driver.window.view().picture();
            double scale = driver.stage.getOutputScaleX();
            return picture.getPixelReader().getColor((int) (scale * at.x()), (int) (scale * at.y()));
        });
    }

    private static Scene kits(Vec3 center) {
        Component kit = Component.of(
                "kit", "Kit", PictureCheck.jumble(Vec3.ZERO, 16, 2.5).objects());
        Component pair = Component.of(
                "pair",
                "Pair",
                Layouts.flat(
                        instance("left", "kit", v(-2.2, 0, 0)),
                        Layouts.turned(instance("right", "kit", v(2.2, 0, 0)), v(30, 0, 70), Vec3.ONE)));
        Transform shear = Transform.ofColumns(Vec3.X, v(0.6, 1, 0), v(0, 0.2, 1.2), center.plus(v(4, 0, 2)));
        return Scene.of(Layouts.flat(
                                instance("a", "kit", center.plus(v(-4, 0, 2))),
                                Layouts.turned(
                                        instance("mirrored", "kit", center.plus(v(0, 0, 2))), v(0, 40, 0), v(-1, 1, 1)),
                                instance("sheared", "kit", center).withPlacement(Placement.of(shear)),
                                Layouts.turned(
                                        instance("pair", "pair", center.plus(v(0, 0, -3))), v(0, 180, 0), Vec3.ONE))
                        .withComponents(Components.of(List.of(kit, pair))))
                .withCamera(Camera.lookingAt(center.plus(v(1, 9, 10)), center));
    }

    private static SceneObject instance(String id, String of, Vec3 position) {
        return Layouts.cube(id, position.x(), position.y(), position.z()).withForm(new Form.Instance(of));
    }
}
