package dev.skewer.ui.files;

import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.probes.LiveProblems;
import dev.skewer.model.StandIns;
import dev.skewer.query.ScenePicker;
import dev.skewer.query.problems.Problem;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Tasks;
import java.util.List;
import java.util.stream.Collectors;

/** What is said before anything is handed over. A missing model stops it; other problems are told once. */
public final class HandOverCheck {
    private static final int MAX_TOLD = 5;

    private final Editor editor;
    private final LiveProblems problems;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Runnable showProblems;
    private List<Problem> accepted = List.of();

    public HandOverCheck(Editor editor, LiveProblems problems, Tasks tasks, Dialogs dialogs, Runnable showProblems) {
        this.editor = editor;
        this.problems = problems;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.showProblems = showProblems;
    }

    /** Runs {@code handOver} unless a model is missing, or the user turns to the problems instead. */
    public void before(Runnable handOver) {
        unlessModelsAreMissing(
                () -> tasks.run("Looking for problems", "Could not check the scene", problems.now(), found -> {
                    if (accepted.containsAll(found)) {
                        handOver.run();
                        return;
                    }
                    dialogs.ask(
                            "The scene has " + Decimals.count(found.size(), "open problem"),
                            found.stream()
                                            .limit(MAX_TOLD)
                                            .map(problem -> problem.name() + ": " + problem.detail())
                                            .collect(Collectors.joining("\n"))
                                    + (found.size() > MAX_TOLD ? "\n…" : ""),
                            Dialogs.Choice.usual("Go On Anyway", () -> {
                                accepted = found;
                                editor.inTurn(handOver);
                            }),
                            Dialogs.Choice.other("Show Problems", showProblems),
                            Dialogs.Choice.CANCEL);
                }));
    }

    void unlessModelsAreMissing(Runnable action) {
        ScenePicker picker = editor.state().committedPicker();
        try {
            StandIns.requireNone(picker.objects(), picker.standIns());
        } catch (IllegalArgumentException missing) {
            dialogs.warn("Nothing can be handed over yet", List.of(String.valueOf(missing.getMessage())));
            return;
        }
        action.run();
    }
}
