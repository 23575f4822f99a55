package dev.skewer.ui.files;

import dev.skewer.concurrent.Signal;
import dev.skewer.editor.Editor;
import dev.skewer.editor.Snapshot;
import dev.skewer.editor.edits.Creation;
import dev.skewer.editor.edits.Grouping;
import dev.skewer.io.SceneText;
import dev.skewer.scene.Scene;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Tasks;
import dev.skewer.units.Decimals;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;

/** Copies the selection as the text of a scene file, and pastes such text. */
public final class ClipboardCommands {
    private final Editor editor;
    private final Signal<Document> document;
    private final Tasks tasks;
    private final Dialogs dialogs;

    public ClipboardCommands(Editor editor, Signal<Document> document, Tasks tasks, Dialogs dialogs) {
        this.editor = editor;
        this.document = document;
        this.tasks = tasks;
        this.dialogs = dialogs;
    }

    public void copy() {
        copy(copied -> editor.say("Copied " + copied));
    }

    public void cut() {
        copy(copied -> editor.edit("Cut", Grouping.delete(), () -> editor.say("Cut " + copied)));
    }

    public void paste() {
        editor.inTurn(() -> {
            String text = Clipboard.getSystemClipboard().getString();
            if (text == null || !text.contains("skewer-scene")) {
                editor.complain("The clipboard holds no objects");
                return;
            }
            tasks.run(
                    "Pasting",
                    "Could not paste",
                    progress -> SceneText.read(text),
                    loaded -> editor.edit("Paste", Creation.paste(loaded.scene()), () -> {
                        editor.say("Pasted " + describe(loaded.scene()) + " in place");
                        dialogs.warn("Pasted, with warnings", loaded.warnings());
                    }));
        });
    }

    private void copy(Consumer<String> afterwards) {
        record Copy(String text, String description) {}
        editor.inTurn(() -> {
            Snapshot snapshot = editor.state().committed();
            Path folder = document.get().folder();
            tasks.run(
                    "Copying",
                    "Could not copy",
                    progress -> {
                        Scene selected = Creation.extract(snapshot);
                        return new Copy(SceneText.write(selected, folder), describe(selected));
                    },
                    copy -> {
                        Bind.copyToClipboard(copy.text);
                        afterwards.accept(copy.description);
                    });
        });
    }

    private static String describe(Scene scene) {
        return Stream.of(
                        Map.entry("object", scene.objects().size()),
                        Map.entry("camera", scene.cameras().size()),
                        Map.entry("probe", scene.probes().size()))
                .filter(kind -> kind.getValue() > 0)
                .map(kind -> Decimals.count(kind.getValue(), kind.getKey()))
                .collect(Collectors.joining(", "));
    }
}
