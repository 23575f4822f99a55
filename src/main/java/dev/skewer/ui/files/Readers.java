package dev.skewer.ui.files;

import dev.skewer.concurrent.Signal;
import dev.skewer.editor.Editor;
import dev.skewer.geometry.Bounds;
import dev.skewer.io.Loaded;
import dev.skewer.io.ModelConversion;
import dev.skewer.io.SceneFiles;
import dev.skewer.io.model.ModelSpace;
import dev.skewer.tools.Options;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.ui.kit.Tasks;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a file that the user chose, first asking what a model or a box list leaves open. */
final class Readers {
    /** Runs the slow steps of one reading. {@code underWay} is true during each. */
    record Steps(Tasks tasks, String title, String failure, Signal<Boolean> underWay) {
        <T> void run(Tasks.Work<T> work, Consumer<T> done) {
            tasks.run(title, failure, underWay, work, done);
        }
    }

    private final Editor editor;
    private final Options options;
    private final Dialogs dialogs;

    Readers(Editor editor, Options options, Dialogs dialogs) {
        this.editor = editor;
        this.options = options;
        this.dialogs = dialogs;
    }

    /** {@code verb} names the card's button. Nothing reaches {@code done} if the user cancels. */
    void read(Path file, String verb, Steps steps, Consumer<Loaded> done) {
        switch (SceneFiles.contentOf(file)) {
            case SCENE -> steps.run(progress -> SceneFiles.open(file, progress), done);
            case MODEL -> readModel(file, verb, steps, done);
            case BOX_LIST -> readList(file, verb, steps, done);
        }
    }

    private void readModel(Path file, String verb, Steps steps, Consumer<Loaded> done) {
        record Measured(SceneFiles.RawModel model, Bounds bounds) {}
        steps.run(
                progress -> {
                    SceneFiles.RawModel model = SceneFiles.openModel(file, progress);
                    return new Measured(model, model.loaded().scene().bounds());
                },
                measured -> {
                    Loaded raw = measured.model.loaded();
                    if (measured.bounds.isEmpty()) {
                        done.accept(raw);
                        return;
                    }
                    ModelCard card = new ModelCard(measured.bounds, measured.model.declared(), options.unit.get());
                    Runnable convert = () -> {
                        ModelSpace space = card.chosen();
                        steps.run(
                                progress -> new Loaded(
                                        ModelConversion.converted(raw.scene(), space), raw.warnings(), false),
                                done);
                    };
                    dialogs.show(
                            verb + " " + file.getFileName(),
                            Fxml.load("import-model", card),
                            Dialogs.Choice.usual(verb, convert),
                            Dialogs.Choice.CANCEL);
                });
    }

    private void readList(Path file, String verb, Steps steps, Consumer<Loaded> done) {
        steps.run(progress -> ListChoices.look(file, Optional.empty(), progress), opening -> {
            ListCard card = new ListCard(opening, editor, options.unit.get());
            dialogs.show(
                    verb + " " + file.getFileName(),
                    Fxml.load("import-list", card),
                    Dialogs.Choice.usual(verb, () -> steps.run(card.chosen()::read, done))
                            .enabledWhile(card.readable),
                    Dialogs.Choice.CANCEL);
        });
    }
}
