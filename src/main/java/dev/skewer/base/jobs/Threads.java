package dev.skewer.base.jobs;

import dev.skewer.base.UserError;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/**
 * Where work runs.
 *
 * @param ui the interface's thread, on which all signals change
 * @param worker the thread on which the {@link CommandQueue} does slow work
 * @param background threads for all other slow work
 */
public record Threads(Executor ui, Executor worker, Executor background) {
    /** Runs everything at once on the caller's thread. */
    public static final Threads DIRECT = new Threads(Runnable::run, Runnable::run, Runnable::run);

    /** For a failure that has no place of its own in the window. The handler of uncaught exceptions shows it in a dialog. */
    public void alert(UserError error) {
        // A fault gets there by itself.
        if (error.fault().isEmpty()) {
            ui.execute(() -> {
                throw error;
            });
        }
    }

    public static Threads around(Executor ui) {
        return new Threads(
                ui,
                Executors.newSingleThreadExecutor(daemons("skewer-worker")),
                Executors.newCachedThreadPool(daemons("skewer-background")));
    }

    static ThreadFactory daemons(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
