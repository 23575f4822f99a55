package dev.skewer.ui.kit;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import java.util.function.Consumer;

/** Slow file work that the user asked for. It takes its turn in the queue of commands, and a failure is told in a dialog. */
public final class Tasks {
    private final Editor editor;
    private final Dialogs dialogs;

    public Tasks(Editor editor, Dialogs dialogs) {
        this.editor = editor;
        this.dialogs = dialogs;
    }

    /**
     * Runs {@code work} off the JavaFX thread, then {@code done} on it.
     *
     * @param failure the heading over the message if it fails
     */
    public <T> void run(String title, String failure, Job.Work<T> work, Consumer<T> done) {
        editor.queue().submit(title, work, done, error -> tell(failure, error.reason()));
    }

    /** As {@link #run(String, String, Job.Work, Consumer)}, with {@code underWay} true until it and all that it leads to have ended. */
    public <T> void run(String title, String failure, Signal<Boolean> underWay, Job.Work<T> work, Consumer<T> done) {
        underWay.set(true);
        run(title, failure, work, done);
        editor.queue().submit(() -> underWay.set(false));
    }

    private void tell(String failure, String cause) {
        // The status bar says it too, since a key that was typed ahead may close the dialog unseen.
        editor.complain(failure);
        dialogs.tell(failure, cause);
    }
}
