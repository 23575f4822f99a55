package dev.skewer.ui;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.Technique;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.SolidKind;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.ModelMesh;
import dev.skewer.model.material.Rgb;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.ViewportNode;
import dev.skewer.ui.viewport.paint.Fx;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;

/** Compares what is on the screen with what is picked. Lighting changes a colour's brightness, so objects differ by hue. */
final class PictureCheck {
    private static final int HUES = 24;
    private static final int GRID_STEP = 9;
    private static final int MARGIN = 3;
    private static final int SQUARE = 30;

    /** Facets lie at most 1.4% of the radius inside a sphere, so they leave 2.8% of its disc bare. */
    private static final double MAX_FACET_SHARE = 0.028;

    /** What is thinner than a pixel can pass between the rays that look for edges. In a jumble that is rare. */
    private static final int MAX_SLIVERS = 3;

    private final Driver driver;
    private final ViewState viewState;
    private final ViewportNode pane;

    PictureCheck(Driver driver) {
        this(driver, driver.viewState, driver.window.view());
    }

    PictureCheck(Driver driver, ViewState viewState, ViewportNode pane) {
        this.driver = driver;
        this.viewState = viewState;
        this.pane = pane;
        driver.run(() -> driver.window.display.grid.set(false));
    }

    /** Checks at the display scale that the system properties give, which a running JavaFX cannot change. */
    public static void main(String[] args) {
        int status = 1;
        try (Driver driver = new Driver(Path.of(args[0]), 1000, 600)) {
            assertThat(Driver.get(driver.stage::getOutputScaleX)).isEqualTo(Double.parseDouble(args[1]));
            driver.open(jumble(Vec3.ZERO, 60, 8));
            PictureCheck check = new PictureCheck(driver);
            check.verify();
            driver.run(() -> driver.window.display.technique.set(Technique.RAYS));
            check.verify();
            driver.run(() -> driver.window.display.technique.set(Technique.TRIANGLES));
            check.verifyLighting();
            check.verifyWheel();
            status = 0;
        } catch (RuntimeException | AssertionError failure) {
            System.out.println(failure);
        }
        System.exit(status);
    }

    /** A notch zooms by the same step at every display scale. */
    private void verifyWheel() {
        driver.open(Scene.of(Hierarchy.EMPTY));
        driver.look(v(0, 0, 10), Vec3.ZERO);
        driver.moveTo(driver.onScreen(Vec3.ZERO));
        driver.withRobot(robot -> robot.mouseWheel(-1));
        assertThat(viewState.camera.get().eye().z()).isCloseTo(8.5, within(1e-6));
    }

    /** Solids of every kind and a mesh, turned, mirrored and passing through each other, in a cube of {@code side}. */
    static Scene jumble(Vec3 center, int count, double side) {
        Random random = new Random(5);
        Form mesh = new Form.Model("ramp.obj", null, ModelMesh.plain(new Ramp(v(2, 1, 2)).triangles()));
        Hierarchy objects = Hierarchy.EMPTY;
        for (int index = 0; index < count; index++) {
            Supplier<Vec3> unit = () -> v(random.nextDouble(), random.nextDouble(), random.nextDouble());
            SolidKind kind = count > 1000 && index % 50 > 3
                    ? SolidKind.BOX
                    : List.of(SolidKind.values()).get(index % 4);
            Form form =
                    index % 53 == 7 ? mesh : kind.sized(unit.get().times(1.5).plus(Vec3.ONE.times(0.6)));
            Vec3 position = center.plus(unit.get().minus(Vec3.ONE.times(0.5)).times(side));
            objects = objects.add(
                    SceneObject.of("o" + index, form)
                            .withPlacement(new Placement.Trs(
                                    position, unit.get().times(360), v(index % 5 == 0 ? -1 : 1, 1, 1)))
                            .withColor(Fx.rgb(Color.hsb(360.0 * (index % HUES) / HUES, 1, 0.9))),
                    null);
        }
        return Scene.of(objects)
                .withCamera(Camera.lookingAt(center.plus(v(0.5, 0.6, 1.2).times(side)), center));
    }

    /** Checks a grid of pixels against the picker, and a few of them against the real pointer. */
    void verify() {
        driver.moveTo(driver.onScreen(driver.find(".status-bar")));
        Rasterising drawing =
                Driver.get(() -> new Rasterising(viewState.projection(), viewState.picker(viewState.state())));
        Map<Pixel, Optional<Rgb>> expected = Driver.get(this::pickedColors);
        long covered = expected.values().stream().flatMap(Optional::stream).count();
        List<Pixel> betweenFacets =
                expected.keySet().stream().filter(drawing::facetsDifferAt).toList();
        assertThat(betweenFacets)
                .as("pixels that facets leave bare, of %d", covered)
                .hasSizeLessThan((int) (MAX_FACET_SHARE * covered));
        betweenFacets.forEach(expected::remove);
        expected.keySet().removeIf(pixel -> !drawing.isPlain(pixel, 1));
        assertThat(expected.values().stream()
                        .flatMap(Optional::stream)
                        .distinct()
                        .count())
                .as("colours in view")
                .isGreaterThan(8);
        // The screen may be a frame or two behind, but must come to agree.
        List<Pixel> wrong = mismatches(expected);
        for (int attempt = 0; attempt < 10 && !areSlivers(wrong, drawing); attempt++) {
            driver.settle();
            wrong = mismatches(expected);
        }
        assertThat(areSlivers(wrong, drawing))
                .withFailMessage(
                        "of %d pixels, these are drawn in another colour than the one picked: %s",
                        expected.size(), wrong)
                .isTrue();

        List<Pixel> onObjects = expected.keySet().stream()
                .filter(pixel -> expected.get(pixel).isPresent())
                .toList();
        for (int index = 0; index < onObjects.size(); index += onObjects.size() / 7) {
            Pixel pixel = onObjects.get(index);
            driver.moveTo(Driver.get(() -> pane.localToScreen(pixel.x(), pixel.y())));
            Driver.await("the pointer is at " + pixel, () -> viewState
                    .hover
                    .get()
                    .filter(pick -> pick.pixel().distanceTo(pixel) < 2)
                    .isPresent());
            assertThat(Driver.get(() -> colorOf(viewState.hover.get().orElseThrow())))
                    .isEqualTo(expected.get(pixel));
        }
    }

