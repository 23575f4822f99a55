package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.Progress;
import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Underlays;
import dev.skewer.model.document.Scene;
import dev.skewer.model.image.Pixels;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.planar.PlanSegment;
import dev.skewer.model.planar.PlanShapes;
import dev.skewer.model.underlay.RasterDrawing;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.model.underlay.UnderlayContent;
import dev.skewer.model.underlay.UnderlayPlacement;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Envelope;

class UnderlayFilesTest {
    @TempDir
    Path folder;

    private Underlay open(Path file, int page) throws IOException {
        return UnderlayFiles.open(file, page, Progress.NONE).underlay();
    }

    private Underlay plan() throws IOException {
        return open(Drawings.dxf(folder.resolve("plan.dxf"), List.of(new double[] {0, 0, 8000, 0, 8000, 6000})), 1);
    }

    private Path saved(Scene scene, String name) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        SceneFiles.save(scene, file, folder, Progress.NONE);
        return file;
    }

    private static Loaded inWindow(Path file) throws IOException {
        return UnderlayFiles.withContent(SceneFiles.open(file, Progress.NONE), Progress.NONE);
    }

    /** Which of the top left, top right, bottom left and bottom right are dark. */
    private static String darkCorners(Pixels pixels) {
        return IntStream.range(0, 4)
                .mapToObj(corner -> (pixels.at(corner % 2, corner / 2, 2, 2) & 255) < 128 ? "#" : ".")
                .collect(Collectors.joining());
    }

    @Test
    void aSavedReferenceSurvivesSaveAsAndIsNotReadUntilAWindowAsks() throws IOException {
        Underlay plan = plan();
        Underlay changed = plan.withPlacement(new UnderlayPlacement(new Vec3(1, 3, 2), 90, 0.001))
                .withName("First floor")
                .withOpacity(0.5)
                .withLocked(true)
                .withVisible(false)
                .withLayers(layer -> false);
        Path first = saved(Scene.EMPTY.withUnderlays(List.of(changed)), "a.json");
        assertThat(Files.readString(first)).contains("\"source\": \"plan.dxf\"");
        Scene unread = SceneFiles.open(first, Progress.NONE).scene();
        assertThat(unread.underlays())
                .containsExactly(changed.withFile(plan.file().with(UnderlayContent.Absent.UNREAD)));
        Path second = saved(unread, "out/b.json");
        assertThat(Files.readString(second)).contains("\"source\": \"../plan.dxf\"");
        Bounds bounds = inWindow(second).scene().underlays().get(0).bounds();
        assertThat(bounds).isEqualTo(new Bounds(new Vec3(-5, 3, -6), new Vec3(1, 3, 2)));
    }

    @Test
    void aMissingOrDamagedFileIsKeptWithAWarning() throws IOException {
        Path file = saved(Scene.EMPTY.withUnderlays(List.of(plan())), "a.json");
        Files.writeString(folder.resolve("plan.dxf"), "ruined\nfile\n");
        assertThat(SceneFiles.open(file, Progress.NONE).warnings()).isEmpty();
        assertThat(inWindow(file).warnings()).singleElement().asString().contains("cannot be read", "not a DXF");
        Files.delete(folder.resolve("plan.dxf"));
        Loaded loaded = inWindow(file);
        assertThat(loaded.warnings()).singleElement().asString().contains("\"plan.dxf\" is missing");
        assertThat(saved(loaded.scene(), "b.json")).hasSameTextualContentAs(file);
    }

    @Test
    void aVersionOneFieldOfThatNameIsKeptAndMeansNothing() throws IOException {
        Scene old = SceneFiles.open(
                        Files.writeString(
                                folder.resolve("old.json"),
                                "{format: 'skewer-scene', version: 1, underlays: ['mine']}"),
                        Progress.NONE)
                .scene();
        assertThat(old.underlays()).isEmpty();
        Scene again =
                inWindow(saved(old.withUnderlays(List.of(plan())), "new.json")).scene();
        assertThat(again.underlays()).hasSize(1);
        assertThat(again.extras()).isEqualTo(old.extras());
    }

    @Test
    void noExportReplacesAnUnderlay() throws IOException {
        Inputs inputs = Inputs.of(Scene.EMPTY.withUnderlays(List.of(plan())), folder, null);
        assertThatThrownBy(() -> inputs.refuse(folder.resolve("./plan.dxf")))
                .hasMessageContaining("the underlay \"plan\"");
    }

    @Test
    void aPhotographIsTurnedAsItsExifSays() throws IOException {
        BufferedImage image = new BufferedImage(64, 32, BufferedImage.TYPE_INT_RGB);
        Graphics2D paper = image.createGraphics();
        paper.fillRect(0, 0, 64, 32);
        paper.setColor(Color.BLACK);
        paper.fillRect(0, 0, 32, 16);
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(image, "jpg", jpeg);
        List<String> seen = new ArrayList<>();
        for (int orientation = 1; orientation <= 8; orientation++) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            file.write(HexFormat.of()
                    .parseHex("ffd8ffe10022457869660000" + "4d4d002a000000080001" + "011200030000000100" + "0"
                            + orientation + "000000000000"));
            file.write(jpeg.toByteArray(), 2, jpeg.size() - 2);
            RasterDrawing scan = open(Files.write(folder.resolve("p.JPG"), file.toByteArray()), 1)
                    .scan()
                    .orElseThrow();
            seen.add((int) scan.width() + darkCorners(scan.overview()));
        }
        assertThat(seen)
                .containsExactly("64#...", "64.#..", "64...#", "64..#.", "32#...", "32.#..", "32...#", "32..#.");
    }

    @Test
    void aLargeScanIsReducedWithItsThinLinesAndGivesItsDetailOnRequest() throws IOException {
        BufferedImage image = new BufferedImage(8000, 20, BufferedImage.TYPE_BYTE_BINARY);
        Graphics2D paper = image.createGraphics();
        paper.fillRect(0, 0, 8000, 20);
        paper.setColor(Color.BLACK);
        paper.fillRect(7001, 0, 1, 10);
        ImageIO.write(image, "png", folder.resolve("big.png").toFile());
        RasterDrawing scan = open(folder.resolve("big.png"), 1).scan().orElseThrow();
        assertThat(scan.overview().width()).isEqualTo(4096);
        assertThat(scan.overview().at(3584, 2) & 255).isLessThan(200);
        assertThat(darkCorners(scan.detail().of(new Envelope(7000, 7002, 9, 11), 1)))
                .isEqualTo(".#..");
    }

    @Test
    void aPdfPageIsChosenTurnedAndDrawnAgainCloseUp() throws IOException {
        Path file = folder.resolve("set.pdf");
        try (PDDocument document = new PDDocument()) {
            document.addPage(new PDPage());
            PDPage page = new PDPage(new PDRectangle(72, 720));
            page.setRotation(90);
            document.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.addRect(0, 0, 36, 360);
                content.fill();
            }
            document.save(file.toFile());
        }
        assertThat(UnderlayFiles.pagesOf(file, Progress.NONE)).hasSize(2);
        Underlay second = open(file, 2);
        assertThat(second.bounds().size().x()).isCloseTo(25.4, within(1e-9));
        assertThat(darkCorners(second.scan().orElseThrow().overview())).isEqualTo("#...");
        assertThat(darkCorners(second.scan().orElseThrow().detail().of(new Envelope(359, 361, 35, 37), 32)))
                .isEqualTo("#...");
        assertThatThrownBy(() -> open(file, 3)).hasMessageContaining("no page 3");
        for (String name : List.of("bad.pdf", "bad.png")) {
            assertThatThrownBy(() -> open(Files.writeString(folder.resolve(name), "words"), 1))
                    .isInstanceOf(UserError.class)
                    .hasMessageContaining("is not a P");
        }
    }

    @Test
    void aTiffsPagesAreChosenTurnedAndSizedByTheirTags() throws IOException {
        Path file = Drawings.tiff(
                folder.resolve("set.TIFF"),
                new Drawings.TiffPage(64, 32, 1, 72, 72, false),
                new Drawings.TiffPage(8, 4, 1, 72, 72, true),
                new Drawings.TiffPage(200, 100, 6, 200, 200, false),
                new Drawings.TiffPage(204, 98, 3, 204, 98, false));
        assertThat(UnderlayFiles.pagesOf(file, Progress.NONE))
                .map(page -> Math.round(page.width()) + "×" + Math.round(page.height()) + " "
                        + page.paperUnit().isPresent())
                .containsExactly("64×32 false", "100×200 true", "204×204 true");
        Underlay turned = open(file, 2);
        assertThat(darkCorners(turned.scan().orElseThrow().overview())).isEqualTo(".#..");
        assertThat(turned.bounds().size().z()).as("an inch at 1:100").isCloseTo(2.54, within(1e-9));
        assertThat(darkCorners(open(file, 3).scan().orElseThrow().overview())).isEqualTo("...#");
        assertThat(inWindow(saved(Scene.EMPTY.withUnderlays(List.of(turned)), "a.json"))
                        .scene()
                        .underlayBounds())
                .isEqualTo(turned.bounds());
        assertThatThrownBy(() -> open(file, 4)).hasMessageContaining("no page 4, only 3 pages");
    }

    @Test
    void aTiffStaysAsAnOlderScenePlacedIt() throws IOException {
        Drawings.tiff(folder.resolve("fax.tif"), new Drawings.TiffPage(200, 100, 6, 200, 100, false));
        Scene old = inWindow(Files.writeString(
                        folder.resolve("old.json"),
                        "{format: 'skewer-scene', version: 2, underlays: [{id: 'u', source: 'fax.tif', scale: 0.5}]}"))
                .scene();
        for (Scene scene : List.of(old, inWindow(saved(old, "again.json")).scene())) {
            assertThat(scene.underlayBounds().size()).isEqualTo(new Vec3(100, 0, 50));
            assertThat(darkCorners(scene.underlays().get(0).scan().orElseThrow().overview()))
                    .isEqualTo("#...");
        }
    }

    @Test
    void aScannersResolutionIsBelievedAndAScreensIsNot() throws IOException {
        BufferedImage image = new BufferedImage(300, 10, BufferedImage.TYPE_INT_RGB);
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(image, "jpg", jpeg);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        for (int dpi : new int[] {72, 96, 144, 300}) {
            // The unit and the densities of the JFIF header.
            byte[] marked = ByteBuffer.wrap(jpeg.toByteArray())
                    .put(13, (byte) 1)
                    .putShort(14, (short) dpi)
                    .putShort(16, (short) dpi)
                    .array();
            int perMetre = (int) Math.round(dpi / 0.0254);
            byte[] chunk = ByteBuffer.allocate(13)
                    .put("pHYs".getBytes(StandardCharsets.US_ASCII))
                    .putInt(perMetre)
                    .putInt(perMetre)
                    .put((byte) 1)
                    .array();
            CRC32 sum = new CRC32();
            sum.update(chunk);
            byte[] spliced = ByteBuffer.allocate(png.size() + 21)
                    .put(png.toByteArray(), 0, 33)
                    .putInt(9)
                    .put(chunk)
                    .putInt((int) sum.getValue())
                    .put(png.toByteArray(), 33, png.size() - 33)
                    .array();
            for (Path file : List.of(
                    Files.write(folder.resolve("p.jpg"), marked), Files.write(folder.resolve("p.png"), spliced))) {
                assertThat(open(file, 1).bounds().size().x())
                        .as(file + " at " + dpi)
                        .isCloseTo(dpi == 300 ? 2.54 : 30, within(1e-9));
            }
        }
    }

    @Test
    void aPdfShowsItsJpeg2000Picture() throws IOException {
        BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D paper = image.createGraphics();
        paper.fillRect(0, 0, 64, 64);
        paper.setColor(Color.BLACK);
        paper.fillRect(32, 0, 32, 32);
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, "jpeg2000", encoded)).isTrue();
        Path file = folder.resolve("scan.pdf");
        try (PDDocument document = new PDDocument()) {
            PDPage page = new PDPage(new PDRectangle(8, 8));
            document.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.drawImage(
                        new PDImageXObject(
                                document,
                                new ByteArrayInputStream(encoded.toByteArray()),
                                COSName.JPX_DECODE,
                                64,
                                64,
                                8,
                                PDDeviceRGB.INSTANCE),
                        0,
                        0,
                        8,
                        8);
            }
            document.save(file.toFile());
        }
        UnderlayFiles.Original original = UnderlayFiles.open(file, 1, Progress.NONE);
        assertThat(darkCorners(original.underlay().scan().orElseThrow().overview()))
                .isEqualTo(".#..");
        assertThat(original.warnings()).isEmpty();
    }

    /** Only the JPEG 2000 library's readers know PNM. */
    @Test
    void theReadersThatComeWithJpeg2000AreNotUsedForPictures() throws IOException {
        Path file = Files.writeString(folder.resolve("p.png"), "P2 1 1 255 0\n");
        assertThatThrownBy(() -> open(file, 1)).hasMessageContaining("is not a PNG");
    }

    @Test
    void theIndexFindsWhatASearchOfEveryLineDoes() {
        Random random = new Random(7);
        Underlay underlay = Underlays.ofLines(
                        "u",
                        Stream.generate(() -> new PlanPoint(random.nextDouble(50), random.nextDouble(50)))
                                .map(from -> new PlanSegment(
                                        from, from.plus(new PlanPoint(random.nextGaussian(), random.nextGaussian()))))
                                .limit(500)
                                .toList())
                .withPlacement(new UnderlayPlacement(new Vec3(5, 1, -3), 33, 1.7));
        List<PlanSegment> all = underlay.linesIn(new Envelope(-1e300, 1e300, -1e300, 1e300));
        assertThat(all).hasSize(500);
        for (PlanSegment seed : all.subList(0, 100)) {
            Envelope window = new Envelope(PlanShapes.coordinate(seed.at(seed.length() / 2)));
            window.expandBy(random.nextDouble(0.01, 4));
            assertThat(underlay.linesIn(window))
                    .containsAll(all.stream()
                            .filter(line -> line.distanceTo(seed.at(seed.length() / 2)) < window.getWidth() / 2)
                            .toList())
                    .allMatch(line ->
                            window.intersects(PlanShapes.coordinate(line.from()), PlanShapes.coordinate(line.to())));
        }
    }
}
