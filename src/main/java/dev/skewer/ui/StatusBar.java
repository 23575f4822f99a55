package dev.skewer.ui;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.Views;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.text.Text;
import javafx.util.Duration;

/** The line under the window: a hint or a message, slow work, the object under the cursor, and counts. */
public final class StatusBar {
    private static final Duration NOTICE_TIME = Duration.seconds(6);

    /** Work that ends sooner than this is never shown, so that the bar does not flicker. */
    private static final Duration POLL = Duration.millis(200);

    private static final double LONG_NOTICE_WIDTH = 720;

    private final Editor editor;
    private final Views views;
    private final Signal<Boolean> inputWaits;
    private final Inspection inspection;
    private final Units units;
    private final PauseTransition noticeTimer = new PauseTransition(NOTICE_TIME);
    private final PauseTransition workTimer = new PauseTransition(POLL);

    @FXML
    private Label message;

    /** Above the bar, for a notice that does not fit in it. */
    @FXML
    private Label longNotice;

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

    StatusBar(Editor editor, Units units, Inspection inspection, Views views, Signal<Boolean> inputWaits) {
        this.editor = editor;
        this.views = views;
        this.inputWaits = inputWaits;
        this.inspection = inspection;
        this.units = units;
    }

    @FXML
    void initialize() {
        views.hint.follow(hint -> showHint());
        noticeTimer.setOnFinished(event -> showHint());
        editor.notices().listen(notice -> {
            show(notice.text(), true, notice.problem());
            noticeTimer.playFromStart();
        });
        workTimer.setOnFinished(event -> showWork());
        Signal.onAny(this::workChanged, editor.queue().running(), editor.previewIsLate());
        Signal.onAny(this::showHovered, views.hover, inspection.distanceMode, units.chosen);
        editor.states().follow(state -> showCounts(state.committed()));
        showWork();
    }

    @FXML
    void cancel() {
        editor.queue().running().get().ifPresentOrElse(Job::cancel, editor::endPreview);
        editor.say("Cancelled");
    }

    /** What is only previewed, such as the thing in hand, does not count. */
    private void showCounts(Snapshot snapshot) {
        Selection selection = snapshot.selection();
        counts.setText((selection.hasObjects() ? Decimals.count(selection.size()) + " of " : "")
                + Decimals.count(snapshot.objects().size(), "object"));
    }

    private void showHint() {
        noticeTimer.stop();
        show(views.hint.get(), false, false);
    }

    private void show(String text, boolean notice, boolean problem) {
        for (Label label : List.of(message, longNotice)) {
            label.setText(text);
            Bind.state(label, "notice", notice);
            Bind.state(label, "fail", problem);
        }
        longNotice.setVisible(notice && !fits(text));
        if (longNotice.isVisible()) {
            longNotice.applyCss();
            double width = Math.min(LONG_NOTICE_WIDTH, message.getScene().getWidth() - 2 * message.getLayoutX());
            double height = longNotice.prefHeight(width);
            longNotice.resizeRelocate(message.getLayoutX(), -height - 6, width, height);
            message.setText("");
        }
        noticeTimer.setDuration(NOTICE_TIME.multiply(longNotice.isVisible() ? 2 : 1));
    }

    /** Whether the bar has room for it, even when the pointer comes to an object with a long name. */
    private boolean fits(String text) {
        Text sample = new Text(text);
        sample.setFont(message.getFont());
        double room = message.getWidth()
                + hovered.getWidth()
                - hovered.getMaxWidth()
                - message.getInsets().getLeft()
                - message.getInsets().getRight();
        return message.getScene() == null || (sample.getLayoutBounds().getWidth() <= room && text.indexOf('\n') < 0);
    }

    private boolean isWorking() {
        return editor.queue().running().get().isPresent()
                || editor.previewIsLate().get();
    }

    private void workChanged() {
        if (isWorking()) {
            workTimer.play();
        } else {
            showWork();
        }
    }

    private void showWork() {
        Optional<Job<?>> task = editor.queue().running().get();
        Bind.shown(work, isWorking());
        workTitle.setText(
                task.map(Job::title).orElse("Previewing") + (inputWaits.get() ? "… your keys and clicks follow" : "…"));
        // An indeterminate bar animates even when hidden.
        progress.setProgress(isWorking() ? task.map(Job::share).orElse(-1.0) : 0);
        if (isWorking()) {
            workTimer.playFromStart();
        }
    }

    private void showHovered() {
        DistanceMode mode = inspection.distanceMode.get();
        hovered.setText(views.hover
                .get()
                .flatMap(pick -> views.active()
                        .hovered()
                        .or(pick::nearest)
                        .map(hit -> Optional.ofNullable(editor.state().objects().find(hit.key()))
                                        .map(placed -> editor.state()
                                                        .objects()
                                                        .fullName(placed.id())
                                                        .replace('\n', ' ')
                                                + (placed.frozen() ? " (locked)" : ""))
                                        .orElse("")
                                + "   " + units.get().formatFine(pick.distance(hit.distance(), mode))
                                + " " + mode.title().toLowerCase(Locale.ROOT)))
                .orElse(""));
    }
}
