package dev.skewer.app;

import dev.skewer.base.OperatingSystem;
import dev.skewer.cli.Skewer;
import dev.skewer.formats.text.ReadOptions;
import java.nio.file.Path;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The entry point. No JavaFX class is loaded unless the editor opens, so commands start quickly and need no display. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // A library would warn that nothing takes its log.
        System.setProperty("slf4j.internal.verbosity", "ERROR");
        // Reading JOML's numbers through Unsafe gains nothing here, and newer JDKs warn of it.
        System.setProperty("joml.nounsafe", "true");
        // Java 2D only paints into memory, and on macOS its own toolkit would fight with JavaFX's.
        System.setProperty("java.awt.headless", "true");
        // JDK 22 to 24 would otherwise give a console for a pipe too.
        System.setProperty("jdk.console", "java.base");
        int status = Skewer.run(args, hasDisplay() ? Window::open : null);
        if (status != 0) {
            System.exit(status);
        }
    }

    private static boolean hasDisplay() {
        return OperatingSystem.current() != OperatingSystem.LINUX
                || !System.getenv().getOrDefault("DISPLAY", "").isBlank();
    }

    private static final class Window {
        /** Held, because a logger that nothing refers to forgets its settings. */
        private static final Logger JAVAFX = Logger.getLogger("javafx");

        static void open(@Nullable Path file, ReadOptions options) {
            // JavaFX refuses 3D on any driver that it does not know, Mesa's included.
            System.getProperties().putIfAbsent("prism.forceGPU", "true");
            // It works from the class path, but says on every start that it prefers modules.
            JAVAFX.setFilter(
                    entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
            EditorApplication.open(file, options);
        }
    }
}
