package dev.skewer.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.skewer.analysis.ScenePicker;
import dev.skewer.analysis.probes.Answer;
import dev.skewer.analysis.probes.Probes;
import dev.skewer.building.Plans;
import dev.skewer.concurrent.Progress;
import dev.skewer.scene.Form;
import dev.skewer.scene.Role;
import dev.skewer.scene.SceneObject;
import dev.skewer.scene.document.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files in {@code version-1} that are read here were written by Skewer 1.0 itself, and so were the answers. */
class FirstReleaseTest extends FileTest {
    private Path copyOf(String name) throws IOException {
        return write(name + ".skewer.json", resource("version-1/" + name + ".skewer.json"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"warehouse", "room", "own-fields"})
    void aSceneOpensWholeAndIsSavedAsItWas(String name) throws IOException {
        Path file = copyOf(name);
        Path saved = folder.resolve("saved.json");

        Loaded loaded = open(file);
        SceneFiles.save(loaded.scene(), saved, folder, Progress.NONE);

        assertThat(loaded.warnings()).isEmpty();
        assertThat(saved).hasSameTextualContentAs(file, UTF_8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"warehouse", "room", "own-fields"})
    void itsProbesHaveTheAnswersThatTheyHad(String name) throws IOException {
        assertAnswersOf(name, open(copyOf(name)).scene());
    }

    @Test
    void fieldsOfItsOwnOutlastASaveAsVersionTwo() throws IOException {
        Path original = copyOf("own-fields");
        Scene first = open(original).scene();
        Path file = folder.resolve("grown.json");
        SceneObject wall = SceneObject.of("wall", Form.Wall.of(Plans.wall(false, Plans.points(20, 0, 21, 0))));

        SceneFiles.save(first.withObjects(first.objects().add(wall, null)), file, folder, Progress.NONE);
        assertThat(file).content().contains("\"version\": 2");
        Scene second = open(file).scene();
        SceneFiles.save(second.withObjects(second.objects().remove("wall")), file, folder, Progress.NONE);

        assertThat(second.objects().components().isEmpty()).isTrue();
        assertThat(Stream.of("screen", "store/shelf")
                        .map(id -> second.objects().get(id).object()))
                .allMatch(object -> object.role() == Role.SOLID && object.shownOpacity() == 1);
        assertAnswersOf("own-fields", second);
        assertThat(new ObjectMapper().readTree(file.toFile()))
                .isEqualTo(new ObjectMapper().readTree(original.toFile()));
    }

    private static void assertAnswersOf(String name, Scene scene) throws IOException {
        List<JsonNode> released = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(resource("version-1/" + name + ".answers.jsonl"))
                .readAll();

        List<Answer> answers = Probes.answers(scene, ScenePicker.of(scene.objects()), scene.probes(), Progress.NONE);

        assertThat(answers).zipSatisfy(released, (answer, then) -> {
            assertThat(answer.probe().id()).isEqualTo(then.get("id").asText());
            assertThat(answer.ok()).isEqualTo(then.get("ok").asBoolean());
            double margin = then.get("kind").asText().equals("coverage") ? 0.005 : 1e-6;
            assertThat(answer.result().value()).isCloseTo(then.get("value").asDouble(), within(margin));
        });
    }
}
