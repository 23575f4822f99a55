package dev.skewer.ui.viewport.chunks;

import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.editing.Edit;
import dev.skewer.editing.ResolvedSelection;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.Painting;
import dev.skewer.editing.edits.Selecting;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Layouts;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.model.material.Rgb;
import dev.skewer.ui.viewport.meshing.MeshInstance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What an edit meshes again, and that the chunks show the scene after any edits. */
class ChunkerTest {
    private static final int COUNT = 3000;

    private final Chunker chunker = new Chunker();
    private final Map<Chunker.Share, Chunk> shown = new HashMap<>();
    private Snapshot snapshot = new Snapshot(
            Scene.of(Layouts.flat(IntStream.range(0, COUNT)
                    .mapToObj(index -> Layouts.turned(
                            Layouts.cube("o" + index, 3 * (index % 50), 0, 3 * Math.floorDiv(index, 50)),
                            v(index, 7 * index, 0),
                            Vec3.ONE))
                    .toArray(SceneObject[]::new))),
            Selection.NONE);

    @Test
    void selectingOrMovingEverythingMakesNoNewMesh() {
        assertThat(trianglesSentBy(before -> before)).isEqualTo(12 * COUNT);
        assertThat(trianglesSentBy(Selecting.all())).isZero();
        assertThat(shown.keySet()).extracting(Chunker.Share::layer).containsOnly(ChunkLayer.MOVABLE);
        assertThat(trianglesSentBy(Moves.by(v(1000.1, 0.3, 0)))).isZero();
        assertThat(trianglesSentBy(before -> before.with(Selection.NONE))).isZero();
        assertShowsTheScene();
    }

    @Test
    void afterEverythingHasMovedAnEditStillMeshesOnlyItsOwnCells() {
        trianglesSentBy(Selecting.all());
        trianglesSentBy(Moves.by(v(40, 0, 40)));
        trianglesSentBy(before -> before.with(Selection.of("o1234")));
        assertThat(trianglesSentBy(Moves.by(Vec3.X))).isBetween(0, 2 * Cells.MAX_TRIANGLES);
        assertShowsTheScene();
    }

    @Test
    void aColourThatChangesAlongWithThePlaceIsDrawn() {
        trianglesSentBy(Selecting.all());
        assertThat(trianglesSentBy(Moves.by(Vec3.X).then(Painting.paint(Rgb.WHITE))))
                .isEqualTo(12 * COUNT);
    }

    @Test
    void afterAnyEditsEachLayerShowsItsObjectsWhereTheyAre() {
        Random random = new Random(5);
        for (int step = 0; step < 40; step++) {
            int from = random.nextInt(COUNT);
            List<String> some = IntStream.range(from, from + random.nextInt(1200))
                    .mapToObj(index -> "o" + index)
                    .toList();
            List<Edit> edits = List.of(
                    Selecting.all(),
                    before -> before.with(Selection.of(some)),
                    Moves.by(v(random.nextDouble(30), random.nextDouble(), 0)),
                    Moves.by(Transform.rotation(Vec3.Y, random.nextDouble(90))),
                    before -> before.with(some.stream()
                            .limit(40)
                            .filter(before.objects()::contains)
                            .reduce(before.objects(), Hierarchy::remove, (a, b) -> a)));
            trianglesSentBy(edits.get(random.nextInt(edits.size())));
            assertShowsTheScene();
        }
    }

    private int trianglesSentBy(Edit edit) {
        snapshot = edit.apply(snapshot).pruned();
        int[] sent = {0};
        chunker.update(
                new Content(snapshot.objects(), ResolvedSelection.of(snapshot), Optional.empty()),
                List.of(),
                false,
                rebuilt -> {
                    shown.compute(rebuilt.share(), (share, old) -> rebuilt.chunk());
                    sent[0] += rebuilt.triangles();
                });
        return sent[0];
    }

    /** Compares the number and the sum of the corners. */
    private void assertShowsTheScene() {
        for (ChunkLayer layer : List.of(ChunkLayer.MOVABLE, ChunkLayer.FIXED)) {
            List<Vec3> drawn = shown.entrySet().stream()
                    .filter(entry -> entry.getKey().layer() == layer)
                    .flatMap(entry -> entry.getValue().faces())
                    .flatMap(ChunkerTest::pointsOf)
                    .toList();
            List<Vec3> centers = snapshot.objects().all().stream()
                    .filter(placed -> snapshot.selection().contains(placed.id()) == (layer == ChunkLayer.MOVABLE))
                    .map(placed -> placed.worldFromLocal().origin())
                    .toList();
            assertThat(drawn).hasSize(8 * centers.size());
            Layouts.assertNear(
                    drawn.stream().reduce(Vec3.ZERO, Vec3::plus).times(1 / 8.0),
                    centers.stream().reduce(Vec3.ZERO, Vec3::plus),
                    0.01);
        }
    }

    private static Stream<Vec3> pointsOf(MeshInstance piece) {
        float[] points = piece.mesh().getPoints().toArray(null);
        return IntStream.range(0, points.length / 3)
                .mapToObj(at -> piece.worldFromMesh().point(v(points[3 * at], points[3 * at + 1], points[3 * at + 2])));
    }
}
