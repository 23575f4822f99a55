package dev.skewer.ui.catalogue;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.edits.SensorEdits;
import dev.skewer.editing.tools.CameraTypes;
import dev.skewer.editing.tools.ToolKind;
import dev.skewer.formats.SceneFiles;
import dev.skewer.formats.Settings;
import dev.skewer.formats.lists.CameraTypeList;
import dev.skewer.formats.scene.OpticsFormat;
import dev.skewer.model.Sensors;
import dev.skewer.model.sensor.CameraType;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.kit.Tasks;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** What can be done with the catalogue's camera types. Those that were read from a spreadsheet are kept in the settings. */
final class CameraShelf {
    private static final String KEY = "cameraType.";

    final Action read;

    private final Editor editor;
    private final Signal<ToolKind> tool;
    private final CameraTypes types;
    private final Settings settings;
    private final Sections sections;
    private final CataloguePanel.Host host;

    CameraShelf(
            Editor editor,
            Signal<ToolKind> tool,
            CameraTypes types,
            Settings settings,
            Sections sections,
            CataloguePanel.Host host) {
        this.editor = editor;
        this.tool = tool;
        this.types = types;
        this.settings = settings;
        this.sections = sections;
        this.host = host;
        this.read = Action.of("Read Camera Types…", this::chooseAndRead).icon("cctv");
        load();
    }

    /** Hands the type to the camera tool. */
    void take(CameraType type) {
        tool.set(ToolKind.CAMERA);
        types.inHand.set(Optional.of(type));
        host.focusView().run();
    }

    boolean holdsOne() {
        return types.inHand.get().isPresent();
    }

    List<MenuItem> menuFor(CameraType type) {
        boolean camerasSelected = editor.state().committed().selection().ids().stream()
                .anyMatch(id -> Sensors.specOf(
                                editor.state().committed().objects().get(id).object())
                        .isPresent());
        return List.of(
                CatalogueCommands.entry(editor, "Mount", true, () -> take(type)),
                CatalogueCommands.entry(
                        editor,
                        "Change Selected Cameras to This",
                        camerasSelected,
                        () -> editor.edit("Change Type", SensorEdits.changeCameras(old -> old.withType(type)))),
                new SeparatorMenuItem(),
                CatalogueCommands.entry(editor, "Read Camera Types…", true, this::chooseAndRead),
                CatalogueCommands.entry(
                        editor, "Remove from the Catalogue", types.own.get().contains(type), () -> {
                            settings.remove(KEY + type.name());
                            save();
                        }));
    }

    private void chooseAndRead() {
        host.prompts().toOpen("Read Camera Types from a Spreadsheet").ifPresent(file -> new Tasks(
                        editor, host.dialogs())
                .run(
                        "Reading " + file.getFileName(),
                        "Could not read " + file.getFileName(),
                        progress -> SceneFiles.cameraTypes(file, progress),
                        this::keep));
    }

    private void keep(CameraTypeList list) {
        list.types().forEach(type -> settings.put(KEY + type.name(), OpticsFormat.textOf(type)));
        save();
        host.reveal().run();
        String count = Decimals.count(list.types().size(), "camera type");
        editor.say("Read " + count + ", which the catalogue lists under " + Sections.CAMERAS);
        host.dialogs().warn("Read " + count + ", with warnings", list.warnings());
    }

    private void save() {
        load();
        sections.save();
    }

    private void load() {
        types.own.set(settings.keysUnder(KEY).stream()
                .sorted()
                .flatMap(name -> OpticsFormat.typeOf(settings.get(KEY + name, "")).stream())
                .toList());
    }
}
