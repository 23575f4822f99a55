package dev.skewer.app;

import dev.skewer.formats.Settings;
import dev.skewer.formats.text.ReadOptions;
import dev.skewer.ui.MainWindow;
import dev.skewer.ui.files.Documents;
import dev.skewer.ui.files.FirstScene;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Opens the editor's first window. */
public final class EditorApplication extends Application {
    /** JavaFX makes the application itself, and hands it only strings. */
    private static final AtomicReference<Consumer<Documents>> FIRST_SCENE = new AtomicReference<>(documents -> {});

    /** Runs the editor until its last window closes. With no file it starts on the first sample. */
    public static void open(@Nullable Path file, ReadOptions options) {
        CrashLog.install();
        FIRST_SCENE.set(FirstScene.beginReading(file, options));
        launch(EditorApplication.class);
    }

    @Override
    public void start(Stage stage) {
        // Taken out, so that the scene is not held for as long as the editor runs.
        MainWindow.on(stage, Settings.load()).start(FIRST_SCENE.getAndSet(documents -> {}));
    }
}
