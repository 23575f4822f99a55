package dev.skewer.ui.catalogue;

import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.catalogue.CatalogueItem;
import dev.skewer.editing.catalogue.KitFolder;
import dev.skewer.editing.catalogue.SceneComponent;
import dev.skewer.editing.edits.ComponentEdits;
import dev.skewer.editing.tools.PlacingOptions;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.place.PlaceCommands;
import dev.skewer.model.Component;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.document.Scene;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Fxml;
import dev.skewer.ui.kit.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** What can be done with the catalogue's items and folders, and the menus that offer it. */
final class CatalogueCommands {
    private final Editor editor;
    private final Sections sections;
    private final Dialogs dialogs;
    private final Tasks tasks;
    private final Runnable focusView;
    private final Supplier<PlaceCommands> place;
    private final Units units;
    private final PlacingOptions placing;

    CatalogueCommands(
            Editor editor,
            Units units,
            PlacingOptions placing,
            Supplier<PlaceCommands> place,
            Sections sections,
            Dialogs dialogs,
            Runnable focusView) {
        this.editor = editor;
        this.sections = sections;
        this.dialogs = dialogs;
        this.place = place;
        this.units = units;
        this.placing = placing;
        this.tasks = new Tasks(editor, dialogs);
        this.focusView = focusView;
    }

    /** {@code taken} runs next, unless the item cannot be read. */
    void take(CatalogueItem item, Runnable taken) {
        load(item, thing -> {
            place.get().take(thing);
            taken.run();
        });
    }

    /** Asks how to read the folder; {@code kept} runs unless the user cancels. */
    void setUp(KitFolder folder, String heading, String verb, Runnable kept) {
        FolderCard card = new FolderCard(folder, editor.threads(), units.get());
        Runnable keep = () -> {
            sections.put(card.chosen());
            kept.run();
        };
        dialogs.show(
                heading,
                Fxml.load("catalogue-folder", card),
                Dialogs.Choice.usual(verb, keep).enabledWhile(card.valid),
                Dialogs.Choice.CANCEL);
    }

    List<MenuItem> menuFor(CatalogueItem item) {
        Snapshot now = editor.state().committed();
        List<MenuItem> menu = new ArrayList<>(List.of(
                entry("Place", true, () -> take(item, () -> {})),
                entry(
                        "Replace Selection With This",
                        now.selection().hasObjects(),
                        () -> load(
                                item,
                                thing -> editor.edit(
                                        "Replace",
                                        ComponentEdits.replace(thing),
                                        () -> editor.say("Replaced "
                                                + Decimals.count(
                                                        editor.state()
                                                                .selection()
                                                                .size(),
                                                        "object") + " with " + item.name()))))));
        if (item.source() instanceof SceneComponent component) {
            String id = component.id();
            menu.addAll(List.of(
                    new SeparatorMenuItem(),
                    entry("Select All Instances", !now.objects().instancesOf(id).isEmpty(), () -> selectAll(id)),
                    entry("Rename…", true, () -> rename(id, item.name())),
                    entry("Remove Unused Component", isUnused(now.scene(), id), () -> remove(id))));
        }
        return menu;
    }

    List<MenuItem> menuFor(KitFolder folder) {
        return List.of(
                entry(
                        "Unit and Scale…",
                        true,
                        () -> setUp(folder, "Unit and scale of " + folder.name(), "Apply", () -> {})),
                entry("Look for Changes", true, sections::lookAgain),
                entry("Remove from the Catalogue", true, () -> sections.remove(folder)));
    }

    private MenuItem entry(String title, boolean enabled, Runnable command) {
        return entry(editor, title, enabled, command);
    }

    static MenuItem entry(Editor editor, String title, boolean enabled, Runnable command) {
        MenuItem entry = new MenuItem(title);
        entry.setDisable(!enabled);
        entry.setOnAction(event -> editor.inTurn(command));
        return entry;
    }

    private void load(CatalogueItem item, Consumer<Hierarchy> use) {
        tasks.run("Reading " + item.name(), "Could not read " + item.name(), item.source()::load, loaded -> {
            focusView.run();
            use.accept(loaded.scene().objects());
            // Not in a dialog, which would come up at every use of the file and end a drag.
            List<String> warnings = loaded.warnings();
            if (!warnings.isEmpty()) {
                editor.queue()
                        .submit(() -> editor.complain(item.name() + ": " + warnings.get(0)
                                + (warnings.size() > 1 ? " (and " + (warnings.size() - 1) + " more)" : "")));
            }
        });
    }

    private void selectAll(String component) {
        placing.putDown();
        editor.edit(
                "Selecting",
                before -> before.with(Selection.of(before.objects().instancesOf(component).stream()
                        .sorted(before.objects().fileOrder())
                        .toList())));
        focusView.run();
    }

    private void rename(String component, String old) {
        dialogs.rename(
                "component",
                old,
                typed -> editor.edit(
                        "Rename Component", ComponentEdits.update(component, renamed -> renamed.withName(typed))));
    }

    private void remove(String component) {
        if (isUnused(editor.state().committed().scene(), component)) {
            editor.edit(
                    "Remove Component",
                    before -> before.with(before.objects()
                            .withComponents(before.objects().components().without(component))));
        }
    }

    private static boolean isUnused(Scene scene, String component) {
        Hierarchy objects = scene.objects();
        return scene.alternatives().aside().componentsInUse().noneMatch(component::equals)
                && Stream.concat(
                                Stream.of(objects),
                                objects.components().all().stream().map(Component::objects))
                        .allMatch(holder -> holder.instancesOf(component).isEmpty());
    }
}
