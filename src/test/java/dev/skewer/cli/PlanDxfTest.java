package dev.skewer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.Unit;
import dev.skewer.formats.dxf.DxfReader;
import dev.skewer.formats.text.Source;
import dev.skewer.formats.text.Warnings;
import dev.skewer.model.underlay.LineDrawing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Envelope;

/** A plan's DXF lies on the drawing that it was traced over. */
class PlanDxfTest {
    /** Each storey has a block from (0, 0) to (4, 2) on the plan. */
    private static final String SCENE = """
        {"format": "skewer-scene", "version": 3, "underlays": [UNDERLAYS],
         "probes": [{"id": "a", "kind": "dimension", "from": [0, 0, 0], "to": [3, 0, -4], "offset": [-0.8, 0, -0.6]},
          {"id": "r", "kind": "dimension", "from": [0, 0, 0], "to": [3.25, 0, -2], "axis": "x", "offset": [0, 0, 1]},
          {"id": "s", "kind": "dimension", "from": [6, 0, 0], "to": [6, 2.5, -6]}],
         "objects": [
          {"id": "ground", "name": "Ground", "shape": "storey", "children": [
           {"id": "g", "shape": "box", "size": [4, 2, 2], "position": [2, 1, -1]}]},
          {"id": "first", "name": "First", "shape": "storey", "position": [0, 3, 0], "children": [
           {"id": "f", "shape": "box", "size": [4, 2, 2], "position": [2, 1, -1]}]}]}""";

    private static final String TURNED =
            "{'id': 'u', 'source': 'client.dxf', 'position': [1, 0, -1], 'rotation': 90, 'scale': 0.002}";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream said = new ByteArrayOutputStream();

    private DxfReader.Summary plan(String underlays, int statedUnit, String options) throws IOException {
        Files.writeString(
                folder.resolve("client.dxf"),
                "0\nSECTION\n2\nHEADER\n9\n$INSUNITS\n70\n" + statedUnit
                        + "\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n0\nENDSEC\n0\nEOF\n");
        Files.writeString(folder.resolve("s.json"), SCENE.replace("UNDERLAYS", underlays));
        String[] args = Stream.concat(
                        Stream.of("plan", folder.resolve("s.json").toString(), "--out", out().toString()),
                        Stream.of(options.split(" ")))
                .toArray(String[]::new);
        assertThat(Skewer.run(args, null, said, said))
                .as(() -> said.toString(StandardCharsets.UTF_8))
                .isZero();
        return DxfReader.summarize(source());
    }

    private Path out() {
        return folder.resolve("out.dxf");
    }

    private Source source() throws IOException {
        return Source.of(out(), Progress.NONE, new Warnings());
    }

    private static void assertCut(DxfReader.Summary plan, double left, double bottom, double right, double top) {
        Envelope cut = plan.layers().stream()
                .filter(layer -> layer.name().equals("CUT"))
                .findFirst()
                .orElseThrow()
                .extents();
        assertThat(new double[] {cut.getMinX(), cut.getMinY(), cut.getMaxX(), cut.getMaxY()})
                .containsExactly(new double[] {left, bottom, right, top}, within(1e-3));
    }

    @Test
    void overAMovedTurnedAndScaledDrawingUnlessTheScenesCoordinatesAreAskedFor() throws IOException {
        DxfReader.Summary over = plan(TURNED, 4, "--storey ground");
        assertThat(over.unit()).contains(Unit.MILLIMETRE);
        assertCut(over, -500, -1500, 500, 500);

        DxfReader.Summary own = plan(TURNED, 4, "--coordinates scene");
        assertThat(own.unit()).contains(Unit.METRE);
        assertCut(own, 0, 0, 4, 2);
    }

    @Test
    void eachStoreyGoesToItsOwnPlaceOnASiteFarFromTheOrigin() throws IOException {
        String both = """
            {'id': 'g', 'source': 'client.dxf', 'position': [-431205, 0, 5412803], 'scale': 0.001},
            {'id': 'f', 'source': 'client.dxf', 'position': [-431225, 3, 5412803], 'scale': 0.001, 'visible': false}""";
        assertCut(plan(both, 0, "--storey ground"), 431_205_000, 5_412_803_000.0, 431_209_000, 5_412_805_000.0);
        DxfReader.Summary first = plan(both, 0, "--cut 4");
        assertCut(first, 431_225_000, 5_412_803_000.0, 431_229_000, 5_412_805_000.0);
        assertThat(first.unit()).as("from the scale").contains(Unit.MILLIMETRE);
        assertThat(said.toString(StandardCharsets.UTF_8)).doesNotContain("no drawing");
    }

    @Test
    void aStoreyWithNoDrawingTakesAnothersAndSaysSo() throws IOException {
        assertCut(plan(TURNED, 4, "--storey first"), -500, -1500, 500, 500);
        assertThat(said.toString(StandardCharsets.UTF_8)).contains("\"First\" has no drawing of its own");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"m|6.500;5.000;3.250", "mm|6500;5000;3250", "ft|21'-3 7/8\";16'-4 7/8\";10'-7 15/16\""})
    void dimensionsThatAreDrawnAgainFromTheirPointsHaveTheSameNumbers(String lengths, String numbers)
            throws IOException {
        List<String> expected = List.of(numbers.split(";"));
        plan(TURNED.replace("90", "33"), 4, "--no-overall --lengths " + lengths);
        assertThat(numbers()).isEqualTo(expected);

        String dxf = Files.readString(out());
        assertThat(dxf.split("\n0\nDIMENSION\n")).hasSize(1 + 3);
        assertThat(dxf.split("AcDbRotatedDimension")).hasSize(1 + 1);
        assertThat(dxf.split("\n1\n\n3\nSkewer "))
                .as("only the sloping one has fixed text")
                .hasSize(1 + 2);
        Files.writeString(out(), dxf.replaceAll("AcDbDimension\n2\n\\*D\\d+\n", "AcDbDimension\n"));
        assertThat(numbers()).isEqualTo(expected);
    }

    private List<String> numbers() throws IOException {
        return DxfReader.summarize(source()).layers().stream()
                .filter(layer -> layer.name().equals("DIMENSIONS"))
                .flatMap(layer -> layer.texts().stream())
                .map(LineDrawing.Text::text)
                .toList();
    }
}
