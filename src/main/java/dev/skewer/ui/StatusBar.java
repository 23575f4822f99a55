package dev.skewer.ui;

import dev.skewer.concurrent.Signal;
import dev.skewer.editor.Editor;
import dev.skewer.tools.DistanceMode;
import dev.skewer.tools.ViewState;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Tasks;
import dev.skewer.units.Decimals;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.util.Duration;

/** The line under the window: a hint or a message, slow work, the object under the cursor, and counts. */
public final class StatusBar {
    private static final Duration NOTICE_TIME = Duration.seconds(6);

    /** Work that ends sooner than this is never shown, so that the bar does not flicker. */
    private static final Duration POLL = Duration.millis(200);

    private final ViewState viewState;
    private final Tasks tasks;
    private final PauseTransition noticeTimer = new PauseTransition(NOTICE_TIME);
    private final PauseTransition workTimer = new PauseTransition(POLL);

    @FXML
    private Label message;

    @FXML
    private Node work;

    @FXML
    private Label workTitle;

    @FXML
    private ProgressBar progress;

    @FXML
    private Label hovered;

    @FXML
    private Label counts;

    StatusBar(ViewState viewState, Tasks tasks) {
        this.viewState = viewState;
        this.tasks = tasks;
    }

    @FXML
    void initialize() {
        Editor editor = viewState.editor;
        viewState.hint.follow(hint -> showHint());
        noticeTimer.setOnFinished(event -> showHint());
        editor.notices().listen(notice -> {
            message.setText(notice.text());
            Bind.state(message, "notice", true);
            Bind.state(message, "fail", notice.problem());
            noticeTimer.playFromStart();
        });
        workTimer.setOnFinished(event -> showWork());
        Signal.onAny(
                () -> (isWorking() ? (Runnable) workTimer::play : (Runnable) this::showWork).run(),
                tasks.running(),
                editor.busyWith());
        Signal.onAny(this::showHovered, viewState.hover, viewState.options.distanceMode, viewState.options.unit);
        editor.states()
                .follow(state -> counts.setText((state.selection().isEmpty()
                                ? ""
                                : Decimals.count(state.selection().size()) + " of ")
                        + Decimals.count(state.objects().size(), "object")));
        showWork();
    }

    @FXML
    void cancel() {
        tasks.running().get().stream().findFirst().ifPresentOrElse(Tasks.Running::cancel, viewState.editor::cancel);
    }

    private void showHint() {
        noticeTimer.stop();
        message.setText(viewState.hint.get());
        Bind.state(message, "notice", false);
        Bind.state(message, "fail", false);
    }

    private boolean isWorking() {
        return !tasks.running().get().isEmpty()
                || !viewState.editor.busyWith().get().isEmpty();
    }

    private void showWork() {
        Optional<Tasks.Running> task = tasks.running().get().stream().findFirst();
        Bind.shown(work, isWorking());
        workTitle.setText(task.map(Tasks.Running::title)
                        .orElse(viewState.editor.busyWith().get()) + "…");
        // An indeterminate bar animates even when hidden.
        progress.setProgress(isWorking() ? task.map(Tasks.Running::share).orElse(-1.0) : 0);
        if (isWorking()) {
            workTimer.playFromStart();
        }
    }

    private void showHovered() {
        DistanceMode mode = viewState.options.distanceMode.get();
        hovered.setText(viewState
                .hover
                .get()
                .flatMap(pick -> viewState
                        .hovered()
                        .or(pick::nearest)
                        .map(hit -> Optional.ofNullable(
                                                viewState.state().objects().find(hit.key()))
                                        .map(placed ->
                                                placed.name().replace('\n', ' ') + (placed.frozen() ? " (locked)" : ""))
                                        .orElse("")
                                + "   " + viewState.options.unit.get().formatFine(pick.distance(hit.distance(), mode))
                                + " " + mode.title().toLowerCase(Locale.ROOT)))
                .orElse(""));
    }
}
