package dev.skewer.output.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Drawing;
import dev.skewer.model.document.NumberedSheet;
import dev.skewer.model.document.Scene;
import dev.skewer.model.document.SectionLine;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.output.report.Report;
import dev.skewer.output.report.ReportSource;
import dev.skewer.output.sheet.Figure;
import dev.skewer.output.sheet.Sheet;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.cut.PlanLines;
import dev.skewer.query.cut.Polylines;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An L-shaped house of two storeys, with a stair, a column and a fridge. */
class SheetSetTest {
    private static final String L = "[[0,0],[10,0],[10,-4],[6,-4],[6,-8],[0,-8]]";
    private static final String HOUSE = """
            'objects': [
             {'id': 'ground', 'name': 'Ground floor', 'shape': 'storey', 'children': [
              {'id': 'shell', 'shape': 'wall', 'path': @, 'closed': true, 'height': 3, 'openings': [
                {'segment': 0, 'at': 3, 'width': 0.9, 'height': 2.1, 'kind': 'door'},
                {'segment': 4, 'at': 3, 'width': 1.2, 'height': 1, 'sill': 1, 'kind': 'window'}]},
              {'id': 'base', 'shape': 'slab', 'outline': @, 'height': 0.2, 'position': [0, -0.2, 0]},
              {'id': 'stair', 'shape': 'stair', 'height': 3, 'position': [1, 0, -1]},
              {'id': 'column', 'size': [0.4, 2.8, 0.4], 'position': [4, 1.4, -2]},
              {'id': 'fridge', 'size': [0.6, 1.8, 0.6], 'position': [8, 0.9, -2]}]},
             {'id': 'first', 'name': 'First floor', 'shape': 'storey', 'position': [0, 3, 0], 'children': [
              {'id': 'upper', 'shape': 'wall', 'path': @, 'closed': true, 'height': 2.5},
              {'id': 'deck', 'shape': 'slab', 'outline': @, 'height': 0.2, 'position': [0, -0.2, 0]},
              {'id': 'roof', 'shape': 'roof', 'outline': @, 'pitch': 30, 'position': [0, 2.5, 0]}]}],
            'labels': [{'id': 'hall', 'text': 'Hall', 'at': [3, 0, -3], 'area': true}]""".replace("@", L);
    private static final String SET = """
            , 'plan': {'revision': 'C'}, 'drawings': [
             {'id': 'checks', 'kind': 'checks'},
             {'id': 'cut', 'kind': 'section', 'from': [-1, -2], 'to': [11, -2], 'scale': '1:100'},
             {'id': 'up', 'kind': 'plan', 'storey': 'first', 'printed': false},
             {'id': 'down', 'kind': 'plan', 'storey': 'ground'},
             {'id': 'front', 'kind': 'elevation', 'side': 'south', 'name': 'Street front', 'mine': 1}]""";

    @TempDir
    private Path folder;

    private Scene read(int version, String fields) throws IOException {
        String text = "{'format': 'skewer-scene', 'version': " + version + ", " + fields + "}";
        return open(Files.writeString(folder.resolve("s.json"), text.replace('\'', '"')));
    }

    private static Scene open(Path file) throws IOException {
        return SceneFiles.open(file, ReadOptions.NONE, Progress.NONE).scene();
    }

    private static Sheet sheetOf(Scene scene, String title) {
        NumberedSheet sheet = NumberedSheet.of(scene).stream()
                .filter(one -> one.title().equals(title))
                .findFirst()
                .orElseThrow();
        return Plan.of(scene, sheet)
                .sheet(sheet.drawing().over(scene.plan()), LengthUnit.METRES, "House", LocalDate.of(2030, 1, 2))
                .sheet();
    }

    private static List<Figure> on(Sheet sheet, String layer) {
        return sheet.layers().stream()
                .filter(one -> one.name().equals(layer))
                .flatMap(one -> one.figures().stream())
                .toList();
    }

