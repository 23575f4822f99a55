package dev.skewer.ui.outliner;

import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.edits.LinkEdits;
import dev.skewer.model.Hierarchy;
import dev.skewer.model.IfcNotes;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** Shows and hides the elements of a linked building by their class. It is there only while the scene has such a building. */
final class ClassMenu {
    private record Tally(String name, int count, boolean anyVisible) {}

    private final Editor editor;
    private final MenuButton button;
    private Hierarchy counted = Hierarchy.EMPTY;
    private List<Tally> shown = List.of();

    private ClassMenu(Editor editor, MenuButton button) {
        this.editor = editor;
        this.button = button;
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    static void install(Editor editor, MenuButton button) {
        ClassMenu menu = new ClassMenu(editor, button);
        LatestJob<List<Tally>> counting = LatestJob.orElse(List.of(), editor.threads(), menu::show);
        Bind.shown(button, false);
        editor.states().follow(state -> {
            Hierarchy objects = state.scene().links().isEmpty()
                    ? Hierarchy.EMPTY
                    : state.committed().objects();
            if (objects != menu.counted) {
                menu.counted = objects;
                counting.request(progress -> tallies(objects));
            }
        });
    }

    private static List<Tally> tallies(Hierarchy objects) {
        Map<String, Tally> byName = new TreeMap<>();
        objects.forEach(placed -> byName.merge(
                IfcNotes.classOf(placed.object()),
                new Tally(IfcNotes.classOf(placed.object()), 1, placed.object().visible()),
                (one, other) -> new Tally(one.name, one.count + 1, one.anyVisible || other.anyVisible)));
        byName.keySet().removeAll(List.of("", "IfcBuildingStorey"));
        return List.copyOf(byName.values());
    }

    private void show(List<Tally> tallies) {
        if (!tallies.equals(shown)) {
            shown = tallies;
            button.getItems().setAll(tallies.stream().map(this::itemFor).toList());
            Bind.shown(button, !tallies.isEmpty());
        }
    }

    private MenuItem itemFor(Tally tally) {
        CheckMenuItem item = new CheckMenuItem(tally.name + " (" + Decimals.count(tally.count) + ")");
        item.setMnemonicParsing(false);
        item.setSelected(tally.anyVisible);
        item.setOnAction(event -> editor.edit(
                (item.isSelected() ? "Show " : "Hide ") + tally.name,
                LinkEdits.showClass(tally.name, item.isSelected())));
        return item;
    }
}