    /** A white box has the brightness that the lights give each side: 0.46 all round, and 0.56 and 0.24 by their angles. */
    void verifyLighting() {
        driver.moveTo(driver.onScreen(driver.find(".status-bar")));
        driver.open(Scene.of(Layouts.flat(Layouts.cube("box", 0, 0, 0).withColor(Rgb.WHITE)))
                .withCamera(Camera.lookingAt(v(2, 2, 3), Vec3.ZERO)));
        Map<Vec3, Integer> expected = Map.of(Vec3.X, 153, Vec3.Y, 237, Vec3.Z, 195);
        PixelReader screen = driver.capture(pane).getPixelReader();
        double scale = Driver.get(driver.stage::getOutputScaleX);
        expected.forEach((side, grey) -> {
            Pixel at = Driver.get(() -> viewState.projection().project(side.times(0.5)));
            assertThat(screen.getArgb((int) (at.x() * scale), (int) (at.y() * scale)) & 0xff)
                    .as("the side towards %s", side)
                    .isBetween(grey - 2, grey + 2);
        });
    }

    /** For objects too small to check pixel by pixel: in each square of the view, they fill the share of it that is picked. */
    void verifyCoverage() {
        driver.moveTo(driver.onScreen(driver.find(".status-bar")));
        PixelReader screen = driver.capture(pane).getPixelReader();
        ScreenProjection projection = Driver.get(viewState::projection);
        ScenePicker picker = driver.state().picker();
        Color background = screen.getColor(2, (int) projection.viewport().height() / 2);
        Random random = new Random(3);
        int filled = 0;
        for (int top = 110; top + SQUARE < projection.viewport().height(); top += SQUARE) {
            for (int left = 0; left + SQUARE < projection.viewport().width(); left += SQUARE) {
                double picked = 0;
                double red = 0;
                for (int index = 0; index < SQUARE * SQUARE; index++) {
                    int x = left + index % SQUARE;
                    int y = top + index / SQUARE;
                    Ray ray = projection.ray(new Pixel(x + random.nextDouble(), y + random.nextDouble()));
                    picked += picker.nearest(ray).isPresent() ? 1 : 0;
                    red += screen.getColor(x, y).getRed() - background.getRed();
                }
                if (picked > 0.1 * SQUARE * SQUARE) {
                    filled++;
                    // The objects are red, and each side is lit to between a half and all of that.
                    assertThat(red / picked)
                            .as("drawn for picked at %d, %d", left, top)
                            .isBetween(0.25, 1.2);
                }
            }
        }
        assertThat(filled).as("squares with objects").isGreaterThan(10);
    }

    /** The colour picked at each pixel of a grid that is away from the controls over the view. */
    private Map<Pixel, Optional<Rgb>> pickedColors() {
        Viewport viewport = viewState.viewport.get();
        boolean hasSlider = driver.window.cutaway.cut.get() && !viewState.isPlan();
        Map<Pixel, Optional<Rgb>> colors = new LinkedHashMap<>();
        for (int y = 40; y < viewport.height() - MARGIN; y += GRID_STEP) {
            for (int x = MARGIN + 1; x < viewport.width() - (y < 110 || hasSlider ? 110 : MARGIN); x += GRID_STEP) {
                Pick pick = viewState.pick(new Pixel(x, y));
                colors.put(pick.pixel(), colorOf(pick));
            }
        }
        return colors;
    }

    private Optional<Rgb> colorOf(Pick pick) {
        return pick.nearest()
                .map(hit -> viewState.state().objects().get(hit.key()).object().colorOrNeutral());
    }

    private List<Pixel> mismatches(Map<Pixel, Optional<Rgb>> expected) {
        PixelReader screen = driver.capture(pane).getPixelReader();
        double scale = Driver.get(driver.stage::getOutputScaleX);
        return expected.keySet().stream()
                .filter(pixel -> {
                    Color drawn = screen.getColor((int) (pixel.x() * scale), (int) (pixel.y() * scale));
                    boolean isObject = drawn.getSaturation() > 0.5;
                    return expected.get(pixel)
                            .map(picked -> !isObject
                                    || Math.abs(Math.IEEEremainder(
                                                    drawn.getHue()
                                                            - Fx.color(picked).getHue(),
                                                    360))
                                            > 180.0 / HUES)
                            .orElse(isObject);
                })
                .toList();
    }

    private static boolean areSlivers(List<Pixel> wrong, Rasterising drawing) {
        return wrong.size() <= MAX_SLIVERS && wrong.stream().noneMatch(pixel -> drawing.isPlain(pixel, 1.0 / 8));
    }
}
