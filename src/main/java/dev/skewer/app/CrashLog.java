package dev.skewer.app;

import dev.skewer.base.UserError;
import dev.skewer.formats.UserFolders;
import dev.skewer.ui.kit.Dialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;

/** Sends log messages to a file in place of the console, and tells the user of any exception that nothing caught. */
final class CrashLog {
    private static final int MAX_BYTES = 1 << 20;

    /** One fault often repeats on every frame or mouse move; all are logged, but only so many are shown. */
    private static final long QUIET_MILLIS = 30_000;

    private static long lastShown;

    private CrashLog() {}

    static void install() {
        Logger root = Logger.getLogger("");
        try {
            Files.createDirectories(UserFolders.logs());
            FileHandler file = new FileHandler(
                    UserFolders.logs().toString().replace("%", "%%") + "/skewer-%u-%g.log", MAX_BYTES, 2, true);
            file.setFormatter(new SimpleFormatter());
            Stream.of(root.getHandlers()).forEach(root::removeHandler);
            root.addHandler(file);
        } catch (IOException unwritable) {
            root.log(Level.WARNING, "No log file can be written, so messages go to the console", unwritable);
        }
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {
            root.log(Level.SEVERE, "Uncaught on " + thread.getName(), fault);
            if (thread.getName().equals("main")) {
                System.err.println("skewer: the editor could not start: " + fault);
            } else {
                Platform.runLater(() -> show(fault));
            }
        });
    }

    private static void show(Throwable fault) {
        if (Window.getWindows().isEmpty()) {
            // The first scene is opened before the window shows.
            PauseTransition wait = new PauseTransition(Duration.millis(100));
            wait.setOnFinished(event -> show(fault));
            wait.play();
        } else if (System.currentTimeMillis() - lastShown > QUIET_MILLIS) {
            lastShown = System.currentTimeMillis();
            Window.getWindows().stream()
                    .filter(Stage.class::isInstance)
                    .findFirst()
                    .ifPresent(window -> new Dialogs(window)
                            .tell(
                                    "Something went wrong",
                                    "The scene is as it was before, and can still be saved.\n\n"
                                            + (fault instanceof UserError error ? error.reason() : fault)
                                            + "\n\nThe details are in the log, in " + UserFolders.logs()));
        }
    }
}
