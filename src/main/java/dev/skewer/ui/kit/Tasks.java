package dev.skewer.ui.kit;

import dev.skewer.concurrent.Progress;
import dev.skewer.concurrent.Signal;
import dev.skewer.concurrent.Threads;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Slow work that the user asked for: it runs in the background, shows in the status bar and can be cancelled. */
public final class Tasks {
    private final Threads threads;
    private final Dialogs dialogs;
    private final Signal<List<Running>> running = new Signal<>(List.of());

    public interface Work<T> {
        T run(Progress progress) throws IOException;
    }

    /** One task under way. */
    public static final class Running implements Progress {
        private final String title;
        private volatile double share = -1;
        private volatile boolean cancelled;

        private Running(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        public double share() {
            return share;
        }

        public void cancel() {
            cancelled = true;
        }

        @Override
        public void report(double done) {
            share = done;
            if (cancelled) {
                throw new CancellationException();
            }
        }
    }

    public Tasks(Threads threads, Dialogs dialogs) {
        this.threads = threads;
        this.dialogs = dialogs;
    }

    public Signal<List<Running>> running() {
        return running;
    }

    /**
     * Runs {@code work}, then {@code done} on the JavaFX thread.
     *
     * @param failure the heading over the message if it fails
     */
    public <T> void run(String title, String failure, Work<T> work, Consumer<T> done) {
        Running task = new Running(title);
        running.update(tasks -> Stream.concat(tasks.stream(), Stream.of(task)).toList());
        threads.background().execute(() -> {
            Runnable outcome = () -> {};
            try {
                T result = work.run(task);
                outcome = () -> done.accept(result);
            } catch (CancellationException cancelled) {
                // The user asked for this, and all is as it was.
            } catch (IOException problem) {
                outcome = () -> dialogs.tell(failure, String.valueOf(problem.getMessage()));
            } catch (OutOfMemoryError tooBig) {
                outcome = () -> dialogs.tell(
                        failure,
                        "There is not enough memory. Start Skewer with more, for example with SKEWER_OPTS=-Xmx8g.");
            } finally {
                Runnable finish = outcome;
                threads.ui().execute(() -> {
                    running.update(tasks ->
                            tasks.stream().filter(other -> !other.equals(task)).toList());
                    finish.run();
                });
            }
        });
    }
}
