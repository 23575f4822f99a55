package dev.skewer.ui;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.ViewState;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Ramp;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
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
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.contours.ScreenProjection;
import dev.skewer.ui.viewport.ViewportNode;
import dev.skewer.ui.viewport.paint.Fx;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.image.PixelReader;
import javafx.scene.paint.Color;

/** Compares what is on the screen with what is picked. Lighting changes a colour's brightness, so objects differ by hue. */
final class PictureCheck {
    private static final int HUES = 24;
    private static final int GRID_STEP = 9;
    private static final int MARGIN = 3;
    private static final int SQUARE = 30;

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
        Map<Pixel, Optional<Rgb>> expected = Driver.get(this::clearPixels);
        assertThat(expected.values().stream()
                        .flatMap(Optional::stream)
                        .distinct()
                        .count())
                .as("colours in view")
                .isGreaterThan(8);
        // The screen may be a frame or two behind, but must come to agree.
        List<Pixel> wrong = mismatches(expected);
        for (int attempt = 0; attempt < 10 && !wrong.isEmpty(); attempt++) {
            Driver.await("the view is drawn", pane::isUpToDate);
            driver.settle();
            wrong = mismatches(expected);
        }
        assertThat(wrong)
                .as("pixels drawn in another colour than the one picked, of %d", expected.size())
                .isEmpty();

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

    /** The colour picked at each pixel of a grid that is away from all edges, and from the controls over the view. */
    private Map<Pixel, Optional<Rgb>> clearPixels() {

        Viewport viewport = viewState.viewport.get();
        View view = viewState.projection().view();
        boolean hasSlider = driver.window.cutaway.cut.get() && !viewState.isPlan();
        Map<Pixel, Optional<Rgb>> colors = new LinkedHashMap<>();
        for (int y = 40; y < viewport.height() - MARGIN; y += GRID_STEP) {
            for (int x = MARGIN + 1; x < viewport.width() - (y < 110 || hasSlider ? 110 : MARGIN); x += GRID_STEP) {
                Set<String> faces = new HashSet<>();
                for (int right = -MARGIN; right <= MARGIN; right++) {
                    for (int down = -MARGIN; down <= MARGIN; down++) {
                        Ray ray = view.ray(x + right, y + down, RayMethod.CAMERA);
                        faces.add(facesAlong(ray));
                    }
                }
                Pick pick = viewState.pick(new Pixel(x, y));
                // Edges are drawn a little in front of their faces, so those just beyond the far plane still show.
                faces.add(facesAlong(
                        pick.ray().within(pick.ray().near(), pick.ray().far() + 0.05)));
                if (faces.size() == 1 && !isCloseCall(pick)) {
                    colors.put(pick.pixel(), colorOf(pick));
                }
            }
        }
        return colors;
    }

    /** The nearest face, and every cap: where caps overlap, the rim of each is drawn. */
    private String facesAlong(Ray ray) {
        ScenePicker picker = viewState.picker(viewState.state());
        Stream<Hit<String>> caps = viewState.cut().isEmpty()
                ? Stream.empty()
                : picker.all(ray).stream().filter(hit -> hit.face().equals(Hit.CUT_FACE));
        return Stream.concat(picker.nearest(ray).stream(), caps)
                .map(hit -> hit.key() + hit.face())
                .collect(Collectors.joining());
    }

    /** A curved surface is drawn as facets a little inside it, so what lies just under it may show instead. */
    private static boolean isCloseCall(Pick pick) {
        List<Double> crossings = pick.hits().stream()
                .flatMap(hit -> hit.crossings().stream())
                .sorted()
                .toList();
        return crossings.size() > 1 && crossings.get(1) - crossings.get(0) < 0.08;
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
                .filter(pixel -> !Driver.get(() -> holdsASliver(pixel)))
                .toList();
    }

    /** A face seen edge on can be thinner than a pixel, and pass between the rays that look for edges. */
    private boolean holdsASliver(Pixel pixel) {
        View view = viewState.projection().view();
        return IntStream.range(0, 64)
                        .mapToObj(index -> view.ray(
                                pixel.x() + (index % 8) / 8.0,
                                pixel.y() + Math.floorDiv(index, 8) / 8.0,
                                RayMethod.CAMERA))
                        .map(this::facesAlong)
                        .distinct()
                        .count()
                > 1;
    }
}
