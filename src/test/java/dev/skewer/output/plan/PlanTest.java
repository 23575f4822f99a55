package dev.skewer.output.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.formats.SceneFiles;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Paper;
import dev.skewer.model.document.PlanScale;
import dev.skewer.model.document.PlanSettings;
import dev.skewer.model.document.Scene;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Ink;
import dev.skewer.output.sheet.Lettering;
import dev.skewer.output.sheet.PdfFile;
import dev.skewer.query.cut.PlanLines;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Envelope;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class PlanTest {
    /** 24.2 by 16.2 over its walls, with an office on a mezzanine. */
    private static final String BUILDING = """
        {"format": "skewer-scene", "version": 2, MORE "objects": [
         {"id": "shell", "shape": "wall", "path": [[0,0],[24,0],[24,-10],[16,-10],[16,-16],[0,-16]], "closed": true, "height": 6,
          "openings": [{"segment": 0, "at": 5, "width": 0.9, "height": 2.1}]},
         {"id": "upstairs", "shape": "wall", "path": [[2,-2],[6,-2]], "position": [0, 3, 0]}]}""";

    private static final String NAME = "Büro <A&B> \"1\" Склад";

    @TempDir
    Path folder;

    private Scene building(String more) throws IOException {
        return SceneFiles.open(
                        Files.writeString(folder.resolve("b.json"), BUILDING.replace("MORE", more)), Progress.NONE)
                .scene();
    }

    private static PlanSheet sheet(Plan plan, PlanSettings settings) {
        return plan.sheet(settings, LengthUnit.METRES, NAME, LocalDate.of(2020, 1, 2));
    }

    private static List<Figure.Text> texts(PlanSheet plan, String layer) {
        return plan.sheet().layers().stream()
                .filter(each -> each.name().equals(layer))
                .flatMap(each -> each.figures().stream())
                .flatMap(figure -> figure instanceof Figure.Dimensions dimensions
                        ? dimensions.all().stream().flatMap(dimension -> dimension.number().stream())
                        : Stream.of(figure))
                .filter(Figure.Text.class::isInstance)
                .map(Figure.Text.class::cast)
                .toList();
    }

    private static List<String> words(PlanSheet plan, String layer) {
        return texts(plan, layer).stream().map(Figure.Text::text).toList();
    }

    @Test
    void onThePdfAt1To100TheBuildingIs242MillimetresWideAndSaysSo() throws IOException {
        Path file = folder.resolve("p.pdf");
        assertThat(sheet(Plan.of(building(""), 1.2), PlanSettings.DEFAULT).writeTo(file))
                .isEmpty();
        try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
            assertThat(new PDFTextStripper().getText(pdf)).contains("24.200", "1:100 on A3", NAME, "2020-01-02");
            BufferedImage page = new PDFRenderer(pdf).renderImageWithDPI(0, 5 * 25.4f);
            assertThat(page.getWidth()).isCloseTo(5 * 420, within(1));
            // From the middle of the west wall to that of the east wall, which are the only long runs of ink on this
            // row.
            int row = 5 * 180;
            List<Integer> inked = IntStream.range(0, page.getWidth() - 8)
                    .filter(x -> IntStream.range(x, x + 8).allMatch(at -> (page.getRGB(at, row) & 0xff) < 128))
                    .boxed()
                    .toList();
            double outside = (inked.get(inked.size() - 1) + 8 - inked.get(0)) / 5.0;
            assertThat(outside).as("with half a pen on each side").isCloseTo(242.35, within(0.3));
        }
    }

    @Test
    void theDxfIsInMetresAndTheSvgInMillimetresAndNamesStayText() throws Exception {
        PlanSheet plan =
                sheet(Plan.of(building(""), 3.5), PlanSettings.DEFAULT.withTitleBlock("", "倉庫\nمخزن", "50%%d ^J"));
        plan.writeTo(folder.resolve("p.dxf"));
        plan.writeTo(folder.resolve("p.SVG"));
        String dxf = Files.readString(folder.resolve("p.dxf"));
        assertThat(dxf)
                .contains(
                        "\n1\n" + NAME + " – First floor\n",
                        "\n1\n倉庫 مخزن\n",
                        "\n1\n50%%%%%%d ^ J\n",
                        "\n10\n24.1\n20\n-0.1\n",
                        "\n10\n16.1\n20\n16.1\n");
        assertThat(dxf.split("\n8\nCUT\n"))
                .as("outside, inside and the upper wall")
                .hasSize(1 + 3);
        assertThat(SceneFiles.open(folder.resolve("p.dxf"), Progress.NONE)
                        .scene()
                        .underlayBounds()
                        .size()
                        .x())
                .as("the frame")
                .isCloseTo(40, within(1e-6));

        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("p.SVG").toFile());
        assertThat(svg.getDocumentElement().getAttribute("width")).isEqualTo("420mm");
        NodeList texts = svg.getElementsByTagName("text");
        assertThat(IntStream.range(0, texts.getLength())
                        .mapToObj(at -> texts.item(at).getTextContent()))
                .contains(NAME + " – First floor", "倉庫 مخزن", "24.200");
    }

    @Test
    void aScaleThatDoesNotFitSaysWhatWould() throws IOException {
        Plan plan = Plan.of(building(""), 1.2);
        assertThatThrownBy(() -> sheet(plan, PlanSettings.DEFAULT.withScale(PlanScale.parse("50"))))
                .hasMessage("the plan does not fit on A3 at 1:50; it would at 1:100, or on A2");
        PlanSheet imperial =
                plan.sheet(PlanSettings.DEFAULT.withPaper(Paper.named("arch-d")), LengthUnit.FEET, "", LocalDate.EPOCH);
        assertThat(imperial.scale().title()).isEqualTo("3/8\" = 1'-0\"");
        assertThat(words(imperial, "DIMENSIONS")).containsExactly("79'-4 3/4\"", "53'-1 13/16\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "100|100|1:100",
                "1 : 75|75|1:75",
                "2:1|0.5|2:1",
                "1/200|200|1:200",
                "1/4in|48|1/4\" = 1'-0\"",
                "1 1/2\"=1'|8|1 1/2\" = 1'-0\"",
                "1in=20ft|240|1\" = 20'"
            })
    void scalesAreReadAsTypedAndAsWritten(String typed, double ratio, String title) {
        PlanScale scale = PlanScale.parse(typed);
        assertThat(scale.ratio()).isEqualTo(ratio);
        assertThat(scale.title()).isEqualTo(title);
        assertThat(PlanScale.parse(title)).isEqualTo(scale);
    }

    @Test
    void labelsAtOnePointDoNotCollide() throws IOException {
        String labels = IntStream.range(0, 12)
                .mapToObj(i -> "{'id': 'l" + i + "', 'text': 'Packing " + i + "', 'at': [8, 0, -8]}")
                .collect(Collectors.joining(","));
        PlanSheet plan = sheet(Plan.of(building("'labels': [" + labels + "],"), 1.2), PlanSettings.DEFAULT);
        List<Envelope> boxes = texts(plan, "LABELS").stream()
                .map(text -> {
                    double half = Lettering.width(text.text(), text.style().size()) / 2;
                    return new Envelope(text.x() - half, text.x() + half, text.y() - 0.7, text.y() + 2.6);
                })
                .toList();
        assertThat(boxes)
                .hasSize(12)
                .allSatisfy(box -> assertThat(boxes).filteredOn(box::intersects).hasSize(1));
    }

    @Test
    void labelsAndDimensionsStayOnTheirStorey() throws IOException {
        Scene scene = building("""
            'labels': [{'id': 'a', 'text': 'Hall', 'at': [8, 0, -8], 'area': true}, {'id': 'b', 'text': 'Office', 'at': [4, 3, -1]}],
            'probes': [{'id': 'w', 'kind': 'dimension', 'from': {'object': 'shell', 'point': [-0.1, 6, 0.1]}, 'to': {'object': 'shell', 'point': [24.1, 6, 0.1]}},
             {'id': 'u', 'kind': 'dimension', 'from': [2, 3, -2], 'to': [6, 3, -2]}, {'id': 'h', 'kind': 'dimension', 'from': [0, 0, 0], 'to': [0, 6, 0]},
             {'id': 'lost', 'kind': 'dimension', 'from': {'object': 'gone', 'point': [0, 0, 0]}, 'to': [1, 0, 0]}],""");
        PlanSheet ground = sheet(Plan.of(scene, 1.2), PlanSettings.DEFAULT);
        assertThat(words(ground, "LABELS")).containsExactly("Hall", "328.04 m²");
        assertThat(words(ground, "DIMENSIONS")).containsExactly("24.200", "16.200");
        PlanSheet upper = sheet(Plan.of(scene, 4.2), PlanSettings.DEFAULT.withOverall(false));
        assertThat(words(upper, "LABELS")).containsExactly("Office");
        assertThat(words(upper, "DIMENSIONS")).containsExactly("4.000");
    }

    @Test
    void anOverallDimensionReachesTheCornersThatItMeasures() throws IOException {
        Extent walls = Extent.of(PlanLines.of(building("").objects(), 1.2).mainOutlines());
        DimensionLine above = walls.across(new Vec3(-0.1, 17, 0), new Vec3(24.1, 17, 0));
        assertThat(above.from().distanceTo(new Vec3(-0.1, 16.1, 0))).isLessThan(1e-9);
        assertThat(above.to().distanceTo(new Vec3(24.1, 10.1, 0))).isLessThan(1e-9);
    }

    @Test
    void anAddedLayerIsSeenThroughAndHasItsLegend() throws IOException {
        Ink red = Ink.of(0xff0000).withOpacity(0.5);
        PlanSheet plan = sheet(
                Plan.of(building(""), 1.2)
                        .with(new PlanLayer(
                                "COVERAGE",
                                List.of(Figure.Fill.of(Figure.rectangle(0, 0, 50, 16), red)),
                                true,
                                List.of(new PlanLayer.Key("Seen", red, null)))),
                PlanSettings.DEFAULT);
        assertThat(plan.scale().ratio()).isEqualTo(200);
        assertThat(words(plan, "SHEET")).contains("Seen");
        Color middle = new Color(PdfFile.picture(plan.sheet(), 420, 297).getRGB(260, 140));
        assertThat(middle.getRed()).isEqualTo(255);
        assertThat(middle.getGreen()).isCloseTo(128, within(2));
    }

    @Test
    void theSettingsAreSavedBesideAVersion1FilesOwnFieldOfThatName() throws IOException {
        Path file = Files.writeString(
                folder.resolve("s.json"), "{\"format\": \"skewer-scene\", \"version\": 1, \"plan\": \"B\"}");
        Scene old = SceneFiles.open(file, Progress.NONE).scene();
        assertThat(old.plan()).isEqualTo(PlanSettings.DEFAULT);
        PlanSettings settings = PlanSettings.DEFAULT
                .withCut(4.2)
                .withScale(PlanScale.parse("1/8in"))
                .withPaper(Paper.ANSI_D)
                .withOrientation(Paper.Orientation.PORTRAIT)
                .withOverall(false)
                .withTitleBlock(NAME, "Depot", "Planning");
        SceneFiles.save(old.withPlan(settings), file, folder, Progress.NONE);
        Scene second = SceneFiles.open(file, Progress.NONE).scene();
        assertThat(second.plan()).isEqualTo(settings);
        SceneFiles.save(second.withPlan(PlanSettings.DEFAULT), file, folder, Progress.NONE);
        assertThat(file).content().contains("\"plan (version 1)\": \"B\"").doesNotContain("\"plan\"");
    }

    @Test
    void anEmptySceneGivesAnEmptySheetAndAWarning() throws IOException {
        assertThat(sheet(Plan.of(Scene.EMPTY, 1.2), PlanSettings.DEFAULT).writeTo(folder.resolve("p.pdf")))
                .containsExactly("nothing lies at or below the cut at 1.2 m");
    }
}
