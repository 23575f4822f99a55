package dev.skewer.formats;

import dev.skewer.base.OperatingSystem;
import java.nio.file.Path;
import java.util.Map;

/** Where Skewer keeps its own files. The folders may not exist yet. The system property {@code skewer.home} moves all. */
public final class UserFolders {
    private UserFolders() {}

    record Places(Path settings, Path recovery, Path logs) {}

    public static Path settings() {
        return here().settings();
    }

    public static Path recovery() {
        return here().recovery();
    }

    public static Path logs() {
        return here().logs();
    }

    private static Places here() {
        String override = System.getProperty("skewer.home");
        if (override != null) {
            return within(Path.of(override), Path.of(override));
        }
        return on(OperatingSystem.current(), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static Places on(OperatingSystem system, Path userHome, Map<String, String> environment) {
        if (system == OperatingSystem.WINDOWS) {
            return within(
                    folder(environment, "APPDATA", userHome.resolve("AppData/Roaming"))
                            .resolve("Skewer"),
                    folder(environment, "LOCALAPPDATA", userHome.resolve("AppData/Local"))
                            .resolve("Skewer"));
        }
        Path home = folder(environment, "HOME", userHome);
        if (system == OperatingSystem.MACOS) {
            Path support = home.resolve("Library/Application Support/Skewer");
            return new Places(support, support.resolve("recovery"), home.resolve("Library/Logs/Skewer"));
        }
        return within(
                folder(environment, "XDG_CONFIG_HOME", home.resolve(".config")).resolve("skewer"),
                folder(environment, "XDG_STATE_HOME", home.resolve(".local/state"))
                        .resolve("skewer"));
    }

    private static Places within(Path settings, Path state) {
        return new Places(settings, state.resolve("recovery"), state.resolve("logs"));
    }

    private static Path folder(Map<String, String> environment, String variable, Path fallback) {
        Path given = Path.of(environment.getOrDefault(variable, ""));
        return given.isAbsolute() ? given : fallback;
    }
}
