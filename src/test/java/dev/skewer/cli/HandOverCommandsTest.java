package dev.skewer.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands write for a client holds nothing false and nothing private. */
class HandOverCommandsTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream said = new ByteArrayOutputStream();

    private void writeScene(String press) throws IOException {
        Files.writeString(folder.resolve("s.json"), """
                {format: 'skewer-scene', version: 3, densityBands: [10, 20, 30, 444],
                 scanners: [{id: 'front', position: [0, 0.3, 3], azimuth: {from: 0, to: 0, step: 1}, range: [0, 9]}],
                 components: [{id: 'cell', objects: [{id: 'press', shape: 'model', %s}]}],
                 objects: [{id: 'bench', position: [3, 0.5, 0], notes: {Margin: 'forty', Finish: 'oak'}}, {id: 'one', shape: 'instance', of: 'cell'}]}
                """.formatted(press));
    }

    /** The last word is the name of the file to write. */
    private int run(String line) {
        List<String> words = List.of(line.split(" "));
        Stream<String> files = words.stream()
                .skip(1)
                .map(word -> word.startsWith("out.") ? folder.resolve(word).toString() : word);
        String[] args = Stream.concat(
                        Stream.of(words.get(0), folder.resolve("s.json").toString()), files)
                .toArray(String[]::new);
        return Skewer.run(args, null, said, said);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plan --out out.dxf",
                "convert out.html",
                "convert out.ifc",
                "report --out out.pdf",
                "render --out out.png",
                "parts",
                "parts --out out.xlsx",
                "scan",
                "convert out.glb",
                "convert out.obj",
                "convert out.stl",
                "convert out.csv"
            })
    void noStandInIsHandedOver(String line) throws IOException {
        writeScene("source: 'kit/press.glb'");

        assertThat(run(line)).isEqualTo(2);
        assertThat(said.toString(UTF_8).lines().reduce((first, last) -> last).orElseThrow())
                .contains("kit/press.glb", "relink");
        assertThat(folder).isDirectoryNotContaining("glob:**/out.*");
    }

    @Test
    void aMissingModelIsSavedAsItIsAndMarkedAmongTheHits() throws IOException {
        writeScene("source: 'kit/press.glb'");

        assertThat(run("convert out.json")).isZero();
        assertThat(run("pick --ray 0,5,0,0,-1,0 --json")).isZero();

        assertThat(folder.resolve("out.json")).content().contains("kit/press.glb");
        assertThat(said.toString(UTF_8)).contains("\"missing\":true");
    }

    @Test
    void aHiddenOneHoldsNothingUpAndIsNoBoxInAList() throws IOException {
        writeScene("source: 'kit/press.glb', visible: false");

        assertThat(run("convert out.csv")).isZero();

        assertThat(Files.readAllLines(folder.resolve("out.csv")))
                .filteredOn(row -> row.startsWith("press"))
                .singleElement()
                .asString()
                .contains(",group,");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plan --out out.dxf",
                "plan --out out.svg",
                "plan --out out.pdf",
                "report --inside --out out.pdf",
                "render --viewport 20x20 --out out.png",
                "convert out.glb",
                "convert out.obj",
                "convert out.stl"
            })
    void noPathOfThisMachineAndNoNoteIsHandedOver(String line) throws IOException {
        Path model = Files.createDirectory(folder.resolve("private-kit")).resolve("press.obj");
        Files.writeString(model, "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
        writeScene("source: '" + model.toString().replace('\\', '/') + "'");

        assertThat(run(line)).isZero();

        assertThat(textOf(folder.resolve(line.substring(line.indexOf("out.")))))
                .isNotEmpty()
                .doesNotContain("private-kit", folder.getFileName().toString(), "forty", "oak");
    }

    @Test
    void aReportPrintsTheNotesThatAreAskedForAndRefusesOthers() throws IOException {
        writeScene("source: 'kit/press.glb', visible: false");

        assertThat(run("report --notes finish --out out.pdf")).isZero();
        assertThat(textOf(folder.resolve("out.pdf"))).contains("Finish: oak").doesNotContain("forty");
        assertThat(run("report --notes colour --out out.pdf")).isEqualTo(2);
        assertThat(said.toString(UTF_8)).contains("no note is titled \"colour\"; the scene has \"Finish\", \"Margin\"");
    }

    @Test
    void aPlansMapHasTheScenesOwnBands() throws IOException {
        Files.writeString(folder.resolve("s.json"), """
                {format: 'skewer-scene', version: 3, densityBands: [10, 20, 30, 444], objects: [{id: 'floor', size: [6, 0.2, 6]}],
                 cameras: [{id: 'dome', eye: [0, 3, 2], target: [0, 0, 0], resolution: [1920, 1080], hfov: 90}]}""");

        assertThat(run("plan --with map --out out.svg")).isZero();

        assertThat(folder.resolve("out.svg")).content(UTF_8).contains("444 px/m");
    }

    private static String textOf(Path file) throws IOException {
        String bytes = Files.readString(file, ISO_8859_1);
        if (!file.toString().endsWith(".pdf")) {
            return bytes;
        }
        try (PDDocument document = Loader.loadPDF(file.toFile())) {
            return new PDFTextStripper().getText(document)
                    + document.getDocumentInformation().getCOSObject();
        }
    }
}
