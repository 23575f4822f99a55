package dev.skewer.editing.tools.probes;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.Units;
import dev.skewer.model.document.Scene;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.probes.Answer;
import dev.skewer.query.probes.Probes;
import dev.skewer.query.problems.Problem;
import dev.skewer.query.problems.Problems;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps the list of the scene's problems up to date, after each edit and not during a drag. */
public final class LiveProblems {
    public final Signal<List<Problem>> all = new Signal<>(List.of());

    private final Editor editor;
    private final LiveAnalysis analysis;
    private final Units units;
    private final LatestJob<List<Problem>> search;
    private List<Problem> inLayout = List.of();
    private Scene searched = Scene.EMPTY;

    @SuppressWarnings("ReferenceEquality") // A change of selection leaves the very same scene.
    public LiveProblems(Editor editor, LiveAnalysis analysis, Units units) {
        this.editor = editor;
        this.analysis = analysis;
        this.units = units;
        this.search = LatestJob.orElse(List.of(), editor.threads(), found -> {
            inLayout = found;
            list();
        });
        editor.states().follow(state -> {
            if (state.committed().scene() != searched) {
                searched = state.committed().scene();
                search.request(progress -> Problems.inLayout(state.committed().scene(), state.committedPicker()));
            }
        });
        Signal.onAny(this::list, analysis.answers, analysis.provisional, units.chosen);
    }

    public boolean isIdle() {
        return search.isIdle();
    }

    /** Work that finds those of the scene as it is now, however far the list has got. */
    public Job.Work<List<Problem>> now() {
        Scene scene = editor.state().committed().scene();
        ScenePicker picker = editor.state().committedPicker();
        LengthUnit unit = units.get();
        Optional<List<Answer>> known =
                analysis.isIdle() && !editor.state().isPreviewing() ? Optional.of(answers()) : Optional.empty();
        return progress -> Problems.with(
                Problems.inLayout(scene, picker),
                known.orElseGet(() -> Probes.answers(scene, picker, scene.probes(), progress)),
                scene,
                unit);
    }

    private void list() {
        EditorState state = editor.state();
        if (!state.isPreviewing() && analysis.provisional.get().isEmpty()) {
            all.set(Problems.with(inLayout, answers(), state.scene(), units.get()));
        }
    }

    private List<Answer> answers() {
        return editor.state().scene().probes().stream()
                .flatMap(probe -> Stream.ofNullable(analysis.answers.get().get(probe.id())))
                .toList();
    }
}
