package dev.skewer.output.cloud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.jobs.Progress;
import dev.skewer.formats.SceneText;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.sensors.Scan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScanFilesTest {
    @TempDir
    Path folder;

    private List<String> warnings = List.of();

    /** One beam, from a scanner that is turned to look along −X at a face 2.5 m away. */
    private List<String> written(String name, String position, String scale) throws IOException {
        Scene scene = SceneText.read("""
                        {format: 'skewer-scene', version: 2,
                         scanners: [{id: 's', parent: 'site', position: [0, 1, 0], rotation: [0, 90, 0],
                                     azimuth: {from: 0, to: 0, step: 1}, range: [0.1, 9]}],
                         objects: [{id: 'site', shape: 'group', position: %s, scale: %s,
                                    children: [{id: 'box', position: [-3, 1, 0]}]}]}
                        """.formatted(position, scale)).scene();
        Scan scan = Scan.of(scene.scanners().get(0), ScenePicker.of(scene.objects()), Progress.NONE);
        warnings = ScanFiles.write(scan, folder.resolve(name), Progress.NONE);
        return Files.readAllLines(folder.resolve(name));
    }

    private static double[] asFloats(String line) {
        return Stream.of(line.split(" ")).mapToDouble(Float::parseFloat).toArray();
    }

    @Test
    void nearTheOriginPointsAndViewpointAreTheWorlds() throws IOException {
        assertThat(written("a.pcd", "[10, 0, 20]", "[1, 1, 1]"))
                .startsWith("VERSION 0.7")
                .contains("VIEWPOINT 10 1 20 0.707106781 0 0.707106781 0")
                .endsWith("7.5 1 20 2.5");
        assertThat(written("a.ply", "[10, 0, 20]", "[1, 1, 1]"))
                .noneMatch(line -> line.contains("double") || line.contains("offset"))
                .endsWith("7.5 1 20 2.5", "10 1 20 0 0 1 0 1 0 -1 0 0");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aParentsScaleIsNoPartOfTheViewpointsTurn() throws IOException {
        assertThat(written("a.pcd", "[0, 0, 0]", "[2, 3, -1]")).contains("VIEWPOINT 0 3 0 0.707106781 0 0.707106781 0");
    }

    @Test
    void mapCoordinatesKeepTheirMillimetres() throws IOException {
        String far = "[500123.456, 300, -5400321.789]";
        double[] point = {120.956, 301, -321.789, 2.5};
        List<String> pcd = written("a.pcd", far, "[1, 1, 1]");
        assertThat(pcd).startsWith("# offset 500000 0 -5400000").anyMatch(line -> line.startsWith("VIEWPOINT 123.456"));
        assertThat(asFloats(pcd.get(pcd.size() - 1))).containsExactly(point, within(1e-4));
        List<String> ply = written("a.ply", far, "[1, 1, 1]");
        assertThat(ply).contains("comment offset 500000 0 -5400000");
        assertThat(asFloats(ply.get(ply.size() - 2))).containsExactly(point, within(1e-4));
        assertThat(warnings).singleElement().asString().contains("(500000, 0, -5400000)");
        assertThat(written("a.csv", far, "[1, 1, 1]").get(1)).endsWith(",box,500120.956,301,-5400321.789");
    }
}
