package dev.skewer.ui.files;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.Creation;
import dev.skewer.editing.edits.Grouping;
import dev.skewer.editing.tools.ToolContext;
import dev.skewer.editing.tools.building.BuildingCommands;
import dev.skewer.formats.Loaded;
import dev.skewer.formats.SceneText;
import dev.skewer.model.Appearance;
import dev.skewer.model.Flags;
import dev.skewer.model.Form;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.Placed;
import dev.skewer.model.Placement;
import dev.skewer.model.SceneObject;
import dev.skewer.model.UserData;
import dev.skewer.model.building.Opening;
import dev.skewer.model.building.PlanPath;
import dev.skewer.model.building.WallSpec;
import dev.skewer.model.document.Scene;
import dev.skewer.model.fields.Extras;
import dev.skewer.model.planar.PlanPoint;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Dialogs;
import dev.skewer.ui.kit.Tasks;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;

/** Copies the selection as the text of a scene file, and pastes such text. */
public final class ClipboardCommands {
    /** Marks a copied opening, which travels in a wall of its own since a scene can hold it no other way. */
    private static final Extras ONLY_THE_OPENING = new Extras(Map.of("copied", "\"opening\""));

    private final Editor editor;
    private final Signal<Document> document;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Supplier<ToolContext> atCursor;

    public ClipboardCommands(
            Editor editor, Supplier<ToolContext> atCursor, Signal<Document> document, Tasks tasks, Dialogs dialogs) {
        this.editor = editor;
        this.document = document;
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.atCursor = atCursor;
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
            Path folder = document.get().folder();
            tasks.run("Pasting", "Could not paste", progress -> SceneText.read(text, folder), this::paste);
        });
    }

    private void paste(Loaded loaded) {
        openingIn(loaded.scene())
                .ifPresentOrElse(
                        new BuildingCommands(atCursor.get())::paste,
                        () -> editor.edit("Paste", Creation.paste(loaded.scene()), () -> {
                            editor.say("Pasted " + describe(loaded.scene()) + " in place");
                            dialogs.warn("Pasted, with warnings", loaded.warnings());
                        }));
    }

    private static Scene holding(Opening opening) {
        PlanPath path =
                new PlanPath(List.of(new PlanPoint(0, 0), new PlanPoint(opening.at() + opening.width(), 0)), false);
        Form wall = Form.Wall.of(new WallSpec(
                path, WallSpec.DEFAULT_THICKNESS, WallSpec.DEFAULT_HEIGHT, List.of(opening.placed(0, opening.at()))));
        SceneObject holder = new SceneObject(
                "wall",
                "wall",
                wall,
                Placement.IDENTITY,
                Appearance.DEFAULT,
                Flags.DEFAULT,
                new UserData(Map.of(), ONLY_THE_OPENING));
        return Scene.of(Hierarchy.EMPTY.add(holder, null));
    }

    private static Optional<Opening> openingIn(Scene scene) {
        return Optional.ofNullable(scene.objects().find("wall"))
                .map(Placed::object)
                .filter(holder -> holder.extras().equals(ONLY_THE_OPENING))
                .flatMap(holder -> holder.form().asWall())
                .flatMap(wall -> wall.openings().stream().findFirst());
    }

    private void copy(Consumer<String> afterwards) {
        record Clipping(String text, String description) {}
        editor.inTurn(() -> {
            Snapshot snapshot = editor.state().committed();
            Path folder = document.get().folder();
            tasks.run(
                    "Copying",
                    "Could not copy",
                    progress -> {
                        Scene selected = snapshot.selection()
                                .soleElement()
                                .flatMap(element -> element.openingIn(snapshot.scene()))
                                .map(ClipboardCommands::holding)
                                .orElseGet(() -> Creation.extract(snapshot));
                        return new Clipping(SceneText.write(selected, folder), describe(selected));
                    },
                    copy -> {
                        Bind.copyToClipboard(copy.text);
                        afterwards.accept(copy.description);
                    });
        });
    }

    private static String describe(Scene scene) {
        return openingIn(scene).map(opening -> "the " + opening.kind().word()).orElseGet(() -> count(scene));
    }

    private static String count(Scene scene) {
        return Stream.of(
                        Map.entry("object", scene.objects().size()),
                        Map.entry("label", scene.labels().size()),
                        Map.entry("probe", scene.probes().size()))
                .filter(kind -> kind.getValue() > 0)
                .map(kind -> Decimals.count(kind.getValue(), kind.getKey()))
                .collect(Collectors.joining(", "));
    }
}
