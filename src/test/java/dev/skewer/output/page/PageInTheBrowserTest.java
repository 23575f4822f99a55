package dev.skewer.output.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.formats.SceneFiles;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.RayMethod;
import dev.skewer.geometry.Vec3;
import dev.skewer.geometry.View;
import dev.skewer.geometry.Viewport;
import dev.skewer.model.document.Scene;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.awt.Color;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in Chromium, on real clicks and taps, against the picker. */
class PageInTheBrowserTest {
    private static final Pattern DISTANCE = Pattern.compile("([\\d.]+) m from the eye");

    @TempDir
    static Path folder;

    private static Scene scene;
    private static Path page;
    private static Browser browser;

    @BeforeAll
    static void start() throws IOException {
        scene = SceneFiles.open(ClientScene.writtenIn(folder), Progress.NONE).scene();
        page = write(scene, "client.html");
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void nothingFailedOrWasFetched() {
        assertThat(browser.errors()).isEmpty();
    }

    private static Path write(Scene shown, String name) {
        Path file = folder.resolve(name);
        WebPage.write(
                shown,
                new PageSettings(ClientScene.MARKUP, LengthUnit.METRES, Set.of("Finish"), true),
                file,
                Progress.NONE);
        return file;
    }

    /** What the picker finds through the canvas's pixels. */
    private record Sight(ScenePicker picker, Camera camera, View view) {
        static Sight of(Scene shown, Camera camera, double cut) {
            JsonNode size = browser.script(
                    "const canvas = document.getElementById('scene'); return [canvas.clientWidth, canvas.clientHeight]");
            return new Sight(
                    ScenePicker.of(shown.objects()).cutAt(cut),
                    camera,
                    View.of(camera, Viewport.of(size.get(0).asInt(), size.get(1).asInt())));
        }

        Optional<Hit<String>> at(Point pixel) {
            return picker.nearest(view.ray(pixel.x, pixel.y, RayMethod.CAMERA));
        }

        /** For each thing that shows, a pixel well inside it. */
        Map<String, Point> pixels() {
            Map<String, List<Point>> all = new TreeMap<>();
            for (int y = 4; y < view.viewport().height() - 4; y += 3) {
                for (int x = 4; x < view.viewport().width() - 4; x += 3) {
                    Set<String> around = List.of(
                                    new Point(x - 2, y - 2),
                                    new Point(x + 2, y - 2),
                                    new Point(x, y),
                                    new Point(x, y + 2))
                            .stream()
                            .map(pixel -> at(pixel).map(Hit::key).orElse(""))
                            .collect(Collectors.toSet());
                    if (around.size() == 1 && !around.contains("")) {
                        all.computeIfAbsent(around.iterator().next(), id -> new ArrayList<>())
                                .add(new Point(x, y));
                    }
                }
            }
            Map<String, Point> middles = new TreeMap<>();
            all.forEach((id, pixels) -> middles.put(id, pixels.get(pixels.size() / 2)));
            return middles;
        }

        /** Returns the card's text. */
        String check(String pointer, Point pixel) {
            Hit<String> hit = at(pixel).orElseThrow();
            browser.script("document.getElementById('card').hidden = true"); // It may lie over the pixel.
            browser.point(pointer, pixel.x, pixel.y);
            String card = browser.text("#card");
            assertThat(card)
                    .containsSubsequence(picker.objects().fullName(hit.key()).split(" › "));
            Matcher distance = DISTANCE.matcher(card);
            assertThat(distance.find()).as(card).isTrue();
            assertThat(Double.parseDouble(distance.group(1))).as(hit.key()).isCloseTo(hit.distance(), within(0.00051));
            return card;
        }
    }

    private static Camera camera(String id) {
        return scene.namedCamera(id).orElseThrow().camera();
    }

    private static Color colorAt(Point pixel) throws IOException {
        return new Color(browser.picture().getRGB(pixel.x, pixel.y));
    }

    @Test
    void eachKindOfThingIsDrawnWhereThePickerFindsItAndAtItsDistance() throws IOException {
        browser.open(page, 720, 440, false);
        browser.choose("view", "Indoors");
        Sight sight = Sight.of(scene, camera("in"), Double.POSITIVE_INFINITY);
        Map<String, Point> pixels = sight.pixels();
        assertThat(pixels)
                .containsOnlyKeys(
                        "wall",
                        "floor",
                        "deck",
                        "ball",
                        "drum",
                        "ramp",
                        "stand/t",
                        "stand/l/p",
                        "pane",
                        "fence",
                        "red");
        assertThat(colorAt(pixels.get("red"))).matches(color -> color.getRed() > 150 && color.getGreen() < 20);
        assertThat(colorAt(pixels.get("stand/t"))).matches(color -> color.getBlue() > 150 && color.getRed() < 20);
        assertThat(colorAt(pixels.get("fence"))).matches(color -> color.getRed() > 100 && color.getGreen() < 20);

        Map<String, String> cards = new TreeMap<>();
        pixels.forEach((id, pixel) -> cards.put(id, sight.check("mouse", pixel)));
        assertThat(cards.get("wall")).contains("36.000 m long, 0.400 m thick, 2.800 m high");
        assertThat(cards.get("stand/l/p"))
                .containsSubsequence(
                        "Stand",
                        "1.600 m wide, 0.600 m deep, 1.200 m high",
                        "Finish",
                        "Oiled",
                        "Leg › Post",
                        "0.600 m wide")
                .doesNotContain("Cost");
        double apart = sight.at(pixels.get("ball"))
                .orElseThrow()
                .point()
                .distanceTo(sight.at(pixels.get("deck")).orElseThrow().point());
        assertThat(cards.get("deck")).contains(LengthUnit.METRES.format(apart) + " from this one");

        Point hole = pixelOf(sight, new Vec3(431205.25, 2, -5412807));
        assertThat(sight.check("mouse", hole)).as("through the fence").contains("Shell");

        browser.choose("option", "Green");
        assertThat(colorAt(pixels.get("red"))).matches(color -> color.getGreen() > 150 && color.getRed() < 20);
        assertThat(Sight.of(scene.inOption("b"), camera("in"), Double.POSITIVE_INFINITY)
                        .check("mouse", pixels.get("red")))
                .contains("Green crate");
    }

    private static Point pixelOf(Sight sight, Vec3 point) {
        Camera camera = sight.camera();
        Viewport size = sight.view().viewport();
        double scale = size.height() / camera.lens().heightAt(camera.depthOf(point));
        Vec3 offset = point.minus(camera.eye());
        return new Point((int) (size.width() / 2 + scale * offset.dot(camera.right())), (int)
                (size.height() / 2 - scale * offset.dot(camera.screenUp())));
    }

    @Test
    void aCutInAParallelViewHasCapsAsThePickersDoes() throws IOException {
        browser.open(page, 720, 480, false);
        browser.choose("view", "Above");
        browser.press("#cut");
        double cut = browser.script("return document.getElementById('cut').valueAsNumber")
                .asDouble();
        assertThat(cut).isBetween(1.3, 1.7);
        Sight sight = Sight.of(scene, camera("top"), cut);
        for (Vec3 cap : List.of(new Vec3(431206, cut, -5412808), new Vec3(431202, cut, -5412806))) {
            Point pixel = pixelOf(sight, cap);
            assertThat(sight.at(pixel).orElseThrow().point().y()).isCloseTo(cut, within(1e-6));
            assertThat(colorAt(pixel)).isEqualTo(new Color(0x3a4048));
            sight.check("mouse", pixel);
        }
        sight.check("mouse", sight.pixels().get("red"));
    }

    @Test
    void onAPhoneItOpensInsideAndATapReadsAndADragTurns() {
        browser.open(page, 360, 640, true);
        assertThat(browser.script("return document.documentElement.scrollWidth").asInt())
                .isEqualTo(360);
        assertThat(browser.text("h1")).isEqualTo(ClientScene.MARKUP);
        assertThat(browser.text("#labels"))
                .containsSubsequence("<b>Studio</b>", "72.96 m²")
                .doesNotContain("Loft");
        tapTheLabel();
        String first = browser.text("#card");
        assertThat(first).contains("Floor");

        browser.point("touch", 100, 60, 150, 70, 200, 90);
        assertThat(browser.text("#card")).as("a drag is no tap").isEqualTo(first);
        assertThat(browser.script("return document.getElementById('view').selectedOptions[0].text")
                        .asText())
                .isEqualTo("Your own");

        browser.choose("storey", "First");
        assertThat(browser.text("#labels").strip()).isEqualTo("Loft");
        tapTheLabel();
        assertThat(browser.text("#card")).contains("Deck");
        browser.press("#close");
        assertThat(browser.text("#card")).isEmpty();
    }

    /** It stands on a floor, and lets the tap through. */
    private static void tapTheLabel() {
        JsonNode label = browser.script("const label = document.querySelector('#labels div');"
                + "const corner = new DOMMatrix(label.style.transform);"
                + "return [corner.e + label.offsetWidth / 2, corner.f + label.offsetHeight / 2]");
        browser.point("touch", label.get(0).asInt(), label.get(1).asInt());
    }

    @Test
    void fiveThousandRacksStaySmallAndAnswerAClick() throws IOException {
        String parts = IntStream.range(0, 5)
                .mapToObj(level ->
                        "{'id': 's%d', 'name': 'Shelf %<d', 'shape': 'box', 'size': [2, 0.1, 1], 'position': [0, %<d, 0]}"
                                .formatted(level))
                .collect(Collectors.joining(","));
        String racks = IntStream.range(0, 5000)
                .mapToObj(at ->
                        "{'id': 'r%d', 'name': 'Rack %<d', 'shape': 'instance', 'of': 'rack', 'position': [%d, 0, %d]}"
                                .formatted(at, 3 * (at % 100), 3 * (at / 100)))
                .collect(Collectors.joining(","));
        Scene hall = SceneFiles.open(
                        Files.writeString(folder.resolve("hall.json"), """
            {'format': 'skewer-scene', 'version': 3, 'camera': {'eye': [148, 9, 158], 'target': [150, 4, 147]},
             'components': [{'id': 'rack', 'objects': [%s]}], 'objects': [%s]}""".formatted(parts, racks)), Progress.NONE)
                .scene();
        Path file = write(hall, "hall.html");
        assertThat(Files.size(file)).isLessThan(2_000_000);
        browser.open(file, 480, 440, false);
        browser.choose("view", "As saved");
        Sight sight = Sight.of(hall, hall.camera(), Double.POSITIVE_INFINITY);
        Point pixel = pixelOf(sight, new Vec3(150, 4.05, 147));
        assertThat(sight.check("mouse", pixel)).contains("Rack 4950", "Shelf 4");
    }

    @Test
    void theManualsHouseOpensOnItsGroundFloor() throws IOException {
        Path file = folder.resolve("house.html");
        WebPage.write(
                SceneFiles.open(Path.of("sample-scenes/house.skewer.json"), Progress.NONE)
                        .scene(),
                new PageSettings("The house", LengthUnit.METRES, Set.of(), true),
                file,
                Progress.NONE);
        browser.open(file, 1000, 700, false);
        browser.point("mouse", 530, 235);
        assertThat(browser.text("#labels")).contains("Living room").doesNotContain("Bedroom");
        assertThat(browser.text("#card")).contains("Sofa");
        String pictures = System.getProperty("skewer.pictures");
        if (pictures != null) {
            ImageIO.write(
                    browser.screenshot(),
                    "png",
                    Path.of(pictures, "web-page.png").toFile());
        }
    }

    @Test
    void withoutWebGlThereIsAPictureAndAPlainMessage() throws IOException {
        try (Browser plain = new Browser("--disable-3d-apis")) {
            plain.open(page, 360, 640, true);
            assertThat(plain.text("#message")).contains("still picture", "WebGL");
            assertThat(plain.text("nav")).isEmpty();
            assertThat(plain.script("return document.querySelector('img').naturalWidth")
                            .asInt())
                    .isEqualTo(800);
        }
    }
}
