package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skewer.model.Role;
import dev.skewer.model.document.Scene;
import dev.skewer.model.probes.Clash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionsTest {
    private static final String OWN_FIELDS = """
            {"format": "skewer-scene", "version": 1,
             "components": {"vendor": "none"},
             "cameras": [
              {"id": "c", "eye": [0, 0, 5], "target": [0, 0, 0], "fov": 45, "parent": "site"}
             ],
             "objects": [
              {"id": "a", "role": "zone", "Opacity": 0.1, "height": "tall", "mine": {"objects": [{"role": "nested"}]}}
             ]}
            """;

    private static Scene withObject(String fields) {
        return SceneText.read("{\"format\": \"skewer-scene\", \"version\": 2, \"objects\": [{\"id\": \"w\", " + fields
                        + "}]}")
                .scene();
    }

    @Test
    void theSampleOfVersionThreeIsWrittenBackAsItWas() throws IOException {
        String text = Files.readString(Path.of("src/test/resources/dev/skewer/formats/version-3/scene.skewer.json"));

        Scene scene = SceneText.read(text).scene();

        assertThat(scene.bands().densities()).containsExactly(20.0, 40.0, 80.0, 500.0);
        assertThat(SceneText.write(scene, null)).isEqualTo(text);
    }

    @Test
    void theBuildingOfVersionThreeIsWrittenBackAsItWas() throws IOException {
        String text = Files.readString(Path.of("src/test/resources/dev/skewer/formats/version-3/building.skewer.json"));

        assertThat(SceneText.write(SceneText.read(text).scene(), null)).isEqualToIgnoringWhitespace(text);
    }

    @Test
    void theSampleOfVersionTwoChangesOnlyItsNumber() throws IOException {
        String text = Files.readString(Path.of("src/test/resources/dev/skewer/formats/version-2/scene.skewer.json"));

        Loaded loaded = SceneText.read(text);

        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.scene().objects().get("screen").object().role()).isEqualTo(Role.GLASS);
        assertThat(SceneText.write(loaded.scene(), null)).isEqualTo(text.replace("\"version\": 2", "\"version\": 3"));
    }

    @Test
    void anOlderFilesOwnFieldsAreKeptUnderOtherNamesAndHaveNoEffect() throws IOException {
        Loaded first = SceneText.read(OWN_FIELDS);
        String saved = SceneText.write(first.scene(), null);
        Loaded second = SceneText.read(saved);

        assertThat(first.warnings())
                .hasSize(4)
                .anyMatch(warning -> warning.contains("\"role\" has no effect in a file of version 1"));
        assertThat(saved)
                .isEqualTo(OWN_FIELDS
                        .replace("\"version\": 1", "\"version\": 3")
                        .replaceAll("\"(components|parent|role|Opacity)\": (?!\"nested)", "\"$1 (version 1)\": "));
        assertThat(second.warnings()).isEmpty();
        assertThat(second.scene()).isEqualTo(first.scene());
        assertThat(second.scene().objects().get("a").object().shownOpacity()).isOne();
    }

    @Test
    void onlyVersionThreeHasDensityBands() throws IOException {
        String text = "{format: 'skewer-scene', version: 2, densityBands: [4, 3, 2, 1]}";

        assertThat(SceneText.read(text).scene().extras().fields()).containsOnlyKeys("densityBands (version 2)");
        assertThatThrownBy(() -> SceneText.read(text.replace("2, d", "3, d")))
                .hasMessageContaining("(densityBands): the bands must rise");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "shape": "slab", "height": 1, "outline": [[0,0],[2,2],[2,0],[0,2]]                                  | crosses or touches itself at (1.0, 1.0)
            "shape": "slab", "height": 1, "outline": [[0,0],[2,0],[0,2]], "holes": [[[5,5],[6,5],[5,6]]]        | a hole
            "shape": "slab", "outline": [[0,0],[2,0],[0,2]]                                                     | needs the field "height"
            "shape": "wall", "path": [[0,0],[0,0]]                                                              | two different corners
            "shape": "wall", "path": [[0,0,0],[1,0,0]]                                                          | path: expected 2 numbers
            "shape": "wall", "path": [[0,0],[4,0]], "thickness": 0                                              | greater than 0
            "shape": "wall", "path": [[0,0],[4,0]], "openings": [{"segment":1,"at":1,"width":1,"height":1}]     | opening 0 is on no segment
            "shape": "wall", "path": [[0,0],[4,0]], "openings": [{"segment":0,"at":5,"width":1,"height":1}]     | segment 0 is 4.0 m long
            "role": "window"                                                                                    | solid, glass, zone, door and glass-door
            "opacity": 2                                                                                        | between 0 and 1
            """)
    void badInputIsRefusedWithItsPlaceAndCause(String fields, String cause) {
        assertThatThrownBy(() -> withObject(fields))
                .hasMessageContaining("line 1")
                .hasMessageContaining(cause);
    }

    @Test
    void inVersionTwoThoseNamesAreNotTheFilesOwn() {
        assertThatThrownBy(() -> SceneText.read(OWN_FIELDS.replace("\"version\": 1", "\"version\": 2")))
                .hasMessageContaining("(components): expected a list");
    }

    @Test
    void anUnknownFieldInsideAValueIsKeptBesideIt() {
        Loaded loaded = SceneText.read("""
                {"format": "skewer-scene", "version": 2,
                 "scanners": [{"id": "s", "azimuth": {"from": 0, "to": 90, "step": 1, "unit": "deg"}, "range": [0, 5]}],
                 "probes": [{"id": "p", "kind": "ray", "origin": [0, 0, 5], "direction": [0, 0, -1], "pinnedFrom":
                   {"camera": {"eye": [0, 0, 5], "target": [0, 0, 0], "rig": 2}, "viewport": [0, 0, 8, 6], "pixel": [4, 3]}}]}
                """);

        assertThat(SceneText.write(loaded.scene(), null))
                .contains("\"azimuth.unit\": \"deg\"", "\"pinnedFrom.camera.rig\": 2");
    }

    @Test
    void aProbeMayNameMoreObjectsThanAWallHasCorners() {
        String ids = IntStream.range(0, 50_001).mapToObj(i -> "'b" + i + "'").collect(Collectors.joining(","));

        Scene scene = SceneText.read(
                        "{format: 'skewer-scene', version: 2, probes: [{id: 'p', kind: 'clash', a: [" + ids + "]}]}")
                .scene();

        assertThat(((Clash) scene.probes().get(0).question()).a()).hasSize(50_001);
    }
}
