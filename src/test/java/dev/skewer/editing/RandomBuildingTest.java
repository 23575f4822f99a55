package dev.skewer.editing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.OpeningEdits;
import dev.skewer.editing.edits.PathEdits;
import dev.skewer.editing.edits.SlabEdits;
import dev.skewer.formats.SceneText;
import dev.skewer.model.Placed;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PathChange;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.Plans;
import dev.skewer.model.document.Scene;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.model.storeys.Fillings;
import dev.skewer.query.ScenePicker;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random edits to a building, on a coarse grid so that corners and faces often coincide, or off it. */
class RandomBuildingTest {
    private final Editor editor = new Editor(Threads.DIRECT);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void eachIsMadeOrRefusedAndWhatIsSavedOpensTheSame(long seed) {
        Random random = new Random(seed);
        Supplier<PlanPoint> anywhere = () -> seed % 2 == 0
                ? new PlanPoint(random.nextInt(12) / 2.0, random.nextInt(12) / 2.0)
                : new PlanPoint(6 * random.nextDouble(), 6 * random.nextDouble());
        for (int step = 0; step < 120; step++) {
            editor.edit("Random", randomEdit(random, anywhere));
        }

        Scene scene = editor.state().scene();
        assertThat(editor.state().history().done()).hasSizeGreaterThan(50);
        assertThat(SceneText.read(SceneText.write(scene, null))
                        .scene()
                        .objects()
                        .all())
                .extracting(Placed::object)
                .containsExactlyElementsOf(
                        scene.objects().all().stream().map(Placed::object).toList());
        editor.state().walls().forEach(wall -> assertThat(
                        Fillings.of(scene.objects(), wall.id()).values())
                .containsExactlyInAnyOrderElementsOf(scene.objects().childrenOf(wall.id())));
    }

    private Edit randomEdit(Random random, Supplier<PlanPoint> anywhere) {
        ScenePicker picker = editor.state().picker();
        List<Placed> owners = editor.state().objects().all().stream()
                .filter(placed -> placed.form().path().isPresent() && placed.isUpright())
                .toList();
        if (owners.isEmpty() || random.nextInt(12) == 0) {
            return Plans.drawn(
                    new PlanPath(
                            Stream.generate(anywhere)
                                    .limit(2 + random.nextInt(4))
                                    .toList(),
                            random.nextBoolean()),
                    0.1 * (1 + random.nextInt(3)),
                    2 + random.nextInt(2));
        }
        Placed owner = owners.get(random.nextInt(owners.size()));
        String id = owner.id();
        PlanPath path = owner.object().form().path().orElseThrow();
        int number = random.nextInt(path.segmentCount());
        double length = 0.5 + anywhere.get().x() / 2;
        Edit deleteSelected = Grouping.delete();
        return switch (random.nextInt(9)) {
            case 0 -> PathEdits.change(id, old -> PathChange.moveCorner(old, number, anywhere.get()));
            case 1 -> PathEdits.change(id, old -> PathChange.moveSegment(old, number, length - 2));
            case 2 -> PathEdits.change(id, old -> PathChange.setLength(old, number, length));
            case 3 -> PathEdits.addCorner(id, number, length);
            case 4 ->
                before -> deleteSelected.apply(before.with(Selection.of(
                        new Element(length > 2 ? Element.Kind.CORNER : Element.Kind.SEGMENT, id, number))));
            case 5, 6 -> OpeningEdits.addNear(id, new Opening(Opening.Kind.WINDOW, number, length, 0.5, 1, 0.5));
            default ->
                SlabEdits.add(
                        new SlabEdits.Request(
                                List.of(SlabEdits.Kind.values()).get(random.nextInt(3)),
                                anywhere.get().plus(new PlanPoint(0.25, 0.2)).at(0),
                                0.1,
                                2.5),
                        picker);
        };
    }
}
