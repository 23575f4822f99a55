package dev.skewer.ui.files;

import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.Settings;
import dev.skewer.ui.files.DialogFolders.Purpose;
import dev.skewer.ui.input.TypeAhead;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The system's own file dialogs. */
public final class SystemFilePrompts implements FilePrompts {
    private final Stage owner;
    private final DialogFolders folders;

    public SystemFilePrompts(Stage owner, Settings settings) {
        this.owner = owner;
        this.folders = new DialogFolders(settings);
    }

    @Override
    public Optional<Path> toOpen(String title) {
        return toOpen(title, "Scenes, models, buildings, box lists and drawings", SceneFiles.readableExtensions());
    }

    @Override
    public Optional<Path> toOpenDrawing(String title) {
        return toOpen(title, "Drawings and pictures", SceneFiles.underlayExtensions());
    }

    private Optional<Path> toOpen(String title, String kinds, Collection<String> extensions) {
        List<String> patterns = extensions.stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .toList();
        FileChooser chooser = chooser(title, Purpose.OPEN, new FileChooser.ExtensionFilter(kinds, patterns));
        return remembered(Purpose.OPEN, () -> chooser.showOpenDialog(owner));
    }

    @Override
    public Optional<Path> toOpenFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        folders.startOf(Purpose.OPEN).ifPresent(chooser::setInitialDirectory);
        return answered(() -> chooser.showDialog(owner));
    }

    @Override
    public Optional<Path> toSave(String kind, String extension, String suggestedName) {
        FileChooser chooser =
                chooser("Save " + kind, Purpose.SAVE, new FileChooser.ExtensionFilter(kind, "*." + extension));
        chooser.setInitialFileName(suggestedName);
        Optional<Path> chosen = remembered(Purpose.SAVE, () -> chooser.showSaveDialog(owner));
        if (chosen.isEmpty() || chosen.get().toString().toLowerCase(Locale.ROOT).endsWith("." + extension)) {
            return chosen;
        }
        Path completed = chosen.get().resolveSibling(chosen.get().getFileName() + "." + extension);
        // The dialog asked about replacing the name as typed, not this one, so it must ask again.
        return Files.exists(completed)
                ? toSave(kind, extension, completed.getFileName().toString())
                : Optional.of(completed);
    }

    private FileChooser chooser(String title, Purpose purpose, FileChooser.ExtensionFilter filter) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(filter);
        folders.startOf(purpose).ifPresent(chooser::setInitialDirectory);
        return chooser;
    }

    /** A name that was typed before the dialog had the keyboard must not run as commands now. */
    private Optional<Path> answered(Supplier<@Nullable File> dialog) {
        boolean maximized = owner.isMaximized();
        File chosen = dialog.get();
        if (maximized) {
            // JavaFX fixes the window's size while the dialog is open, and a window manager then takes it to be of
            // normal size.
            PauseTransition freed = new PauseTransition(Duration.millis(200));
            freed.setOnFinished(event -> owner.setMaximized(true));
            freed.play();
        }
        TypeAhead.dropKeysOf(owner);
        return Optional.ofNullable(chosen).map(file -> file.toPath().toAbsolutePath());
    }

    private Optional<Path> remembered(Purpose purpose, Supplier<@Nullable File> dialog) {
        Optional<Path> path = answered(dialog);
        path.ifPresent(file -> folders.remember(purpose, file));
        return path;
    }
}
