package dev.skewer.editing.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Progress;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Layouts;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Probes;
import dev.skewer.query.problems.Problems;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every tool, used without sense on a building. */
class RandomToolsTest {
    @ParameterizedTest
    @CsvSource({"house,1,false", "house,2,true", "house,3,false", "warehouse,4,true", "warehouse,5,false"})
    void whatTheyLeaveIsSavedWholeAndCanBeUndone(String sample, long seed, boolean fromAbove) {
        Scene start = SceneFiles.open(Path.of("sample-scenes", sample + ".skewer.json"), Progress.NONE)
                .scene();
        ToolHarness tools = new ToolHarness(ToolHarness.ABOVE, ToolKind.SELECT);
        Editor editor = tools.editor;
        editor.open(EditorState.opening(start, true));
        Vec3 middle = start.camera().target();
        tools.viewState.camera.set(fromAbove ? ToolHarness.planOf(middle.x(), middle.z()) : start.camera());
        tools.cutaway.cut.set(seed != 3);
        RandomGestures gestures = new RandomGestures(tools.context, tools.toolbox, tools.inspection, seed);

        for (int turn = 0; turn < 2 * ToolKind.values().length; turn++) {
            gestures.useNextTool();
            assertThat(editor.state().isPreviewing())
                    .as("a preview after turn " + turn)
                    .isFalse();
        }

        Scene scene = editor.state().scene();
        String saved = SceneText.write(scene, null);
        Scene reopened = SceneText.read(saved).scene();
        assertThat(tools.steps().stream().distinct()).hasSizeGreaterThan(10);
        assertThat(SceneText.write(reopened, null)).isEqualTo(saved);
        assertThat(problems(reopened, ScenePicker.of(reopened.objects())))
                .isEqualTo(problems(scene, editor.state().picker()));
        tools.steps().forEach(step -> editor.undo());
        assertThat(SceneText.write(editor.state().scene(), null)).isEqualTo(SceneText.write(start, null));
    }

    @Test
    void noneKeepsADocumentThatWasClosed() {
        ToolHarness tools = new ToolHarness(ToolHarness.ABOVE, ToolKind.SELECT);
        List<WeakReference<ScenePicker>> indexes = new ArrayList<>();
        tools.editor.states().listen(state -> indexes.add(new WeakReference<>(state.picker())));
        tools.editor.open(EditorState.opening(
                SceneFiles.open(Path.of("sample-scenes", "house.skewer.json"), Progress.NONE)
                        .scene(),
                true));
        RandomGestures gestures = new RandomGestures(tools.context, tools.toolbox, tools.inspection, 1);
        Stream.of(ToolKind.values()).forEach(kind -> gestures.useNextTool());
        List<WeakReference<ScenePicker>> closed = List.copyOf(indexes);

        tools.editor.open(EditorState.opening(Scene.of(Layouts.flat(Layouts.box("crate", Vec3.ONE, Vec3.ZERO))), true));
        System.gc();

        assertThat(closed).hasSizeGreaterThan(10).allMatch(index -> index.refersTo(null));
        // The tools are still there to be used, and so were not collected themselves.
        gestures.useNextTool();
    }

    private static List<String> problems(Scene scene, ScenePicker picker) {
        return Problems.with(
                        Problems.inLayout(scene, picker),
                        Probes.answers(scene, picker, scene.probes(), Progress.NONE),
                        scene,
                        LengthUnit.METRES)
                .stream()
                .map(problem -> problem.kind() + " " + problem.id())
                .toList();
    }
}
