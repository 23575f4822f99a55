package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.skewer.base.UserError;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.document.Scene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ComponentFileTest {
    private static final String SAMPLE = sample();

    private static String sample() {
        try {
            return Files.readString(Path.of("src/test/resources/dev/skewer/formats/version-2/components.skewer.json"));
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    private static Scene read(String text) {
        return SceneText.read(text).scene();
    }

    private static String file(String components, String objects) {
        return ("{'format': 'skewer-scene', 'version': 2, 'components': [" + components + "], 'objects': [" + objects
                        + "]}")
                .replace('\'', '"');
    }

    private static String instances(int count, String of) {
        return IntStream.range(0, count)
                .mapToObj(n -> "{'id': 'i" + n + "', 'shape': 'instance', 'of': '" + of + "'}")
                .collect(Collectors.joining(","));
    }

    private static String chain(int levels, int copies) {
        return IntStream.range(0, levels)
                .mapToObj(n -> "{'id': 'c" + n + "', 'objects': ["
                        + (n == levels - 1 ? "{}" : instances(copies, "c" + (n + 1))) + "]}")
                .collect(Collectors.joining(","));
    }

    @Test
    void componentsAndSensorsAreWrittenAsTheyWereRead() {
        assertThat(SceneText.write(read(SAMPLE), null)).isEqualTo(SAMPLE.replace("\"version\": 2", "\"version\": 3"));
    }

    @Test
    void aCameraStandsInItsParentsSpaceWithTheLensOfItsDatasheet() {
        Scene scene = read(SAMPLE);
        Camera mast = scene.cameras().get(0).camera();

        assertThat(mast.eye()).isEqualTo(new Vec3(4, 2, -1));
        assertThat(mast.forward()).isEqualTo(new Vec3(-1, 0, 0));
        assertThat(mast.lens().heightAt(1)).isCloseTo(1.2 * 1080 / 1920, within(1e-12));
        assertThat(scene.cameras().get(1).camera().lens().heightAt(1)).isCloseTo(1, within(1e-12));
        assertThat(scene.scanners().get(0).beams().count()).isEqualTo(4);
    }

    @Test
    void aWholeGroupStaysOne() {
        String text = SceneText.write(read(file("", "{'id': 'g', 'shape': 'group', 'selectAsWhole': true}")), null);

        assertThat(read(text).objects().get("g").object().isWhole()).isTrue();
    }

    static Stream<Arguments> faults() {
        String box = "{'id': 'a', 'objects': [{'id': 'x'}]}";
        return Stream.of(
                Arguments.of(
                        file(
                                "{'id': 'a', 'objects': [" + instances(1, "b") + "]}, {'id': 'b', 'objects': ["
                                        + instances(1, "a") + "]}",
                                ""),
                        "cycle: a > b > a"),
                Arguments.of(file(chain(100, 10), instances(1, "c0")), "limit of 2,000,000 objects"),
                Arguments.of(file(chain(6, 10), instances(20, "c0")), "limit of 2,000,000 objects"),
                Arguments.of(file(chain(20_000, 1), instances(1, "c0")), "200 levels of nesting"),
                Arguments.of(file(chain(200, 1), instances(1, "c0")), "200 levels of nesting"),
                Arguments.of(
                        file(box, instances(1, "b")), "\"i0\" is an instance of \"b\", but no component has that id"),
                Arguments.of(
                        file("{'id': 'a', 'objects': [" + instances(1, "b") + "]}", ""),
                        "\"a\" holds an instance of \"b\""),
                Arguments.of(file(box, "{'id': 'r', 'shape': 'instance'}"), "an instance needs the field \"of\""),
                Arguments.of(file(box + "," + box, ""), "duplicate id"),
                Arguments.of(file(box, instances(1, "a") + ", {'id': 'i0/x'}"), "also the id of a part"),
                Arguments.of(file("{'objects': []}", ""), "a component needs an \"id\""),
                Arguments.of(SAMPLE.replace("\"step\": 0.1", "\"step\": 0"), "step must be greater than 0"),
                Arguments.of(SAMPLE.replace("\"step\": 0.1", "\"step\": 1e-9"), "10,000,000 beams"),
                Arguments.of(SAMPLE.replace("r1/bay-1", "r1/bay-9"), "camera \"mast\": its parent is \"r1/bay-9\""),
                Arguments.of(SAMPLE.replace("\"hfov\"", "\"fov\": 45, \"hfov\""), "only one of"),
                Arguments.of(SAMPLE.replace(", \"sensorWidth\": 4.8", ""), "needs the field \"sensorWidth\""));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(UserError.class).hasMessageContaining(cause);
    }
}
