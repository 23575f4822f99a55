package dev.skewer.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skewer.formats.UserFolders;
import dev.skewer.model.Layouts;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.Driver;
import dev.skewer.ui.NeedsWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.LogManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsWindow
class CrashLogTest {
    @Test
    void anUnexpectedExceptionIsShownAndLoggedAndTheSceneStays(@TempDir Path home) throws IOException {
        try (Driver driver = new Driver(home)) {
            driver.open(Scene.of(Layouts.flat(Layouts.cube("crate", 0, 0, 0))));
            Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
            CrashLog.install();
            try {
                driver.run(() -> driver.window.editor().edit("Broken", before -> {
                    throw new IllegalStateException("on purpose");
                }));
                assertThat(driver.answer("Close")).contains("on purpose", "can still be saved");
                assertThat(Files.readString(UserFolders.logs().resolve("skewer-0-0.log")))
                        .contains("IllegalStateException: on purpose");
            } finally {
                Thread.setDefaultUncaughtExceptionHandler(usual);
                LogManager.getLogManager().readConfiguration();
            }
            driver.type("B");
            assertThat(driver.state().objects().all()).extracting(Placed::id).containsExactly("crate", "box-1");
        }
    }
}