    private static List<String> textsOn(Sheet sheet, String layer) {
        return on(sheet, layer).stream()
                .filter(Figure.Text.class::isInstance)
                .map(figure -> ((Figure.Text) figure).text())
                .toList();
    }

    private static boolean holds(List<List<double[]>> areas, double x, double y) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (double[] ring : areas.stream().flatMap(List::stream).toList()) {
            path.moveTo(ring[0], ring[1]);
            IntStream.range(1, ring.length / 2).forEach(at -> path.lineTo(ring[2 * at], ring[2 * at + 1]));
            path.closePath();
        }
        return path.contains(x, y);
    }

    @Test
    void aSlantedSectionCutsWhatThePickerDoesAndDrawsOnlyEdgesThatItSees() throws IOException {
        Scene scene = read(3, HOUSE);
        SectionLine line = new SectionLine(new PlanPoint(-1, -1), new PlanPoint(11, -3.1));
        PlanLines lines = PlanLines.of(scene.objects(), line);
        ScenePicker picker = ScenePicker.of(scene.objects()).cutBy(line);
        Vec3 ahead = line.ahead().at(0);
        Random random = new Random(4);
        int cut = 0;
        for (int i = 0; i < 3000; i++) {
            double x = random.nextDouble(12);
            double y = random.nextDouble(-0.5, 8);
            Vec3 before = line.from().plus(line.along().times(x)).at(y).minus(ahead);
            boolean cap = picker.nearest(Ray.of(before, ahead))
                    .filter(hit -> hit.face().equals(Hit.CUT_FACE))
                    .isPresent();
            assertThat(holds(lines.cut(), x, y)).as("at %s, %s", x, y).isEqualTo(cap);
            cut += cap ? 1 : 0;
        }
        assertThat(cut).isGreaterThan(200);

        // The sill of the window in the back wall shows from the hall, and from the street the front wall hides it.
        assertThat(hasLine(
                        PlanLines.of(scene.objects(), new SectionLine(new PlanPoint(0, -7), new PlanPoint(9, -7))),
                        3.4,
                        1))
                .isTrue();
        assertThat(hasLine(
                        PlanLines.of(scene.objects(), new SectionLine(new PlanPoint(0, 2), new PlanPoint(9, 2))),
                        3.55,
                        1))
                .isFalse();
    }

    private static boolean hasLine(PlanLines lines, double x, double y) {
        return lines.below().stream().anyMatch(line -> IntStream.range(1, line.length / 2)
                .anyMatch(
                        at -> Line2D.ptSegDist(line[2 * at - 2], line[2 * at - 1], line[2 * at], line[2 * at + 1], x, y)
                                < 1e-6));
    }

    @Test
    void aFloorInItsWallsLeavesNoHairlineInASection() throws IOException {
        Scene house = open(Path.of("sample-scenes", "house.skewer.json"));
        PlanLines lines = PlanLines.of(house.objects(), new SectionLine(new PlanPoint(-1, -4), new PlanPoint(12, -4)));

        assertThat(lines.cut().stream().flatMap(List::stream).map(Polylines::boundsOf))
                .isNotEmpty()
                .allMatch(ring -> ring.minExtent() > 1e-3);
    }

    @Test
    void aFridgeIsCutButNotFilledAsAColumnIs() throws IOException {
        PlanLines plan = PlanLines.of(read(3, HOUSE).objects(), 1.2);

        assertThat(List.of(holds(plan.cut(), 8, 2), holds(plan.structure(), 8, 2), holds(plan.structure(), 4, 2)))
                .containsExactly(true, false, true);
    }

    @Test
    void byDefaultEachStoreyHasAPlanAndARoofedHouseFourElevations() throws IOException {
        assertThat(NumberedSheet.of(read(3, HOUSE)))
                .map(sheet -> sheet.number() + " " + sheet.title())
                .containsExactly(
                        "A01 Ground floor",
                        "A02 First floor",
                        "A03 South elevation",
                        "A04 East elevation",
                        "A05 North elevation",
                        "A06 West elevation");
        assertThat(NumberedSheet.of(read(2, "'objects': [{}], 'plan': {'paper': 'A4'}")))
                .map(NumberedSheet::title)
                .containsExactly("Plan");
    }

    @Test
    void aDrawingOfOneOptionIsInThatAlone() throws IOException {
        String set = """
                'objects': [{}], 'options': [{'id': 'a'}, {'id': 'b'}], 'drawings': [
                 {'id': 'only', 'kind': 'section', 'from': [0, 0], 'to': [1, 0], 'option': '%s'}, {'id': 'all', 'kind': 'plan'}]""";
        Scene scene = read(3, set.formatted("b"));

        assertThat(NumberedSheet.of(scene)).map(NumberedSheet::title).containsExactly("Plan");
        assertThat(NumberedSheet.of(scene.inOption("b")))
                .map(NumberedSheet::title)
                .containsExactly("Section A", "Plan");
        assertThat(sheetOf(scene.inOption("b"), "Section A").title()).isEqualTo("House – Section A – b");
        SceneFiles.save(scene, folder.resolve("copy.json"), folder, Progress.NONE);
        assertThat(open(folder.resolve("copy.json")).drawings()).hasSize(2);
        assertThatThrownBy(() -> read(3, set.formatted("c"))).hasMessageContaining("only");
    }

    @Test
    void elevationsFollowNorth() throws IOException {
        SectionLine north = NumberedSheet.of(read(3, HOUSE + ", 'plan': {'north': 80}"))
                .get(4)
                .line();

        assertThat(north.ahead().x()).isCloseTo(-1, within(1e-12));
        assertThat(north.from().x()).isGreaterThan(10);
    }

    @Test
    void aSectionHasLevelsHeightsAndRoomsAndItsPlanMarksIt() throws IOException {
        Scene scene = read(3, HOUSE + SET);
        Sheet section = sheetOf(scene, "Section A");
        Sheet plan = sheetOf(scene, "Ground floor");

        assertThat(section.model().millimetres()).isEqualTo(10);
        assertThat(textsOn(section, "LEVELS")).containsExactly("Ground floor", "±0.000", "First floor", "+3.000");
        assertThat(textsOn(section, "LABELS")).containsExactly("Hall");
        assertThat(textsOn(section, "SHEET"))
                .contains("House – Section A", "A01", "C")
                .doesNotContain("N");
        assertThat(textsOn(plan, "SECTIONS")).containsExactly("A", "A01", "A", "A01", "A03");
        assertThat(textsOn(plan, "OPENING-NAMES")).containsExactly("D01", "W01");
        assertThat(textsOn(plan, "SHEET")).contains("A02", "N");
    }

    @Test
    void theMarksOfElevationsDoNotCostAHouseItsScale() throws IOException {
        Scene deep = read(3, HOUSE.replace("-8]", "-9.4]"));

        assertThat(sheetOf(deep, "Ground floor").model().millimetres()).isEqualTo(20);
    }

    @Test
    void aStairsArrowEndsOnItsTopTreadOnBothStoreys() throws IOException {
        Scene scene = read(3, HOUSE);
        for (String storey : List.of("Ground floor", "First floor")) {
            List<Figure> figures = on(sheetOf(scene, storey), "STAIRS");
            double[] way = ((Figure.Strokes) figures.get(0)).lines().get(0);

            assertThat(way[way.length - 1]).isCloseTo(1 + 15.5 * 0.26, within(1e-9));
            assertThat(Polylines.boundsOf(way).getMinY() < 1.2)
                    .as("it starts at the foot")
                    .isEqualTo(storey.startsWith("Ground"));
            assertThat(figures.size() > 3).as("it is broken").isEqualTo(storey.startsWith("Ground"));
        }
    }

    @Test
    void theSetIsSavedWholeAndAnOlderFilesOwnFieldHasNoEffect() throws IOException {
        Scene scene = read(3, HOUSE + SET);
        Path copy = folder.resolve("copy.json");
        for (Scene each : List.of(scene, scene.withDrawings(List.of()))) {
            SceneFiles.save(each, copy, folder, Progress.NONE);
            assertThat(open(copy).drawings()).isEqualTo(each.drawings());
            assertThat(open(copy).plan()).isEqualTo(each.plan());
        }

        Scene old = read(2, "'drawings': ['mine'], 'plan': {'north': 'up'}");
        SceneFiles.save(old, copy, folder, Progress.NONE);
        assertThat(old.drawings()).isEqualTo(Drawing.DEFAULT_SET);
        assertThat(copy).content().contains("drawings (version 2)", "north (version 2)");
        assertThatThrownBy(() -> read(3, "'drawings': [{'id': 'a', 'kind': 'section', 'from': [0, 0]}]"))
                .hasMessageContaining("a section needs");
    }

    @Test
    void theReportHasTheChosenSheetsInOrderWithContentsAndBookmarks() throws IOException {
        String rules = """
                , 'probes': [{'id': 'room', 'kind': 'clearance', 'a': 'fridge', 'b': 'column', 'atLeast': 1},
                             {'id': 'tape', 'kind': 'dimension', 'from': [0, 0, 0], 'to': [2, 0, 0]}]""";
        try (PDDocument pdf = report(read(3, HOUSE + SET + rules))) {
            List<String> marks = new ArrayList<>();
            for (PDOutlineItem item :
                    pdf.getDocumentCatalog().getDocumentOutline().children()) {
                marks.add(item.getTitle() + " " + (pdf.getPages().indexOf(item.findDestinationPage(pdf)) + 1));
            }

            assertThat(marks)
                    .containsExactly("Checks 2", "A01 Section A 3", "A02 Ground floor 4", "A03 Street front 5");
            assertThat(textOf(pdf, 1)).contains("revision C", String.join(" ", marks));
            assertThat(textOf(pdf, 2)).contains("room").doesNotContain("tape");
        }
    }

    @Test
    void contentsThatOutgrowTheCoverMoveThePagesBehindThem() throws IOException {
        try (PDDocument pdf = reportOfSections(30)) {
            assertThat(textOf(pdf, 1)).contains("A01 Section A 3");
            assertThat(textOf(pdf, 2)).contains("A30 Section AD 32", "Page 2 of 32");
            assertThat(textOf(pdf, 32)).contains("Section AD");
        }
    }

    @Test
    void contentsThatNearlyFitTheCoverAreSetCloser() throws IOException {
        try (PDDocument pdf = reportOfSections(18)) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(18 + 1);
        }
    }

    private PDDocument reportOfSections(int count) throws IOException {
        String sections = IntStream.range(0, count)
                .mapToObj(i -> "{'id': 's%d', 'kind': 'section', 'from': [-1, 0], 'to': [1, 0]}".formatted(i))
                .collect(Collectors.joining(","));
        return report(read(3, "'objects': [{}], 'drawings': [" + sections + "]"));
    }

    private PDDocument report(Scene scene) throws IOException {
        Path out = folder.resolve("set.pdf");
        Report.write(
                new ReportSource(
                        "House",
                        LocalDate.of(2030, 1, 2),
                        scene,
                        ScenePicker.of(scene.objects()),
                        LengthUnit.METRES,
                        false,
                        Set.of(),
                        40),
                out,
                Progress.NONE);
        return Loader.loadPDF(out.toFile());
    }

    private static String textOf(PDDocument pdf, int page) throws IOException {
        PDFTextStripper text = new PDFTextStripper();
        text.setStartPage(page);
        text.setEndPage(page);
        return text.getText(pdf).replaceAll("\\s+", " ");
    }
}
