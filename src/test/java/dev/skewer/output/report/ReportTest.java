package dev.skewer.output.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.Band;
import dev.skewer.model.sensor.DensityBands;
import dev.skewer.model.sensor.Edition;
import dev.skewer.query.ScenePicker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();
    private DensityBands bands = DensityBands.DEFAULT;
    private Set<String> notes = Set.of();
    private int version = 2;

    private ReportSource source(String fields) throws IOException {
        Path file = Files.writeString(
                folder.resolve("s.json"),
                ("{'format': 'skewer-scene', 'version': " + version + ", " + fields + "}").replace('\'', '"'));
        Scene scene = SceneFiles.open(file, ReadOptions.NONE, Progress.NONE).scene();
        return new ReportSource(
                "Склад 7",
                LocalDate.of(2030, 1, 2),
                scene.withBands(bands),
                ScenePicker.of(scene.objects()),
                LengthUnit.METRES,
                false,
                notes,
                40);
    }

    /** The text of each page. */
    private List<String> pages(String fields) throws IOException {
        Path out = folder.resolve("r.pdf");
        warnings.addAll(Report.write(source(fields), out, Progress.NONE));
        List<String> pages = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(out.toFile())) {
            PDFTextStripper text = new PDFTextStripper();
            for (int page = 1; page <= document.getNumberOfPages(); page++) {
                text.setStartPage(page);
                text.setEndPage(page);
                pages.add(text.getText(document).replaceAll("\\s+", " "));
            }
        }
        return pages;
    }

    @Test
    void onePageComparesTheOptions() throws IOException {
        version = 3;
        List<String> pages = pages("""
                'options': [{'id': 'a', 'name': 'Open'}, {'id': 'b', 'name': 'Screened'}], 'currency': 'EUR',
                'prices': [{'name': 'desk', 'price': 300}, {'name': 'screen', 'price': 1000}],
                'objects': [{'id': 'desk', 'position': [0, 0.5, 3]}, {'id': 'screen', 'position': [0, 0.5, 0], 'option': 'b'}],
                'probes': [{'id': 'view', 'kind': 'sightline', 'from': [-2, 0.5, 0], 'to': [2, 0.5, 0]}]""");

        assertThat(pages)
                .filteredOn(page -> page.contains("Quantities that differ"))
                .singleElement()
                .asString()
                .contains(
                        "Open Screened", "Cost 300.00 EUR 1,300.00 EUR", "Rules passed 1 of 1 0 of 1", "screen, 1.000")
                .doesNotContain("desk, 1.000");
    }

    @Test
    void onlyTheNotesThatWereChosenArePrinted() throws IOException {
        String desk = "'objects': [{'id': 'desk', 'notes': {'Margin': 'forty', 'Finish': 'oak'}}]";

        assertThat(String.join(" ", pages(desk))).contains("desk").doesNotContain("Margin", "forty", "oak");
        notes = Set.of("Finish");
        assertThat(String.join(" ", pages(desk))).contains("Finish: oak").doesNotContain("Margin", "forty");
    }

    @Test
    void aSecondSheetHasTheMapTheCamerasAndTheRoutes() throws IOException {
        List<String> pages = pages("""
                'objects': [{'id': 'floor', 'size': [10, 0.2, 10], 'position': [0, -0.1, 0]},
                            {'id': 'room', 'shape': 'wall', 'path': [[-5,-5],[5,-5],[5,5],[-5,5]], 'closed': true, 'height': 3,
                             'openings': [{'segment': 0, 'at': 5, 'width': 0.9, 'height': 2.1}]}],
                'cameras': [{'id': 'dome', 'eye': [0, 3.6, 0], 'target': [0, 0, 0], 'up': [0, 0, -1], 'resolution': [998, 998], 'hfov': 90}],
                'probes': [{'id': 'in', 'kind': 'route', 'from': [0, -8], 'to': [0, 3], 'heights': [0.05, 2]},
                           {'id': 'all', 'kind': 'area', 'outline': [[-4,-4],[4,-4],[4,4],[-4,4]], 'y': 1.6}]""");

        assertThat(pages.get(1)).doesNotContain("dome");
        // From 2 m above, it sees a square of 4 m, which is a quarter of the area.
        assertThat(pages.get(2)).contains("dome", "in: 0.900 m", "125 px/m: 25.0%", "Blind at 1.6 m: 75.0%");
        assertThat(pages.get(3)).contains("dome", "998 × 998", "pinhole");
    }

    @Test
    void theMapAndTheCamerasPagesHaveTheBandsThatWereSet() throws IOException {
        bands = bands.with(Band.RECOGNISE, 100);
        List<String> pages = pages("""
                'objects': [{'id': 'floor', 'size': [10, 0.2, 10], 'position': [0, -0.1, 0]}],
                'cameras': [{'id': 'dome', 'eye': [0, 3.6, 0], 'target': [0, 0, 0], 'up': [0, 0, -1], 'resolution': [998, 998], 'hfov': 90}]""");

        assertThat(pages.get(2)).contains("100 px/m: 16.0%");
        assertThat(pages.get(3)).contains("100 px/m up to 4.990 m");
    }

    @Test
    void theSecondSheetAddsToWhatTheFirstHas() throws IOException {
        List<String> pages = pages("""
                'plan': {'with': ['routes']},
                'objects': [{'id': 'a', 'size': [4, 3, 1], 'position': [0, 1.5, -1]}, {'id': 'b', 'size': [4, 3, 1], 'position': [0, 1.5, 1]}],
                'cameras': [{'id': 'dome', 'eye': [0, 3.6, 0], 'target': [0, 0, 0], 'resolution': [998, 998], 'hfov': 90}],
                'probes': [{'id': 'aisle', 'kind': 'route', 'from': [-1, 0], 'to': [1, 0], 'heights': [0.05, 2]}]""");

        assertThat(pages.get(1)).containsOnlyOnce("aisle: 1.000 m").doesNotContain("dome", "px/m");
        assertThat(pages.get(2)).containsOnlyOnce("aisle: 1.000 m").contains("dome", "px/m");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'escape'", "'escape', 'map'"})
    void noSheetHasTheMapsOfCamerasAndEscapeOverEachOther(String with) throws IOException {
        version = 3;
        List<String> pages = pages("""
                'plan': {'with': [%s]}, 'objects': [{'id': 'floor', 'size': [10, 0.2, 10], 'position': [5, -0.1, 5]}],
                'cameras': [{'id': 'dome', 'eye': [5, 3.6, 5], 'target': [0, 0, 0], 'resolution': [998, 998], 'hfov': 90}],
                'probes': [{'id': 'out', 'kind': 'escape', 'exits': [[1, 1]], 'heights': [0.1, 1.9], 'width': 0.6}]""".formatted(with));

        assertThat(pages.get(1)).contains("Longest walk");
        assertThat(pages.get(2)).contains("px/m");
        assertThat(pages).noneMatch(page -> page.contains("px/m") && page.contains("Walk up to"));
    }

    @Test
    void accessAndEscapeAreDrawnComparedAndQualified() throws IOException {
        version = 3;
        String text = String.join(" ", pages("""
                'options': [{'id': 'a', 'name': 'Open'}, {'id': 'b', 'name': 'Cluttered'}], 'option': 'b',
                'components': [{'id': 'bay', 'objects': [{'id': 'frame', 'size': [2, 3, 1], 'position': [0, 1.5, 0]}]}],
                'objects': [{'id': 'floor', 'size': [10, 0.2, 10], 'position': [5, -0.1, 5]},
                 {'id': 'shell', 'shape': 'wall', 'path': [[0, 0], [10, 0], [10, 10], [0, 10]], 'closed': true,
                  'openings': [{'segment': 0, 'at': 5, 'width': 1, 'height': 2.1, 'exit': true}]},
                 {'id': 'rack', 'shape': 'instance', 'of': 'bay', 'position': [5, 0, 9.4]},
                 {'id': 'crate', 'position': [5, 0.5, 7.4], 'option': 'b'}],
                'probes': [{'id': 'out', 'kind': 'escape', 'heights': [0.1, 1.9], 'width': 0.6, 'atMost': 10},
                 {'id': 'truck', 'kind': 'access', 'from': [2, 2], 'of': 'bay', 'heights': [0.05, 2], 'width': 2}]"""));

        assertThat(text)
                .contains("truck: 1 of 1 bay unreached", "room for 0.990 m in front", "Bay not reached")
                .contains("out: longest walk 10.6 m", "Walk over 10 m")
                .contains("Pass: 0 unreached Fail: 1 unreached", "Fail: 10.6 m walk")
                .contains("Escape takes a person as an upright cylinder 0.6 m wide", "no certificate");
    }

    @Test
    void holdsThePlanEachCameraThePartsAndEveryCheck() throws IOException {
        List<String> pages = pages("""
                'objects': [{'id': 'a', 'name': 'Crate 1', 'size': [1, 3, 1]}, {'id': 'b', 'name': 'Crate 2', 'size': [1, 3, 1], 'position': [3, 0, 0]}],
                'cameras': [{'id': 'gate', 'name': 'At the gate', 'parent': 'b', 'eye': [0, 1, 6], 'target': [0, 0, 0]}],
                'probes': [{'id': 'walk', 'kind': 'clearance', 'a': 'a', 'b': 'b', 'atLeast': 1},
                           {'id': 'drive', 'kind': 'clearance', 'a': 'a', 'b': 'b', 'atLeast': 3},
                           {'id': 'lost', 'kind': 'clearance', 'a': 'a', 'b': 'gone'}]""");

        assertThat(pages.get(0)).contains("Склад 7", "1 of 3 checks passed", "Page 1 of " + pages.size());
        assertThat(pages.get(1)).contains("on A3", "2030-01-02");
        assertThat(String.join("", pages))
                .containsSubsequence(
                        "At the gate",
                        "2 Crate box 1.000 × 3.000 × 1.000 m",
                        "Fail drive Clearance 2.000 m",
                        "Error lost",
                        "Pass walk");
    }

    @Test
    void aLongTableRepeatsItsHeaderAndLosesNoRow() throws IOException {
        List<String> pages = pages("'objects': ["
                + IntStream.range(0, 120).mapToObj(i -> "{'id': 'n" + i + "x'}").collect(Collectors.joining(","))
                + "]");

        assertThat(pages.stream().filter(page -> page.contains(" box ")))
                .hasSizeGreaterThan(2)
                .allMatch(page -> page.contains("Quantity Name"));
        assertThat(String.join("", pages))
                .containsSubsequence(
                        IntStream.range(0, 120).mapToObj(i -> " n" + i + "x ").toList());
    }

    @Test
    void aPlanThatHasOutgrownItsScaleIsDrawnSmallerWithAWarning() throws IOException {
        List<String> pages = pages("'plan': {'scale': 10}, 'objects': [{'id': 'a', 'size': [30, 3, 10]}]");

        assertThat(pages.get(1)).contains("1:100 on A3");
        assertThat(warnings).singleElement().asString().contains("does not fit", "has it at 1:100");
    }

    @Test
    void anEmptySceneSaysSo() throws IOException {
        assertThat(pages("'objects': []")).singleElement().asString().contains("no visible objects", "No checks");
    }

    @Test
    void aCancelledReportLeavesTheOldFile() throws IOException {
        Path out = Files.writeString(folder.resolve("r.pdf"), "old");
        ReportSource source = source("'objects': [{'id': 'a'}]");

        assertThatThrownBy(() -> Report.write(source, out, share -> {
                    if (share > 0.5) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(out).hasContent("old");
    }

    @Test
    void everyAreaRuleIsOnTheMapAndTheCamerasAreScheduled() throws IOException {
        version = 3;
        bands = new DensityBands(Edition.OODPCVS.densities());
        List<String> pages = pages("""
                'objects': [{'id': 'floor', 'size': [30, 0.2, 10], 'position': [0, -0.1, 0]}],
                'cameras': [{'id': 'dome', 'eye': [-9, 3.6, 0], 'target': [-9, 0, 0], 'resolution': [3000, 3000], 'hfov': 180, 'fisheye': true, 'cameraType': 'Round'}],
                'probes': [{'id': 'near', 'kind': 'area', 'outline': [[-11,-2],[-7,-2],[-7,2],[-11,2]], 'y': 1.6, 'density': 250, 'atLeast': 0.9},
                           {'id': 'far', 'kind': 'area', 'outline': [[6,-4],[14,-4],[14,4],[6,4]], 'y': 1.6, 'density': 125, 'atLeast': 0.9}]""");

        assertThat(pages.get(2))
                .contains(
                        "near: 100.0% at 250 px/m",
                        "far: 0.0% at 125 px/m", "Characterise", "Outline", "IEC 62676-4:2025", "C1 dome");
        assertThat(String.join(" ", pages))
                .contains("C1 dome Round -9.000 m", "None is a certificate", "Scrutinise 1500 px/m");
    }

    @Test
    void theOptionsCostsHaveTheirCameras() throws IOException {
        version = 3;
        List<String> pages = pages("""
                'options': [{'id': 'a', 'name': 'Open'}, {'id': 'b', 'name': 'Watched'}], 'currency': 'EUR', 'objects': [{'id': 'desk'}],
                'cameras': [{'id': 'c', 'eye': [0, 3, 3], 'target': [0, 0, 0], 'resolution': [640, 480], 'hfov': 90, 'cameraType': 'Dome', 'price': 180},
                            {'id': 'd', 'eye': [3, 3, 0], 'target': [0, 0, 0], 'resolution': [640, 480], 'hfov': 90, 'cameraType': 'Dome', 'price': 180, 'option': 'b'}]""");

        assertThat(String.join(" ", pages)).contains("Cost 180.00 EUR 360.00 EUR", "Dome 1 2");
    }
}
