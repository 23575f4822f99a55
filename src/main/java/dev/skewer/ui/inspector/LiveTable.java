package dev.skewer.ui.inspector;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Selection;
import dev.skewer.model.document.Scene;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.Parent;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.Tab;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/**
 * Works out a table in the background while it is shown, and lets its rows select their things.
 *
 * @param <T> what is worked out
 */
final class LiveTable<T> {
    private final Editor editor;
    private final LatestJob<T> job;
    private final Function<EditorState, Job.Work<T>> work;
    private BooleanSupplier inView = () -> false;
    private @Nullable Scene counted;
    private Runnable realign = () -> {};
    private boolean showing;
    private Selection selection = Selection.NONE;

    /** What the marked rows selected. The queue's worker sets it. */
    private volatile Selection chosen = Selection.NONE;

    /** {@code nothing} is shown if the work fails. */
    LiveTable(Editor editor, T nothing, Function<EditorState, Job.Work<T>> work, Consumer<T> show) {
        this.editor = editor;
        this.work = work;
        this.job = LatestJob.orElse(nothing, editor.threads(), result -> {
            showing = true;
            show.accept(result);
            showing = false;
            realign.run();
        });
    }

    /** {@code side} is whether the tabs are unfolded. */
    void liveIn(Tab tab, Signal<Boolean> side) {
        inView = () -> tab.isSelected() && side.get();
        tab.selectedProperty().addListener((property, was, selected) -> refresh());
        side.listen(shown -> refresh());
    }

    /** {@code things} runs on the queue's worker. */
    <R> void attach(TableView<R> table, Function<List<R>, Selection> things) {
        // When a scroll bar comes or goes, JavaFX resizes the columns and leaves their headings behind.
        realign = () -> Platform.runLater(() -> {
            table.layout();
            table.lookupAll(".nested-column-header").forEach(header -> ((Parent) header).requestLayout());
        });
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getSelectionModel().getSelectedItems().addListener((InvalidationListener) changed -> {
            List<R> rows = table.getSelectionModel().getSelectedItems().stream()
                    .filter(Objects::nonNull)
                    .toList();
            if (!showing && !rows.isEmpty()) {
                editor.select(old -> {
                    chosen = things.apply(rows);
                    return chosen;
                });
            }
        });
        editor.states().listen(state -> {
            if (!state.selection().equals(selection) && !state.selection().equals(chosen)) {
                table.getSelectionModel().clearSelection();
            }
            selection = state.selection();
            refresh();
        });
    }

    boolean isIdle() {
        return job.isIdle();
    }

    void recount() {
        counted = null;
        refresh();
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    private void refresh() {
        Scene scene = editor.state().committed().scene();
        if (!inView.getAsBoolean()) {
            counted = null;
        } else if (scene != counted) {
            counted = scene;
            job.request(work.apply(editor.state()));
        }
    }
}
