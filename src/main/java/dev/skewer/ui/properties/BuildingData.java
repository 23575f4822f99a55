package dev.skewer.ui.properties;

import dev.skewer.editing.EditorState;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.SceneObject;
import dev.skewer.model.document.Link;
import dev.skewer.ui.kit.Bind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** Lists what its IFC file says of the selected element, by property set. A click on a value copies it. */
final class BuildingData {
    private static final int LONGEST_UNBROKEN = 14;

    private final GridPane grid;
    private final Runnable copied;
    private Map<String, String> shown = Map.of();

    BuildingData(GridPane grid, Runnable copied) {
        this.grid = grid;
        this.copied = copied;
    }

    /** Returns whether there is anything to list. A part has its element's. */
    boolean show(EditorState state) {
        Map<String, String> facts = new LinkedHashMap<>();
        Optional<Placed> active =
                state.active().filter(only -> state.selection().size() == 1);
        Optional<Link> link = active.flatMap(placed -> state.scene().linkOf(placed.id()));
        if (active.isPresent() && link.isPresent()) {
            Placed element =
                    state.objects().find(link.get().elementOf(active.get().id()));
            SceneObject object = (element == null ? active.get() : element).object();
            object.notes().forEach((title, text) -> {
                if (link.get().gives(object, title)) {
                    facts.put(title, text);
                }
            });
            if (!facts.isEmpty()) {
                facts.put("Name", object.name());
            }
        }
        if (!facts.equals(shown)) {
            shown = facts;
            fill();
        }
        return !facts.isEmpty();
    }

    private void fill() {
        Map<String, Map<String, String>> sets =
                new LinkedHashMap<>(Map.of("", new LinkedHashMap<>(Map.of("Name", ""))));
        // The standard's common set has what is asked for most, such as the fire rating.
        for (boolean common : List.of(true, false)) {
            shown.forEach((title, text) -> {
                String set = IfcNotes.setOf(title).orElse("");
                if (common == (set.isEmpty() || set.endsWith("Common"))) {
                    sets.computeIfAbsent(set, unused -> new LinkedHashMap<>())
                            .put(title.substring(set.isEmpty() ? 0 : set.length() + 1), text);
                }
            });
        }
        grid.getChildren().clear();
        int row = 0;
        for (Map.Entry<String, Map<String, String>> set : sets.entrySet()) {
            if (!set.getKey().isEmpty()) {
                grid.add(label(set.getKey(), "section-title"), 0, row++, 2, 1);
            }
            for (Map.Entry<String, String> property : set.getValue().entrySet()) {
                Label value = label(property.getValue(), "fact");
                value.setOnMouseClicked(event -> {
                    Bind.copyToClipboard(property.getValue());
                    copied.run();
                });
                grid.addRow(row++, label(breakable(property.getKey()), "muted"), value);
            }
        }
    }

    /** A long name such as ThermalTransmittance is parted into its words, so that it wraps between them. */
    private static String breakable(String title) {
        return title.length() <= LONGEST_UNBROKEN ? title : title.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ");
    }

    private static Label label(String text, String styleClass) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Label.USE_PREF_SIZE);
        label.getStyleClass().add(styleClass);
        return label;
    }
}
