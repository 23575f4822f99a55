package dev.skewer.ui.files;

import dev.skewer.base.UserError;
import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.formats.Recovery;
import dev.skewer.geometry.Camera;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.kit.Dialogs;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Copies unsaved work to a recovery file in the background, and offers what an earlier crash left. */
public final class Autosave {
    /** Counted from the first unsaved edit, not the last, so that steady editing cannot put the copy off. */
    private static final Duration DELAY = Duration.seconds(1.5);

    private final Editor editor;
    private final Signal<Camera> view;
    private final Documents documents;
    private final Dialogs dialogs;
    private final PauseTransition delay = new PauseTransition(DELAY);

    /** One thread of its own keeps writes and clears in order, and unlike a job's it outlives the window until the last is done. */
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(work -> new Thread(work, "skewer-recovery"));

    private final AtomicInteger requests = new AtomicInteger();
    private @Nullable Recovery slot;
    private @Nullable Scene copied;
    private boolean failing;

    public Autosave(Editor editor, Signal<Camera> view, Documents documents, Dialogs dialogs) {
        this.editor = editor;
        this.view = view;
        this.documents = documents;
        this.dialogs = dialogs;
        delay.setOnFinished(event -> copy(() -> {}));
        editor.states().listen(state -> {
            if (isBehind()) {
                delay.play();
            }
        });
    }

    /** Offers the latest copy that no running editor holds. The others wait for the next start. */
    public void offerAbandoned() {
        LatestJob.<List<Recovery.Abandoned>>orElse(List.of(), editor.threads(), copies -> copies.stream()
                        .findFirst()
                        .ifPresent(copy -> editor.queue().submit(() -> offer(copy))))
                .request(progress -> Recovery.abandoned());
    }

    /** Removes the copy: the window is closing with its work saved or given up. */
    public void close() {
        delay.stop();
        requests.incrementAndGet();
        writer.execute(() -> {
            if (slot != null) {
                slot.clear();
                slot.close();
            }
        });
        writer.shutdown();
    }

    private void offer(Recovery.Abandoned copy) {
        String what = copy.originalFile() == null
                ? "a scene that was never saved"
                : "“" + copy.originalFile().getFileName() + "”";
        String when = DateTimeFormatter.ofPattern("yyyy-MM-dd 'at' HH:mm", Locale.ROOT)
                .withZone(ZoneId.systemDefault())
                .format(copy.savedAt());
        dialogs.ask(
                "Recover unsaved work?",
                "Skewer stopped with unsaved changes to " + what + ". A copy was made on " + when + ".",
                // The old copy goes only once this window has made its own.
                Dialogs.Choice.usual("Recover", () -> documents.recover(copy, () -> copy(copy::discard))),
                Dialogs.Choice.other("Discard", copy::discard),
                Dialogs.Choice.leaving("Later"));
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isBehind() {
        return unsaved() != copied && !writer.isShutdown();
    }

    private @Nullable Scene unsaved() {
        return editor.state().hasUnsavedChanges() ? editor.state().committed().scene() : null;
    }

    private void copy(Runnable afterwards) {
        Scene scene = unsaved();
        Camera camera = view.get();
        Document document = documents.document.get();
        int request = requests.incrementAndGet();
        copied = scene;
        writer.execute(() -> {
            try {
                if (request == requests.get()) {
                    write(scene == null ? null : scene.withCamera(camera), document);
                    failing = false;
                    afterwards.run();
                }
            } catch (UserError problem) {
                if (!failing) {
                    failing = true;
                    Platform.runLater(() -> editor.complain("No recovery copy is being kept: " + problem.getMessage()));
                }
            }
        });
    }

    private void write(@Nullable Scene scene, Document document) {
        if (scene != null) {
            slot = slot != null ? slot : Recovery.start();
            slot.write(scene, document.file(), document.folder());
        } else if (slot != null) {
            slot.clear();
        }
    }
}
