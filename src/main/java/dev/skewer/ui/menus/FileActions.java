package dev.skewer.ui.menus;

import static dev.skewer.ui.actions.Entry.DIVIDER;
import static dev.skewer.ui.actions.Entry.menu;

import dev.skewer.base.units.Decimals;
import dev.skewer.formats.Samples;
import dev.skewer.formats.Settings;
import dev.skewer.ui.actions.Action;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.files.Documents;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.files.Imports;
import java.util.ArrayList;
import java.util.List;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** The File menu. */
public final class FileActions {
    public final Entry.Submenu menu;

    public FileActions(
            Documents documents,
            Imports imports,
            Exports exports,
            Settings settings,
            Runnable newWindow,
            Runnable close) {
        List<Entry> samples = new ArrayList<>();
        Samples.all().forEach(sample -> samples.add(Action.of(sample.title(), () -> documents.openSample(sample))));
        samples.add(DIVIDER);
        for (int objects : new int[] {10_000, 100_000, 1_000_000}) {
            samples.add(Action.of(
                    "Generate a Warehouse of " + Decimals.count(objects, "Object"), () -> documents.generate(objects)));
        }
        Action open =
                Action.of("Open…", documents::chooseAndOpen).keys("Shortcut+O").icon("folder-open-outline");
        Action save = Action.of("Save", documents::save).keys("Shortcut+S").icon("content-save-outline");
        this.menu = menu(
                "File",
                Action.of("New", documents::newScene).keys("Shortcut+N").icon("file-outline"),
                Action.of("New from a Drawing…", documents::startFromDrawing),
                Action.of("New Window", newWindow).keys("Shortcut+Shift+N"),
                open,
                new Entry.Submenu(
                        "Open Recent",
                        () -> settings.recentFiles().stream()
                                .<Entry>map(file -> Action.of(file.toString(), () -> documents.open(file)))
                                .toList(),
                        true),
                menu("Open a Sample", samples),
                DIVIDER,
                save,
                Action.of("Save As…", documents::saveAs).keys("Shortcut+Shift+S"),
                DIVIDER,
                Action.of("Import…", imports::chooseAndImport)
                        .keys("Shortcut+I")
                        .icon("import"),
                menu(
                        "Linked Buildings",
                        Action.of("Reload the IFC Files", imports.links::reloadAll)
                                .keys("Shortcut+Shift+R"),
                        Action.of("Load a Revised IFC File…", imports.links::chooseRevision)),
                menu(
                        "Export",
                        Action.of("Export as GLB…", () -> exports.export("glTF binary", "glb"))
                                .keys("Shortcut+E"),
                        Action.of("Export as OBJ…", () -> exports.export("Wavefront OBJ", "obj")),
                        Action.of("Export as STL…", () -> exports.export("STL", "stl")),
                        Action.of("Export as IFC…", exports::exportIfc),
                        Action.of("Export as a Box List (CSV)…", () -> exports.export("Box list", "csv")),
                        Action.of("Export the View as PNG…", exports::exportPicture)),
                DIVIDER,
                Action.of("Close Window", close).keys("Shortcut+W"),
                Action.of("Quit", FileActions::quit).keys("Shortcut+Q"));
    }

    /** Asks each editor window to close; one with unsaved changes asks the user in turn. */
    private static void quit() {
        List.copyOf(Window.getWindows()).stream()
                .filter(window -> window instanceof Stage stage && stage.getOwner() == null)
                .forEach(window -> window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }
}
