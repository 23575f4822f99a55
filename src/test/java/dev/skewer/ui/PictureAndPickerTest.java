package dev.skewer.ui;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.Edit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.Visibility;
import dev.skewer.editing.tools.Technique;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Lens;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Layouts;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.SectionLine;
import dev.skewer.model.material.Rgb;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.ui.viewport.ViewportNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SubScene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.Mesh;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is drawn under the cursor is what is picked. */
@NeedsWindow
class PictureAndPickerTest {
    @TempDir
    Path home;

    @Test
    void atAnyWindowSizeAndByEveryMethod() {
        try (Driver driver = new Driver(home)) {
            PictureCheck check = new PictureCheck(driver);
            driver.open(PictureCheck.jumble(Vec3.ZERO, 60, 8));
            List<Point2D> sizes = List.of(new Point2D(1280, 720), new Point2D(901, 757), new Point2D(1333, 601));
            for (int index = 0; index < sizes.size(); index++) {
                Point2D size = sizes.get(index);
                RayMethod method = List.of(RayMethod.values()).get(index);
                driver.run(() -> {
                    driver.window.inspection.rayMethod.set(method);
                    driver.stage.setWidth(size.getX());
                    driver.stage.setHeight(size.getY());
                });
                check.verify();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0, TRIANGLES", "5400000, TRIANGLES", "5400000, RAYS"})
    void inPerspectiveOrthographicAndCutByTheClipPlanes(double fromOrigin, Technique technique) {
        try (Driver driver = new Driver(home)) {
            driver.run(() -> driver.window.display.technique.set(technique));
            PictureCheck check = new PictureCheck(driver);
            Vec3 center = v(0.6, 0, 0.8).times(fromOrigin);
            driver.open(PictureCheck.jumble(center, 60, 8));
            check.verify();
            Vec3 eye = center.plus(v(3, 4, 9));
            for (Camera camera : List.of(
                    new Camera(eye, center, Vec3.Y, new Lens.Orthographic(9), 0.1, 10_000),
                    new Camera(center.plus(Vec3.Y), center, Vec3.Z, new Lens.Orthographic(8), -2, 3),
                    new Camera(eye, center, Vec3.Y, new Lens.Perspective(50), 8, 12))) {
                driver.run(() -> driver.viewState.camera.set(camera));
                check.verify();
            }
        }
    }

    @Test
    void theCheckFindsAPictureThatIsThreePixelsOff() {
        try (Driver driver = new Driver(home)) {
            PictureCheck check = new PictureCheck(driver);
            driver.open(PictureCheck.jumble(Vec3.ZERO, 60, 8));
            for (Point2D shift : List.of(new Point2D(3, 0), new Point2D(0, -3))) {
                driver.run(() -> driver.window.view().lookupAll("SubScene").forEach(picture -> {
                    picture.setTranslateX(shift.getX());
                    picture.setTranslateY(shift.getY());
                }));
                assertThatThrownBy(check::verify).hasMessageContaining("in another colour than the one picked");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0", "1.5", "2.0"})
    void atADisplayScale(String scale) throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Dprism.forceGPU=true",
                        "-Dglass.gtk.uiScale=" + scale,
                        "-Dglass.win.uiScale=" + scale,
                        "-cp",
                        System.getProperty("java.class.path"),
                        PictureCheck.class.getName(),
                        home.toString(),
                        scale)
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(child.waitFor()).as(output).isZero();
    }

    @Test
    void aBoxIsAsBrightInACrowdWhichIsCastAsAlone() {
        try (Driver driver = new Driver(home)) {
            SceneObject box = Layouts.turned(Layouts.cube("box", 0, 3, 0), v(25, 40, 10), v(2, 3, -2))
                    .withColor(new Rgb(0xe08040));
            List<List<Integer>> colors = new ArrayList<>();
            for (int others : List.of(0, 200)) {
                driver.run(
                        () -> driver.window.display.technique.set(others == 0 ? Technique.TRIANGLES : Technique.RAYS));
                driver.open(Scene.of(Layouts.flat(Stream.concat(
                                Stream.of(box),
                                IntStream.range(0, others)
                                        .mapToObj(index -> Layouts.cube("o" + index, 50 + index, 0, 0)))
                        .toArray(SceneObject[]::new))));
                List<Integer> found = new ArrayList<>();
                for (Vec3 eye : List.of(v(0, 3, 9), v(0, 12, 1), v(-9, 3, 0), v(0, 4, -9))) {
                    driver.look(eye, v(0, 3, 0));
                    Image picture = Driver.get(driver.window.view()::picture);
                    int argb = picture.getPixelReader()
                            .getArgb((int) picture.getWidth() / 2, (int) picture.getHeight() / 2);
                    found.addAll(List.of((argb >> 16) & 0xff, (argb >> 8) & 0xff, argb & 0xff));
                }
                colors.add(found);
            }
            assertThat(new HashSet<>(colors.get(0))).as("the faces differ").hasSizeGreaterThan(6);
            assertThat(colors.get(1)).zipSatisfy(colors.get(0), (crowded, alone) -> assertThat(crowded)
                    .isCloseTo(alone, within(1)));
        }
    }

    @Test
    void aHiddenPlanHasNoEdgesMadeForDistantBoxes() {
        try (Driver driver = new Driver(home)) {
            driver.look(v(0, 300, 300), Vec3.ZERO);
            driver.run(() -> driver.window
                    .editor()
                    .edit("Add", before -> before.with(Layouts.flat(Layouts.box("a", v(8, 8, 8), Vec3.ZERO)))));
            assertThat(Driver.get(() -> drawModesOfBoxes(driver))).containsExactly(DrawMode.FILL);
            driver.look(v(0, 20, 20), Vec3.ZERO);
            assertThat(Driver.get(() -> drawModesOfBoxes(driver)))
                    .containsExactlyInAnyOrder(DrawMode.FILL, DrawMode.LINE);
        }
    }

    /** A box has twelve triangles, and as many lines. */
    private static List<DrawMode> drawModesOfBoxes(Driver driver) {
        return driver.window.view().lookupAll("SubScene").stream()
                .flatMap(view -> ((SubScene) view).getRoot().lookupAll("MeshView").stream())
                .map(MeshView.class::cast)
                .filter(node -> node.getMesh() instanceof TriangleMesh mesh
                        && mesh.getFaces().size() == 12 * 6)
                .map(MeshView::getDrawMode)
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"TRIANGLES", "RAYS"})
    void inAFieldOfBoxesEachSmallerThanAPixel(Technique technique) {
        try (Driver driver = new Driver(home)) {
            driver.run(() -> driver.window.display.technique.set(technique));
            PictureCheck check = new PictureCheck(driver);
            driver.open(Scene.of(Layouts.flat(IntStream.range(0, 60_000)
                    .mapToObj(index -> Layouts.cube("o" + index, 2 * (index % 250), 0.5, 2 * Math.floorDiv(index, 250))
                            .withColor(new Rgb(0xff0000)))
                    .toArray(SceneObject[]::new))));
            check.verifyCoverage();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 5_400_000})
    void underACutAlsoWhileObjectsAreDraggedThroughIt(double fromOrigin) {
        try (Driver driver = new Driver(home)) {
            PictureCheck check = new PictureCheck(driver);
            Editor editor = driver.window.editor();
            Vec3 center = v(0.6, 0, 0.8).times(fromOrigin);
            driver.open(PictureCheck.jumble(center, 60, 6));
            driver.type("j");
            check.verify();

            driver.run(() -> {
                driver.window.cutaway.height.set(0.3);
                editor.select(Selection.of(
                        IntStream.range(0, 30).mapToObj(index -> "o" + index).toList()));
                editor.edit("Lift", Moves.by(v(0, 1, 0)));
                editor.select(Selection.NONE);
            });
            check.verify();

            driver.run(() -> {
                // The selection's outlines show through everything.
                driver.window.view().lookupAll("Canvas").forEach(marks -> marks.setVisible(false));
                editor.select(Selection.of(List.of("o7", "o9", "o10")));
            });
            for (Transform motion : List.of(
                    Transform.translation(v(0, -1.5, 0)),
                    Transform.rotation(Vec3.X, 70).about(center))) {
                driver.run(() -> editor.previewMotion(motion, Moves.by(motion)));
                check.verify();
            }
        }
    }

    @Test
    void beyondASectionsLine() {
        try (Driver driver = new Driver(home)) {
            PictureCheck check = new PictureCheck(driver);
            SectionLine line = new SectionLine(new PlanPoint(-9, 2), new PlanPoint(9, -1));
            driver.open(PictureCheck.jumble(Vec3.ZERO, 60, 6).withDrawings(List.of(Drawing.section("a", line))));
            driver.press(KeyCode.ALT, KeyCode.J);

            assertThat(Driver.get(driver.viewState.section::get)).hasValue(line);
            check.verify();
        }
    }

    @Test
    void inTwoViewsThatShareTheirMeshes() {
        try (Driver driver = new Driver(home)) {
            driver.open(PictureCheck.jumble(Vec3.ZERO, 60, 8));
            ViewState main = driver.viewState;
            ViewState plan = driver.window.views().plan();
            ViewportNode first = driver.window.view();
            ViewportNode second = driver.window.planView();
            driver.type("y");
            driver.run(() -> {
                driver.window.cutaway.cut.set(true);
                driver.window.cutaway.height.set(20.0);
            });
            driver.run(() -> {
                driver.window.editor().select(Selection.of(List.of("o1", "o7", "o20")));
                driver.window.editor().edit("Move", Moves.by(v(1, 0, 2)));
                driver.window.editor().select(Selection.NONE);
            });
            new PictureCheck(driver).verify();
            assertThat(Driver.get(plan.hover::get)).isEmpty();
            new PictureCheck(driver, plan, second).verify();
            assertThat(Driver.get(main.hover::get)).isEmpty();
            assertThat(meshesIn(second)).hasSizeGreaterThan(3).isEqualTo(meshesIn(first));

            driver.run(() -> plan.camera.set(Camera.lookingAt(v(0, 20, 0), v(50, 40, 0))));
            assertThat(meshesIn(second))
                    .as("culled in the view that looks away")
                    .isEmpty();
            assertThat(meshesIn(first)).isNotEmpty();
        }
    }

    /** The meshes of the faces and edges that a view draws. */
    private static Set<Mesh> meshesIn(ViewportNode pane) {
        return Driver.get(() -> pane.lookupAll("SubScene").stream()
                .flatMap(screen -> meshesUnder(((SubScene) screen).getRoot()))
                .collect(Collectors.toSet()));
    }

    private static Stream<Mesh> meshesUnder(Node node) {
        if (node instanceof Parent parent && node.isVisible()) {
            return parent.getChildrenUnmodifiable().stream().flatMap(PictureAndPickerTest::meshesUnder);
        }
        return node instanceof MeshView view && view.isVisible() ? Stream.of(view.getMesh()) : Stream.empty();
    }

    @Test
    void inACrowdThatIsCastAndNeverMeshedDuringADragAndAfterTheWheel() {
        try (Driver driver = new Driver(home)) {
            PictureCheck check = new PictureCheck(driver);
            Editor editor = driver.window.editor();
            driver.run(() -> driver.window.display.technique.set(Technique.RAYS));
            driver.open(
                    PictureCheck.jumble(Vec3.ZERO, 10_000, 55).withCamera(Camera.lookingAt(v(3, 5, 36), Vec3.ZERO)));
            assertThat(meshesIn(driver.window.view())).isEmpty();

            driver.moveTo(driver.onScreen(Vec3.ZERO));
            driver.withRobot(robot -> robot.mouseWheel(1));
            driver.run(() -> {
                // The selection's outlines show through everything.
                driver.window.view().lookupAll("Canvas").forEach(marks -> marks.setVisible(false));
                editor.select(Selection.of("o9"));
            });
            driver.run(() -> editor.previewMotion(Transform.translation(Vec3.X), Moves.by(Vec3.X)));
            check.verify();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TRIANGLES", "RAYS"})
    void inALargeSceneAfterEditsAndUndo(Technique technique) {
        try (Driver driver = new Driver(home)) {
            driver.run(() -> driver.window.display.technique.set(technique));
            PictureCheck check = new PictureCheck(driver);
            Editor editor = driver.window.editor();
            driver.open(
                    PictureCheck.jumble(Vec3.ZERO, 20_000, 70).withCamera(Camera.lookingAt(v(3, 5, 44), Vec3.ZERO)));
            Random random = new Random(11);
            for (Edit edit : List.of(
                    Moves.by(v(1, 0, 2)),
                    Grouping.delete(),
                    Visibility.hide(),
                    Creation.duplicate(Vec3.Y),
                    Grouping.group().then(Moves.by(Vec3.X)))) {
                driver.run(() -> {
                    editor.select(Selection.of(random.ints(1500, 0, 20_000)
                            .mapToObj(index -> "o" + index)
                            .toList()));
                    editor.edit("Edit", edit);
                });
            }
            driver.run(() -> {
                editor.undo();
                editor.select(Selection.NONE);
            });
            check.verify();
        }
    }
}
