package dev.skewer.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.skewer.model.material.Rgb;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WallsAndRolesTest {
    /** A room of 10 by 6 m with a door and a window. Along z = −3 stand a pane, a zone, and a crate in that zone. */
    private static final String SCENE = """
            {"format": "skewer-scene", "version": 2, "probes": [PROBES],
             "camera": {"eye": [1, 0.5, -3], "target": [6, 0.5, -3]},
             "cameras": [{"id": "eye", "eye": [1, 0.5, -3], "target": [6, 0.5, -3]}],
             "objects": [
              {"id": "hall", "shape": "wall", "path": [[0,0],[10,0],[10,-6],[0,-6]], "closed": true, "height": 3,
               "openings": [{"segment": 0, "at": 2, "width": 1, "height": 2},
                            {"segment": 0, "at": 8, "width": 2, "height": 1, "sill": 1}]},
              {"id": "floor", "shape": "slab", "outline": [[0,0],[10,0],[10,-6],[0,-6]], "height": 0.2, "position": [0, -0.2, 0]},
              {"id": "pane", "role": "glass", "color": "#0000ff80", "size": [0.1, 2, 2], "position": [3, 1, -3]},
              {"id": "cell", "shape": "group", "children": [
               {"id": "keep-clear", "role": "zone", "size": [3, 2, 3], "position": [6, 1, -3], "children": [
                {"id": "crate", "color": "#ff0000", "position": [0, -0.5, 0]}]}]}]}""";

    @TempDir
    Path folder;

    private String errors = "";

    /** {@code @name} stands for a file in the test's folder. */
    private String run(String command, String... probes) throws IOException {
        Files.writeString(folder.resolve("s.json"), SCENE.replace("PROBES", String.join(",", probes)));
        String[] args = Stream.of(command.split(" "))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Skewer.run(args, null, out, err);
        errors = err.toString(UTF_8);
        return out.toString(UTF_8);
    }

    private JsonNode json(String command, String... probes) throws IOException {
        return new ObjectMapper().readTree(run(command + " --json", probes));
    }

    private JsonNode answer(String fields) throws IOException {
        return json(
                "check @s.json", "{'id': 'p', FIELDS}".replace("FIELDS", fields).replace('\'', '"'));
    }

    @Test
    void theTableListsEachStretchAndTheJsonEachObject() throws IOException {
        String pick = "pick @s.json --ray -1,0.5,-3,1,0,0";
        assertThat(run(pick).lines().skip(2).map(line -> line.replaceAll(" +", " ")
                        .strip()))
                .satisfiesExactly(
                        line -> assertThat(line).matches("hall hall 0.90* 1.10* 0.20* .* outer face"),
                        line -> assertThat(line).startsWith("pane").endsWith("glass"),
                        line -> assertThat(line).startsWith("keep-clear").endsWith("zone"),
                        line -> assertThat(line).startsWith("crate"),
                        line -> assertThat(line).matches("hall hall 10.90* 11.10* 0.20* .* inner face"));
        assertThat(json(pick).get("hits")).hasSize(4);
        assertThat(json(pick).at("/hits/0/crossings")).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "5,9,0,0,-1,0; top", "8,1.5,0,0,-1,0; sill", "2,1,0,0,1,0; lintel", "2,1,0,1,0,0; jamb",
                "5,-1,0.05,0,1,0; bottom", "5,1,-5,0,0,-1; inner face", "5,-0.1,3,0,0,-1; edge", "1,1,-1,0,-1,0; top"
            })
    void facesOfWallsAndSlabsHaveNames(String ray, String face) throws IOException {
        assertThat(json("pick @s.json --ray " + ray).at("/hits/0/face").asText())
                .isEqualTo(face);
    }

    @Test
    void glassAndZonesBlockNoSightButAreHitByRays() throws IOException {
        assertThat(answer("'kind': 'sightline', 'from': [1, 1.5, -3], 'to': [6, 1.5, -3]")
                        .get("ok")
                        .asBoolean())
                .isTrue();
        assertThat(answer("'kind': 'sightline', 'from': [1, 0, -4], 'to': [6, 0, -4]")
                        .get("ok")
                        .asBoolean())
                .isTrue();
        assertThat(answer("'kind': 'sightline', 'from': [5, 0.5, -3], 'to': [9, 0.5, -3]")
                        .get("blocker")
                        .asText())
                .isEqualTo("crate");
        assertThat(answer("'kind': 'coverage', 'camera': 'eye', 'target': 'crate'")
                        .get("value")
                        .asDouble())
                .isEqualTo(1);
        assertThat(answer("'kind': 'ray', 'origin': [4, 0.5, -3], 'direction': [1, 0, 0]")
                        .get("hit")
                        .asText())
                .isEqualTo("keep-clear");
    }

    @Test
    void clearanceAndOverlapsCountWallsAndGlassButNoZones() throws IOException {
        assertThat(answer("'kind': 'clearance', 'a': 'cell', 'b': 'pane'")
                        .get("value")
                        .asDouble())
                .isCloseTo(2.45, within(1e-9));
        assertThat(answer("'kind': 'clearance', 'a': 'cell', 'b': 'hall'")
                        .get("value")
                        .asDouble())
                .isCloseTo(2.4, within(1e-9));
        assertThat(run("check @s.json --overlaps --json")).isEmpty();
    }

    @Test
    void aCutIsExplainedAndBlamed() throws IOException {
        String pick = "pick @s.json --cut 1.2 --ray ";
        assertThat(json(pick + "5,9,0,0,-1,0 --nearest").at("/hits/0/face").asText())
                .isEqualTo("cut");
        assertThat(run(pick + "-1,2,-3,1,0,0 --explain --why-not hall"))
                .contains("No hits.", "only above the cut", "hall is met 0.8 m above the cut");
        assertThat(run("pick @s.json --ray 4,0.5,-3,1,0,0 --why-not keep-clear"))
                .contains("a click takes crate first");
        assertThat(run("pick @s.json --ray 4,0.5,-3,1,0,0 --why-not crate")).contains("crate is picked");
        run("pick @s.json --ray 0,0,0,1,0,0 --cut high");
        assertThat(errors).contains("--cut", "high");
    }

    @Test
    void aPictureShowsWhatIsBehindGlassAndLeavesOutWhatIsCut() throws IOException {
        run("render @s.json --viewport 21x21 --out @p.png");
        Rgb middle = new Rgb(ImageIO.read(folder.resolve("p.png").toFile()).getRGB(10, 10) & 0xffffff);
        assertThat(middle.red()).isGreaterThan(middle.green() + 20);
        assertThat(middle.blue()).isGreaterThan(middle.green() + 80);
        assertThat(run("render @s.json --viewport 21x21 --out @p.png --mode id --cut 0"))
                .contains("floor")
                .doesNotContain("pane", "hall");
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "obj", "stl", "csv"})
    void anExportHasTheWallsAndNoZone(String extension) throws IOException {
        run("convert @s.json @out." + extension);
        assertThat(errors).contains("zones are left out: \"keep-clear\"");
        // Across the room, through the door, along the wall past the window, and down a corner.
        Map<String, Double> solid = Map.of(
                "-1,0.5,-3,1,0,0", 1.5, "2,1,1,0,0,-1", 0.2, "-1,1.5,0.03,1,0,0", 7.2, "10.05,9,0.03,0,-1,0", 3.0);
        for (Map.Entry<String, Double> ray : solid.entrySet()) {
            JsonNode hits =
                    json("pick @out." + extension + " --ray " + ray.getKey()).get("hits");
            assertThat(hits.valueStream()
                            .mapToDouble(hit -> hit.get("thickness").asDouble())
                            .sum())
                    .as(ray.getKey())
                    .isCloseTo(ray.getValue(), within(1e-5));
        }
    }

    @Test
    void glassStaysSeeThroughInModelsAndABoxListSaysThatItDoesNot() throws IOException {
        run("convert @s.json @out.obj");
        assertThat(Files.readString(folder.resolve("out.mtl")))
                .containsOnlyOnce("\nd ")
                .contains("Kd 0 0 1\nd 0.502\n");
        run("convert @s.json @out.glb");
        assertThat(Files.readString(folder.resolve("out.glb"), ISO_8859_1))
                .containsOnlyOnce("BLEND")
                .contains("0.502]");
        run("convert @s.json @out.csv");
        assertThat(errors).contains("become solid and opaque: \"pane\"");
        assertThat(json("info @s.json").get("roles").toString()).isEqualTo("{\"glass\":1,\"zone\":1}");
    }
}
