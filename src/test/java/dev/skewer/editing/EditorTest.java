package dev.skewer.editing;

import static dev.skewer.model.Layouts.cube;
import static dev.skewer.model.Layouts.flat;
import static dev.skewer.model.Layouts.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.base.jobs.Threads;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.edits.Moves;
import dev.skewer.editing.edits.Selecting;
import dev.skewer.geometry.Ray;
import dev.skewer.geometry.Transform;
import dev.skewer.geometry.Vec3;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Scene;
import dev.skewer.picking.Hit;
import dev.skewer.query.ScenePicker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditorTest {
    private static final Scene START = Scene.of(flat(cube("a", 0, 0, 0), cube("b", 2, 0, 0), cube("c", 0, 3, 0)));

    private static Editor opened(Threads threads) {
        Editor editor = new Editor(threads);
        editor.open(EditorState.opening(START, true));
        return editor;
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void undoingRandomEditsGivesBackEachDocumentAndThePickerKeepsUp(long seed) {
        Editor editor = opened(Threads.DIRECT);
        RandomEdits edits = new RandomEdits(seed);
        Deque<List<Placed>> earlier = new ArrayDeque<>();
        for (int step = 0; step < 200; step++) {
            List<Placed> before = editor.state().objects().all();
            edits.step(editor);
            if (editor.state().history().done().size() > earlier.size()) {
                earlier.push(before);
            }
            Ray ray = Ray.of(edits.vector(), edits.vector());
            assertThat(editor.state().picker().all(ray).stream().map(Hit::key).toList())
                    .isEqualTo(ScenePicker.of(editor.state().objects()).all(ray).stream()
                            .map(Hit::key)
                            .toList());
        }
        Scene last = editor.state().scene();
        assertThat(earlier).hasSizeGreaterThan(80);
        for (List<Placed> expected : earlier) {
            editor.undo();
            assertThat(editor.state().objects().all()).isEqualTo(expected);
        }
        assertThat(editor.state().scene()).isEqualTo(START);
        assertThat(editor.state().hasUnsavedChanges()).isFalse();
        earlier.forEach(step -> editor.redo());
        assertThat(editor.state().scene()).isEqualTo(last);
    }

    @Test
    void aLargeMoveIsShownBeforeItIsMadeAndUndoneWithTheIndexThatItReplaced() {
        Queue<Runnable> worker = new ArrayDeque<>();
        Runnable finish = () -> {
            while (!worker.isEmpty()) {
                worker.remove().run();
            }
        };
        Editor editor = new Editor(new Threads(Runnable::run, worker::add, Runnable::run));
        editor.open(EditorState.opening(
                Scene.of(flat(IntStream.range(0, 6000)
                        .mapToObj(index -> cube("o" + index, 2 * index, 0, 0))
                        .toArray(SceneObject[]::new))),
                true));
        editor.choose(Selecting.all());
        finish.run();
        ScenePicker before = editor.state().picker();
        Transform up = Transform.translation(Vec3.Y);

        editor.move("Nudge", up, Moves.by(up));
        assertThat(editor.motion().get()).isEqualTo(up);
        finish.run();
        assertThat(editor.motion().get()).isEqualTo(Transform.IDENTITY);
        assertThat(editor.state().picker().bounds().min().y()).isEqualTo(0.5);

        editor.undo();
        finish.run();
        assertThat(editor.state().picker()).isSameAs(before);

        Transform tooFar = Transform.translation(Vec3.Y.times(1e13));
        editor.move("Nudge", tooFar, Moves.by(tooFar));
        finish.run();
        assertThat(editor.motion().get()).as("after a move that was refused").isEqualTo(Transform.IDENTITY);
    }

    @Test
    void undoRestoresTheSelectionAndANewEditEndsRedo() {
        Editor editor = opened(Threads.DIRECT);
        editor.select(Selection.of(List.of("b", "a")));
        editor.edit("Delete", Grouping.delete());
        assertThat(editor.state().selection().isEmpty()).isTrue();
        editor.undo();
        assertThat(editor.state().selection().ids()).containsExactly("b", "a");
        assertThat(editor.state().history().nextRedo().map(History.Step::name)).contains("Delete");
        editor.edit("Move", Moves.by(Vec3.X));
        assertThat(editor.state().history().nextRedo()).isEmpty();
    }

    @Test
    void theEditBehindALargeDragIsWorkedOutOnlyWhereThePointerRests() {
        Queue<Runnable> background = new ArrayDeque<>();
        Editor editor = new Editor(new Threads(Runnable::run, Runnable::run, background::add));
        editor.open(EditorState.opening(
                Scene.of(flat(IntStream.range(0, 6000)
                        .mapToObj(index -> cube("o" + index, index, 0, 0))
                        .toArray(SceneObject[]::new))),
                true));
        editor.choose(Selecting.all());
        List<Integer> applied = new ArrayList<>();
        for (int step = 1; step <= 3; step++) {
            int height = step;
            editor.previewMotion(Transform.translation(v(0, height, 0)), before -> {
                applied.add(height);
                return Moves.by(v(0, height, 0)).apply(before);
            });
        }
        background.remove().run();
        assertThat(editor.state().moving()).isTrue();
        assertThat(applied).isEmpty();
        background.remove().run();
        assertThat(applied).containsExactly(3);
        assertThat(editor.state().objects().get("o7").worldFromLocal().origin()).isEqualTo(v(7, 3, 0));
    }

    @Test
    void previewsLeaveNoTrace() {
        Editor editor = opened(Threads.DIRECT);
        editor.select(Selection.of("a"));
        editor.previewMotion(Transform.translation(v(1, 0, 0)), Moves.by(v(1, 0, 0)));
        editor.previewMotion(Transform.translation(v(5, 0, 0)), Moves.by(v(5, 0, 0)));
        assertThat(editor.state().objects().get("a").worldFromLocal().origin().x())
                .isEqualTo(5);
        editor.endPreview();
        assertThat(editor.state().scene()).isSameAs(START);
        assertThat(editor.motion().get()).isEqualTo(Transform.IDENTITY);
        assertThat(editor.state().history().nextUndo()).isEmpty();
    }

    @Test
    void anEditMadeWhileSavingStaysUnsaved() {
        Editor editor = opened(Threads.DIRECT);
        editor.select(Selection.of("a"));
        editor.edit("Move", Moves.by(Vec3.X));
        Scene written = editor.state().scene();
        editor.edit("Move", Moves.by(Vec3.X));
        editor.markSaved(written);
        assertThat(editor.state().hasUnsavedChanges()).isTrue();
        editor.undo();
        assertThat(editor.state().hasUnsavedChanges()).isFalse();
    }

    @Test
    void cancelStopsTheWorkUnderWayAndLeavesWhatWaits() {
        Queue<Runnable> worker = new ArrayDeque<>();
        Editor editor = opened(new Threads(Runnable::run, worker::add, Runnable::run));
        AtomicInteger moved = new AtomicInteger();
        editor.select(Selection.of("a"));
        editor.edit("Long", before -> {
            Snapshot after = before;
            for (; moved.get() < 1000; moved.incrementAndGet()) {
                if (moved.get() == 10) {
                    editor.queue().running().get().orElseThrow().cancel();
                }
                after = Moves.by(Vec3.Y).apply(after);
            }
            return after;
        });
        editor.edit("Move", Moves.by(Vec3.X));
        assertThat(editor.state().scene()).isSameAs(START);
        Stream.generate(worker::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);

        assertThat(moved).hasValue(10);
        assertThat(editor.state().objects().get("a").worldFromLocal().origin()).isEqualTo(Vec3.X);
        assertThat(editor.state().history().done())
                .extracting(History.Step::name)
                .containsExactly("Move");
    }

    @Test
    void aPreviewThatLandsAfterItsGestureHasEndedIsDropped() {
        Queue<Runnable> background = new ArrayDeque<>();
        Editor editor = opened(new Threads(Runnable::run, Runnable::run, background::add));
        editor.select(Selection.of("a"));
        editor.preview(Moves.by(Vec3.Z));
        editor.edit("Move", Moves.by(Vec3.X));
        background.remove().run();

        assertThat(editor.state().isPreviewing()).isFalse();
        assertThat(editor.state().objects().get("a").worldFromLocal().origin()).isEqualTo(Vec3.X);
    }
}
