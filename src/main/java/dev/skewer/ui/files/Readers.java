package dev.skewer.ui.files;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Unit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.tools.Units;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.ModelConversion;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.UnderlayFiles;
import dev.skewer.formats.mesh.ModelSpace;
import dev.skewer.geometry.Bounds;
import dev.skewer.model.document.Scene;
import dev.skewer.model.underlay.UnderlayPlacement;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.ui.kit.Tasks;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Reads a file that the user chose, first asking what a model, a box list or a drawing leaves open. */
final class Readers {
    /** Runs the slow steps of one reading. {@code underWay} is true during each. */
    record Steps(Tasks tasks, String title, String failure, Signal<Boolean> underWay) {
        <T> void run(Job.Work<T> work, Consumer<T> done) {
            tasks.run(title, failure, underWay, work, done);
        }
    }

    private final Editor editor;
    private final Dialogs dialogs;
    private final Units units;

    Readers(Editor editor, Units units, Dialogs dialogs) {
        this.editor = editor;
        this.dialogs = dialogs;
        this.units = units;
    }

    /** {@code verb} names the card's button. Nothing reaches {@code done} if the user cancels. */
    void read(Path file, String verb, Steps steps, Consumer<Loaded> done) {
        switch (SceneFiles.contentOf(file)) {
            case SCENE ->
                steps.run(progress -> UnderlayFiles.withContent(SceneFiles.open(file, progress), progress), done);
            case BUILDING -> steps.run(progress -> SceneFiles.open(file, progress), done);
            case UNDERLAY -> readUnderlay(file, verb, Optional.empty(), steps, done);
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
                    ModelCard card = new ModelCard(measured.bounds, measured.model.declared(), units.get());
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

    /** A DXF's card starts from {@code unit}, if there is one. */
    void readUnderlay(Path file, String verb, Optional<Unit> unit, Steps steps, Consumer<Loaded> done) {
        BiConsumer<UnderlayFiles.Original, UnderlayPlacement> place = (original, placement) -> done.accept(new Loaded(
                Scene.EMPTY.withUnderlays(List.of(original.underlay().withPlacement(placement))),
                original.warnings(),
                false));
        if (!UnderlayFiles.isCad(file)) {
            steps.run(progress -> UnderlayFiles.pagesOf(file, progress), pages -> {
                UnderlayCard card = UnderlayCard.ofPages(pages, units);
                ask(file, verb, card, placement -> {
                    int page = card.page();
                    steps.run(
                            progress -> UnderlayFiles.open(file, page, progress),
                            original -> place.accept(original, placement));
                });
            });
        } else {
            // The card shows the warnings, so that no second dialog follows.
            steps.run(
                    progress -> UnderlayFiles.open(file, 1, progress),
                    original -> ask(
                            file,
                            verb,
                            UnderlayCard.of(original, unit, units),
                            placement -> place.accept(
                                    new UnderlayFiles.Original(original.underlay(), original.unit(), List.of()),
                                    placement)));
        }
    }

    private void ask(Path file, String verb, UnderlayCard card, Consumer<UnderlayPlacement> chosen) {
        dialogs.show(
                verb + " " + file.getFileName(),
                Fxml.load("import-underlay", card),
                Dialogs.Choice.usual(verb, () -> chosen.accept(card.chosen())).enabledWhile(card.valid),
                Dialogs.Choice.CANCEL);
    }

    private void readList(Path file, String verb, Steps steps, Consumer<Loaded> done) {
        steps.run(progress -> ListChoices.look(file, Optional.empty(), progress), opening -> {
            ListCard card = new ListCard(opening, editor, units.get());
            dialogs.show(
                    verb + " " + file.getFileName(),
                    Fxml.load("import-list", card),
                    Dialogs.Choice.usual(verb, () -> steps.run(card.chosen()::read, done))
                            .enabledWhile(card.readable),
                    Dialogs.Choice.CANCEL);
        });
    }
}
