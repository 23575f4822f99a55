package dev.skewer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.formats.SceneText;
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

class SensorCommandsTest {
    private static final String SCENE = """
            {"format": "skewer-scene", "version": 3,
             "cameras": [
              {"id": "dock", "eye": [0, 1, 0], "target": [0, 1, -5], "focalLength": 4, "sensorWidth": 4.8, "resolution": [1920, 1080]}
             ],
             "scanners": [
              {"id": "front", "position": [0, 1, 0], "azimuth": {"from": 0, "to": 180, "step": 90}, "range": [0.1, 9]}
             ],
             "probes": [
              {"id": "face", "kind": "density", "camera": "dock", "at": [0, 1, -6.4], "atLeast": 250},
              {"id": "hidden", "kind": "density", "camera": "dock", "at": [0, 1, -9]},
              {"id": "clear", "kind": "clash", "a": "zone"},
              {"id": "among", "kind": "clash", "a": ["a", "b"], "b": ["a", "b", "zone"], "tolerance": 0.05},
              {"id": "seen", "kind": "area", "outline": [[-1, -3], [1, -3], [1, -5], [-1, -5]], "y": 1, "cameras": ["dock"], "density": 100, "atLeast": 0.9},
              {"id": "way", "kind": "route", "from": [0, 0], "to": [1, 0], "heights": [9, 10], "atLeast": 1}
             ],
             "components": [
              {"id": "pair", "objects": [
               {"id": "one"},
               {"id": "two", "position": [0.5, 0, 0]}
              ]}
             ],
             "objects": [
              {"id": "pane", "size": [4, 2, 0.02], "position": [0, 1, -2.01], "role": "glass"},
              {"id": "wall", "size": [4, 2, 0.2], "position": [0, 1, -8]},
              {"id": "zone", "size": [2, 2, 2], "position": [-2, 1, 0], "role": "zone"},
              {"id": "a", "shape": "instance", "of": "pair", "position": [-3.75, 1, 0]},
              {"id": "b", "shape": "instance", "of": "pair", "position": [-5.125, 1, 0]}
             ]}
            """;

    @TempDir
    Path folder;

    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();

    private List<String> run(int status, String command, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("scene.json"), SCENE);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        String[] args = Stream.concat(Stream.of(command, file.toString()), Stream.of(options))
                .toArray(String[]::new);
        assertThat(Skewer.run(args, null, out, errors)).isEqualTo(status);
        return out.toString(StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.replace('"', '\''))
                .toList();
    }

    @Test
    void everyKindOfRuleIsWrittenAsItWasRead() {
        assertThat(SceneText.write(SceneText.read(SCENE).scene(), null)).isEqualTo(SCENE);
    }

    @Test
    void checkAnswersEachAndFailsOnAClash() throws IOException {
        List<String> lines = run(1, "check", "--json");

        assertThat(lines.get(0)).matches(".*'value':(250|249\\.9999\\d*|250\\.0000\\d*),'ok':true.*");
        assertThat(lines.get(1)).contains("'value':0,");
        assertThat(lines.get(2)).contains("'value':1,'ok':false", "'pairs':[['zone','a/two']]");
        assertThat(lines.get(3)).contains("'pairs':[['a/one','b/two'],['a/two','zone']]");
        assertThat(lines.get(4)).contains("'value':1,'ok':true");
        assertThat(lines.get(5)).contains("'value':null,'ok':true");
    }

    @Test
    void aBeamStopsAtGlassAndPassesAZone() throws IOException {
        List<String> lines = run(0, "scan", "--json");

        assertThat(lines).hasSize(3);
        assertThat(lines.get(0)).matches("\\{'azimuth':0,'elevation':0,'distance':(2|1\\.9999\\d*),'id':'pane'.*");
        assertThat(lines.subList(1, 3))
                .containsExactly(
                        "{'azimuth':90,'elevation':0,'distance':2.75,'id':'a/two','point':[-2.75,1,0]}",
                        "{'azimuth':180,'elevation':0,'distance':null,'id':null,'point':null}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            csv | 90,0,2.75,a/two,-2.75,1,0 | 180,0,,,,,
            ply | -2.75 1 0 2.75            | 0 1 0 1 0 0 0 1 0 0 0 1
            pcd | POINTS 3                  | nan nan nan nan
            """)
    void aScanIsWrittenInEachFormat(String extension, String line, String last) throws IOException {
        Path out = folder.resolve("scan." + extension);
        run(0, "scan", "--scanner", "front", "--out", out.toString());

        assertThat(Files.readAllLines(out)).contains(line).endsWith(last);
    }

    @Test
    void anUnknownScannerIsRefusedWithThoseThereAre() throws IOException {
        run(2, "scan", "--scanner", "rear");

        assertThat(errors.toString(StandardCharsets.UTF_8))
                .contains("no scanner has the id \"rear\"; the scene has \"front\"");
    }
}
