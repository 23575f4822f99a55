package dev.skewer.ui;

import static dev.skewer.model.Layouts.assertNear;
import static dev.skewer.model.Layouts.sizeOf;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.formats.Drawings;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Pixel;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.WallSpec;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's job of tracing a client's building, in the real window: once over a DXF, and once over a scan. */
@NeedsWindow
class BuildingJobTest {
    /** The building as its drawing has it, in millimetres: the faces of the walls, broken at each opening, and two columns. */
    private static final List<double[]> DRAWING = Stream.of(
                    "3500 -100 -100 -100 -100 16100 16100 16100 16100 10100 24100 10100 24100 -100 16950 -100 16950 100 18950 100 18950 1650",
                    "18950 1650 19050 1650 19050 100 23900 100 23900 3950 22500 3950 22500 4050 23900 4050 23900 9900 15900 9900",
                    "15900 9900 15900 15900 100 15900 100 100 3500 100 3500 -100",
                    "6500 -100 9500 -100 9500 100 6500 100 6500 -100",
                    "12500 -100 16050 -100 16050 100 12500 100 12500 -100",
                    "18950 2550 19050 2550 19050 3950 20500 3950 20500 4050 18950 4050 18950 2550",
                    "20500 3990 22500 3990 22500 4010 20500 4010 20500 3990",
                    "7800 7800 8200 7800 8200 8200 7800 8200 7800 7800",
                    "15800 7800 16200 7800 16200 8200 15800 8200 15800 7800")
            .map(chain ->
                    Stream.of(chain.split(" ")).mapToDouble(Double::parseDouble).toArray())
            .toList();

    @TempDir
    Path folder;

    private Driver driver;

    /** Clicks and typed entries, a choice of file among them. Keys that change the tool are counted apart. */
    private int gestures;

    private int toolKeys;

    /** Where a point of the building, in metres as its drawing has them, is in the world. */
    private BiFunction<Double, Double, Vec3> inWorld = (x, y) -> v(x, 0, -y);

    @BeforeEach
    void openWindow(@TempDir Path home) {
        driver = new Driver(home);
    }

    @AfterEach
    void closeWindow() {
        driver.close();
    }

    @Test
    void overADxf() throws IOException {
        bringIn(Drawings.dxf(folder.resolve("unit.dxf"), DRAWING));

        tool("a");
        set("height", "6");
        click(-0.2, -0.2);
        tool("\t");
        Stream.of(v(24.2, -0.2, 0), v(24.2, 10.2, 0), v(16.2, 10.2, 0), v(16.2, 16.2, 0), v(-0.2, 16.2, 0))
                .forEach(corner -> click(corner.x(), corner.y()));
        click(-0.2, -0.2);
        tool("s");
        click(5, 5);
        tool("a");
        set("thickness", "0.1");
        set("height", "2.8");
        click(18.85, 0.2);
        click(18.85, 4.15);
        click(23.8, 4.15);
        enter("");
        tool("d");
        click(16.4, 0);
        click(19, 2);
        set("height", "3.2");
        click(4.5, 0);
        click(11.5, 0);
        tool("D");
        click(21.3, 4);
        tool("U");
        set("height", "6");
        click(8, 8);
        click(16, 8);
        tool("u");
        click(21, 2);

        assertTheBuildingStands(1e-6);
        assertThat(List.of(gestures, toolKeys)).containsExactly(27, 8);
        driver.type("qy");
        driver.press(KeyCode.ESCAPE);
        driver.look(v(30, 19, 17), v(13, 0, -6));
        driver.illustrate("building");

        placeTheRacks();
        assertThat(gestures).isEqualTo(33);
        handOver();
    }

