package dev.skewer.query;

import static dev.skewer.query.Scenes.box;
import static dev.skewer.query.Scenes.object;
import static dev.skewer.query.Scenes.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.geometry.Bounds;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.picking.Hit;
import dev.skewer.picking.Samples;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScenePickerTest {
    private static final Ray RAY = Ray.of(v(0, 0, 10), v(0, 0, -1));

    @Test
    void followsRandomEditsAndUndosAsAFreshPickerWould() {
        Samples samples = new Samples(19);
        List<Hierarchy> history = new ArrayList<>(List.of(Hierarchy.EMPTY));
        ScenePicker picker = ScenePicker.of(Hierarchy.EMPTY);
        int hits = 0;
        for (int step = 0; step < 900; step++) {
            Hierarchy next = step % 15 == 14
                    ? history.get(history.size() - 1 - samples.nextInt(5))
                    : edit(picker.objects(), "o" + step, samples);
            history.add(next);
            picker = picker.update(next);
            Ray ray = samples.ray(2);
            List<String> expected = describe(ScenePicker.of(next).all(ray));
            assertThat(describe(picker.all(ray))).isEqualTo(expected);
            assertThat(picker.bounds())
                    .isEqualTo(next.all().stream()
                            .filter(placed -> placed.surface() != null)
                            .map(Placed::bounds)
                            .reduce(Bounds.EMPTY, Bounds::union));
            hits += expected.size();
        }
        assertThat(hits).isGreaterThan(1000);
    }

    @Test
    void objectsThatShareAFaceComeInFileOrderEvenAfterItChanges() {
        Hierarchy objects = Scenes.withGroup(Hierarchy.EMPTY, "group", List.of(box("b", v(1, 1, 1), v(0, 0, 0))))
                .add(box("a", v(2, 2, 0.2), v(0, 0, 0.4)), null);
        ScenePicker picker = ScenePicker.of(objects);
        assertThat(picker.all(RAY)).extracting(Hit::key).containsExactly("b", "a");
        ScenePicker reordered = picker.update(objects.reparent("group", null, Placement.IDENTITY));
        assertThat(reordered.all(RAY)).extracting(Hit::key).containsExactly("a", "b");
        assertThat(reordered.nearest(RAY).orElseThrow().key()).isEqualTo("a");
    }

    @Test
    void hiddenObjectsAreNotHitAndLockedOnesAreListed() {
        ScenePicker picker = Scenes.picker(
                box("hidden", Vec3.ONE, v(0, 0, 4)).withVisible(false),
                box("locked", Vec3.ONE, v(0, 0, 2)).withLocked(true),
                box("free", Vec3.ONE, Vec3.ZERO));
        assertThat(picker.all(RAY)).extracting(Hit::key).containsExactly("locked", "free");
        assertThat(picker.nearest(RAY, id -> !picker.objects().get(id).frozen())
                        .orElseThrow()
                        .key())
                .isEqualTo("free");
    }

    private static List<String> describe(List<Hit<String>> hits) {
        return hits.stream().map(Hit::toString).toList();
    }

    private static Hierarchy edit(Hierarchy objects, String freshId, Samples samples) {
        Placement placement = new Placement.Matrix(samples.placement(2));
        int choice = samples.nextInt(10);
        if (objects.size() < 3 || choice < 4) {
            return objects.add(object(freshId, samples.solid(), Vec3.ZERO).withPlacement(placement), null);
        }
        String id = objects.all().get(samples.nextInt(objects.size())).id();
        String parent = objects.all().get(samples.nextInt(objects.size())).id();
        return switch (choice) {
            case 4 -> objects.remove(id);
            case 5 -> objects.update(id, object -> object.withVisible(!object.visible()));
            case 6 ->
                objects.pathTo(parent).contains(objects.get(id)) ? objects : objects.reparent(id, parent, placement);
            default -> objects.update(id, object -> object.withPlacement(placement));
        };
    }
}
