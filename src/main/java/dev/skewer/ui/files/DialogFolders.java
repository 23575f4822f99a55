package dev.skewer.ui.files;

import dev.skewer.formats.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/** Where the file dialogs start: in the folder that each used last, until another file is opened for editing. */
final class DialogFolders {
    private final Settings settings;

    enum Purpose {
        OPEN("folder.open"),
        SAVE("folder.save");

        private final String key;

        Purpose(String key) {
            this.key = key;
        }
    }

    DialogFolders(Settings settings) {
        this.settings = settings;
    }

    /** Empty if the folder has gone, which a dialog would refuse. */
    Optional<File> startOf(Purpose purpose) {
        return Optional.of(new File(settings.get(purpose.key, settings.get(Purpose.OPEN.key, ""))))
                .filter(File::isDirectory);
    }

    void remember(Purpose purpose, Path file) {
        settings.put(purpose.key, String.valueOf(file.getParent()));
    }

    /** One client's plan should not be offered a place among the last client's files. */
    void moveTo(Path opened) {
        for (Purpose purpose : Purpose.values()) {
            remember(purpose, opened);
        }
    }
}
