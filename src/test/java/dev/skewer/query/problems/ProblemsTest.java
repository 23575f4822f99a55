package dev.skewer.query.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.SceneText;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Probes;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemsTest {
    private static final String ROOM = """
            {"id": "wall", "name": "Outer wall", "shape": "wall", "path": [[0, 0], [8, 0], [8, 3], [5, 6], [0, 6]],
             "closed": %s, "thickness": 0.2, "height": 3}""";

    private static List<String> problems(String rest, boolean closed, String objects) {
        return problems(SceneText.read("{\"format\": \"skewer-scene\", \"version\": 2, %s \"objects\": [%s%s]}"
                        .formatted(rest, ROOM.formatted(closed), objects))
                .scene());
    }

    private static List<String> problems(Scene scene) {
        ScenePicker picker = ScenePicker.of(scene.objects());
        return Problems.with(
                        Problems.inLayout(scene, picker),
                        Probes.answers(scene, picker, scene.probes(), Progress.NONE),
                        scene,
                        LengthUnit.METRES)
                .stream()
                .map(problem -> problem.kind() + " " + problem.id())
                .toList();
    }

    @Test
    void eachKindIsListedInItsOrder() {
        assertThat(problems("""
                        "labels": [{"id": "hall", "text": "Hall", "at": [2, 0, 2], "area": true}],
                        "probes": [{"id": "blocked", "kind": "sightline", "from": [2, 1, 2], "to": [12, 1, 2]},
                                   {"id": "clear", "kind": "sightline", "from": [2, 1, 2], "to": [3, 1, 2]}],
                        """, false, """
                        , {"id": "desk", "position": [3, 0.5, 0.5]},
                        {"id": "lathe", "shape": "model", "source": "lathe.obj", "position": [-9, 0, 0]}"""))
                .containsSubsequence("MISSING_FILE lathe", "FAILED_RULE blocked", "OPEN_ROOM hall", "IN_A_WALL desk");
    }

    @Test
    void aStairThatRunsThroughAWallIsInIt() {
        assertThat(problems("", true, """
                        , {"id": "through", "shape": "stair", "position": [2, 0, 3]},
                        {"id": "beside", "shape": "stair", "position": [0.6, 0, 5]}""")).containsExactly("IN_A_WALL through");
    }

    @Test
    void whatTouchesAWallOrHoldsItUpIsNotInIt() {
        assertThat(problems("", true, """
                        , {"id": "against", "position": [3, 0.5, 0.6]},
                        {"id": "by-the-slant", "position": [5.5, 0.5, 3.5]},
                        {"id": "column", "size": [0.4, 3, 0.4], "position": [4, 1.5, 6]},
                        {"id": "ground", "size": [20, 0.2, 20], "position": [0, -0.1, 0]},
                        {"id": "zone", "role": "zone", "position": [6, 0.5, 0]},
                        {"id": "in-the-slant", "position": [6.2, 0.5, 4.2]}""")).containsExactly("IN_A_WALL in-the-slant");
    }

    @ParameterizedTest
    @ValueSource(strings = {"three-boxes", "room", "house", "warehouse"})
    void aSampleHasNone(String name) {
        assertThat(problems(SceneFiles.open(Path.of("sample-scenes", name + ".skewer.json"), Progress.NONE)
                        .scene()))
                .isEmpty();
    }
}
