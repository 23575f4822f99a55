package dev.skewer.editing;

import static dev.skewer.query.Scenes.rackRows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.edits.ComponentEdits;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.formats.SceneText;
import dev.skewer.geometry.Camera;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done inside and outside instances, the picker and the saved file agree with the document. */
class RandomComponentEditsTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 18, 29})
    void thePickerAndTheFileKeepUp(long seed) {
        Random random = new Random(seed);
        RandomEdits edits = new RandomEdits(seed);
        Editor editor = new Editor(Threads.DIRECT);
        editor.open(EditorState.opening(Scene.of(rackRows()), true));
        int inside = 0;
        for (int step = 0; step < 120 && editor.state().objects().sizeWithParts() < 1500; step++) {
            List<String> ids = editor.state().objects().exploded().all().stream()
                    .map(Placed::id)
                    .toList();
            editor.select(
                    Selection.of(random.ints(ids.isEmpty() ? 0 : 1 + random.nextInt(2), 0, Math.max(1, ids.size()))
                            .mapToObj(ids::get)
                            .toList()));
            inside += editor.state().committed().openInstances().isEmpty() ? 0 : 1;
            List<Edit> ofComponents = List.of(
                    ComponentEdits.make(),
                    ComponentEdits.make(),
                    ComponentEdits.makeUnique(),
                    ComponentEdits.explode(),
                    ComponentEdits.replace("bay"),
                    Creation.paste(Creation.extract(editor.state().committed())),
                    SensorEdits.addCamera(Camera.lookingAt(edits.vector(), Vec3.ZERO), 1));
            editor.edit(
                    "Random",
                    random.nextInt(3) == 0 ? ofComponents.get(random.nextInt(ofComponents.size())) : edits.any(editor));

            Hierarchy objects = editor.state().objects();
            Scene opened = SceneText.read(SceneText.write(editor.state().scene(), null))
                    .scene();
            assertThat(opened.objects().sizeWithParts()).isEqualTo(objects.sizeWithParts());
            Ray ray = Ray.of(edits.vector(), edits.vector());
            List<String> expected = keys(ScenePicker.of(objects.exploded()), ray);
            assertThat(keys(editor.state().picker(), ray)).isEqualTo(expected);
            assertThat(keys(ScenePicker.of(opened.objects()), ray)).isEqualTo(expected);
        }
        assertThat(inside).isGreaterThan(5);
        editor.state().history().done().forEach(step -> editor.undo());
        assertThat(editor.state().objects()).isEqualTo(rackRows());
    }

    private static List<String> keys(ScenePicker picker, Ray ray) {
        return picker.all(ray).stream().map(Hit::key).toList();
    }
}
