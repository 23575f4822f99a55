package dev.skewer.app;

import dev.skewer.io.Samples;
import dev.skewer.io.Settings;
import dev.skewer.io.text.ReadOptions;
import dev.skewer.ui.MainWindow;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Opens the editor's first window. */
public final class EditorApplication extends Application {
    /** JavaFX makes the application itself, and hands it only strings. */
    private static ReadOptions readOptions = ReadOptions.NONE;

    /** Runs the editor until its last window closes. With no file it starts on the first sample. */
    public static void open(@Nullable Path file, ReadOptions options) {
        readOptions = options;
        CrashLog.install();
        launch(EditorApplication.class, file == null ? new String[0] : new String[] {file.toString()});
    }

    @Override
    public void start(Stage stage) {
        MainWindow window = MainWindow.on(stage, Settings.load());
        window.show();
        List<String> files = getParameters().getRaw();
        if (files.isEmpty()) {
            window.documents().openSample(Samples.all().get(0));
        } else {
            window.documents().openAsItIs(Path.of(files.get(0)), readOptions);
        }
        window.autosave().offerAbandoned();
    }
}