    private void handOver() throws IOException {
        driver.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z);
        driver.command("Export a Plan");
        driver.click(driver.find("#plan-scale .text-field"));
        driver.press(KeyCode.CONTROL, KeyCode.A);
        driver.type("100");
        Label status = (Label) driver.find("#export-status");
        Driver.await("the preview", () -> status.getText().contains("1:100 on A3"));
        driver.illustrate("plan");
        try (PDDocument plan = Loader.loadPDF(export("plan.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(plan)).contains("24.200", "1:100 on A3");
            assertThat(widthOfWalls(new PDFRenderer(plan).renderImageWithDPI(0, 254)) / 10.0)
                    .as("millimetres")
                    .isCloseTo(242, within(0.8));
        }

        for (Vec3 eye : List.of(v(30, 19, 17), v(14, 1.7, -2))) {
            driver.look(eye, v(8, 2, -12));
            driver.moveTo(driver.onScreen(v(8, 2, -12)));
            driver.command("Export a Picture");
            driver.click(driver.find("#picture-width"));
            driver.type("320");
            driver.click(driver.find("#picture-height"));
            driver.type("200");
            assertThat(ImageIO.read(export(eye.x() + ".png").toFile()).getWidth())
                    .isEqualTo(320);
        }
        assertThat(Files.mismatch(folder.resolve("30.0.png"), folder.resolve("14.0.png")))
                .isPositive();

        driver.chosenFiles.add(folder.resolve("parts.csv"));
        driver.command("Export the Parts as CSV");
        assertThat(Files.readAllLines(folder.resolve("parts.csv"))).anyMatch(row -> row.startsWith("Rack bay,12,"));
        assertThat(decks()).isEqualTo(60);
    }

    private Path export(String name) {
        driver.chosenFiles.add(folder.resolve(name));
        driver.answer("Export…");
        return folder.resolve(name);
    }

    /** In pixels, from the first upright band of ink to the last, along the middle of the sheet. Only walls are 1.5 mm thick. */
    private static int widthOfWalls(BufferedImage sheet) {
        IntPredicate dark = x -> (sheet.getRGB(x, sheet.getHeight() / 2) & 0xff) < 120;
        IntSummaryStatistics bands = IntStream.range(0, sheet.getWidth() - 15)
                .filter(x -> IntStream.range(x, x + 15).allMatch(dark))
                .summaryStatistics();
        return bands.getMax() + 15 - bands.getMin();
    }

    private void placeTheRacks() {
        driver.look(v(19, 30, 6), v(11, 0, -8));
        driver.press(KeyCode.F8);
        enter("pallet racking");
        for (Vec3 row : List.of(v(7, 15.6, 0), v(7.1, 11.4, 0), v(6.9, 7.2, 0))) {
            Vec3 point = inWorld.apply(row.x(), row.y());
            Point2D onPlan = Driver.get(() -> {
                Pixel pixel = driver.window.views().plan().projection().project(point);
                return driver.window.planView().localToScreen(pixel.x(), pixel.y());
            });
            driver.moveTo(onPlan);
            driver.illustrate("placing");
            driver.click(onPlan);
            gestures++;
        }
        driver.press(KeyCode.ESCAPE);

        Hierarchy objects = driver.state().objects();
        List<Bounds> rows = Stream.of("pallet-racking", "pallet-racking-2", "pallet-racking-3")
                .map(objects::get)
                .map(objects::boundsOf)
                .toList();
        assertThat(rows.get(0).min().z()).as("flush with the back wall").isCloseTo(-15.9, within(1e-6));
        for (int row = 1; row < 3; row++) {
            assertNear(rows.get(row).min().minus(rows.get(row - 1).min()), v(0, 0, 4.1), 1e-9);
            assertThat(rows.get(row).min().z() - rows.get(row - 1).max().z()).isCloseTo(3, within(1e-9));
        }
        assertThat(objects.instanceCounts()).containsEntry("rack-bay", 12L);
        assertThat(decks()).isEqualTo(48);

        driver.enter("levels", "5");
        gestures += 2;
        assertThat(decks()).isEqualTo(60);
        driver.press(KeyCode.CONTROL, KeyCode.Z);
        assertThat(decks()).isEqualTo(48);
    }

    private long decks() {
        return driver.state().objects().exploded().all().stream()
                .filter(part -> part.name().startsWith("Deck "))
                .count();
    }

    @Test
    void overAScanThatIsAskew() throws IOException {
        Drawings.Scanned scan = Drawings.scan(folder.resolve("unit.png"), DRAWING, 1.2);
        bringIn(scan.file());
        inWorld = (x, y) -> scan.inWorld(driver.state().scene().underlays().get(0), 1000 * x, 1000 * y);

        tool("i");
        click(-0.1, -0.1);
        tool("\t");
        click(24.1, -0.1);
        enter("24.2");
        tool("a");
        set("height", "6");
        click(0, 0);
        for (Vec3 side : List.of(v(24, 0, 24), v(24, 10, 10), v(16, 10, 8), v(16, 16, 6), v(0, 16, 16))) {
            driver.moveTo(driver.onScreen(inWorld.apply(side.x(), side.y())));
            enter(String.valueOf(side.z()));
        }
        click(0, 0);
        tool("s");
        click(5, 5);
        tool("a");
        set("thickness", "0.1");
        set("height", "2.8");
        click(19, 0.1);
        click(19, 4);
        click(23.9, 4);
        enter("");
        tool("d");
        click(16.5, 0);
        click(19, 2.1);
        set("width", "3");
        set("height", "3.2");
        click(5, 0);
        click(11, 0);
        tool("D");
        set("width", "2");
        click(21.5, 4);
        tool("b");
        for (double x : new double[] {7.8, 15.8}) {
            click(x, 7.8);
            driver.moveTo(driver.onScreen(inWorld.apply(x + 0.5, 8.3)));
            enter("0.4");
            enter("6");
        }
        tool("u");
        click(21, 2);

        // A pixel is about 6 cm here, and an opening or a wall may settle on a middle that is within reach.
        assertTheBuildingStands(0.2);
        assertThat(List.of(gestures, toolKeys)).containsExactly(35, 9);
    }

    private void assertTheBuildingStands(double tolerance) {
        Hierarchy objects = driver.state().objects();
        WallSpec shell = objects.get("wall-1").object().form().asWall().orElseThrow();
        Vec3 origin = shell.path().corner(0).at(0);
        assertThat(shell.path().length()).isCloseTo(80, within(1e-6));
        assertNear(objects.get("wall-1").bounds().size(), v(24.2, 6, 16.2), 1e-6);
        assertThat(shell.openings())
                .extracting(Opening::width, Opening::height)
                .containsExactly(tuple(0.9, 2.1), tuple(3.0, 3.2), tuple(3.0, 3.2));
        assertThat(shell.openings().stream().mapToDouble(Opening::at).toArray())
                .containsExactly(new double[] {16.5, 5, 11}, within(tolerance));
        assertThat(objects.get("floor-1")
                        .object()
                        .form()
                        .asSlab()
                        .orElseThrow()
                        .polygon()
                        .getArea())
                .isCloseTo(336, within(1e-6));

        Map<String, Vec3> centres = Map.of(
                "wall-2", v(21.425, 1.4, -2.075), "ceiling-1", v(21.425, 2.85, -2.075), "glass-1", v(21.5, 1.5, -4));
        centres.forEach(
                (id, centre) -> assertNear(objects.get(id).bounds().center().minus(origin), centre, tolerance));
        assertThat(sizeOf(objects.get("glass-1")).x()).as("2 m, less its frame").isEqualTo(1.9);
        List<Bounds> columns = objects.all().stream()
                .map(Placed::bounds)
                .filter(bounds -> bounds.size().distanceTo(v(0.4, 6, 0.4)) < 1e-6)
                .toList();
        assertThat(columns).hasSize(2);
        assertNear(columns.get(1).center().minus(origin), v(16, 3, -8), tolerance);
        long doors = objects.all().stream()
                .flatMap(placed -> placed.form().asWall().stream())
                .flatMap(wall -> wall.openings().stream())
                .filter(opening -> opening.kind() == Opening.Kind.DOOR)
                .count();
        assertThat(objects.size())
                .as("with the window's frame, and each door's leaf and frame")
                .isEqualTo(7 + 1 + 2 * doors);
    }

    private void bringIn(Path file) {
        driver.chosenFiles.add(file);
        driver.press(KeyCode.CONTROL, KeyCode.I);
        driver.answer("Import");
        gestures += 2;
    }

    private void tool(String key) {
        toolKeys++;
        if (key.equals("\t")) {
            driver.press(KeyCode.TAB);
        } else {
            driver.type(key);
        }
    }

    private void click(double x, double y) {
        gestures++;
        driver.click(driver.onScreen(inWorld.apply(x, y)));
    }

    private void enter(String text) {
        gestures++;
        driver.type(text);
        driver.press(KeyCode.ENTER);
    }

    private void set(String size, String text) {
        driver.click(driver.find("#tool-" + size));
        enter(text);
    }
}
