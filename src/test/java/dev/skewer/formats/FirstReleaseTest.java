package dev.skewer.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.skewer.base.jobs.Progress;
import dev.skewer.model.Role;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.Probes;
import java.io.IOException;
import java.nio.file.Files;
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
    @ValueSource(strings = {"warehouse", "room"})
    void aSceneOpensWholeAndChangesOnlyItsVersion(String name) throws IOException {
        Path file = copyOf(name);
        Path saved = folder.resolve("saved.json");

        Loaded loaded = open(file);
        SceneFiles.save(loaded.scene(), saved, folder, Progress.NONE);

        assertThat(loaded.warnings()).isEmpty();
        assertThat(Files.readString(saved))
                .isEqualTo(Files.readString(file).replace("\"version\": 1", "\"version\": 3"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"warehouse", "room", "own-fields"})
    void itsProbesHaveTheAnswersThatTheyHad(String name) throws IOException {
        assertAnswersOf(name, open(copyOf(name)).scene());
    }

    @Test
    void fieldsOfItsOwnOutlastASave() throws IOException {
        Path original = copyOf("own-fields");
        Path file = folder.resolve("saved.json");

        SceneFiles.save(open(original).scene(), file, folder, Progress.NONE);
        Scene second = open(file).scene();

        assertThat(second.objects().components().isEmpty()).isTrue();
        assertThat(Stream.of("screen", "store/shelf")
                        .map(id -> second.objects().get(id).object()))
                .allMatch(object -> object.role() == Role.SOLID && object.shownOpacity() == 1);
        assertAnswersOf("own-fields", second);
        assertThat(new ObjectMapper()
                        .readTree(Files.readString(file)
                                .replace(" (version 1)", "")
                                .replace("\"version\": 3", "\"version\": 1")))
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
