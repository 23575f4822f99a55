package dev.skewer.ui.actions;

import dev.skewer.base.OperatingSystem;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Every key and gesture, for the Help menu. The manual's table is checked against it. */
public final class ShortcutSheet {
    private static final int COLUMNS = 3;

    /** {@code keys} are as in the manual, whatever the system. */
    public record Line(String section, String keys, String effect) {}

    private static final List<Line> GESTURES = List.of(
            new Line("Pointer", "Click", "Select the nearest"),
            new Line("Pointer", "Click again", "Next along the ray"),
            new Line("Pointer", "Shift+click", "Add or remove"),
            new Line("Pointer", "Ctrl+click", "Take one part"),
            new Line("Pointer", "Alt+click", "List all hits"),
            new Line("Pointer", "Drag", "Marquee"),
            new Line("Pointer", "Middle or Alt+drag", "Orbit"),
            new Line("Pointer", "Ctrl+right drag", "Orbit"),
            new Line("Pointer", "With Shift", "Pan instead"),
            new Line("Pointer", "Wheel", "Zoom to the cursor"),
            new Line("Pointer", "Shift+wheel", "Pan"),
            new Line("Pointer", "Right drag+WASD", "Fly"),
            new Line("While dragging", "Ctrl", "Snap to what is near, or the grid"),
            new Line("While dragging", "Shift", "Let nothing attract"),
            new Line("While dragging", "Amount, Enter", "Use that amount"),
            new Line("While dragging", "Esc", "Cancel"),
            new Line("With the crosshair", "Arrows", "Move it"),
            new Line("With the crosshair", "Enter", "Click"),
            new Line("With the crosshair", "Space", "Hold or release the button"));

    private ShortcutSheet() {}

    public static List<Line> keys(ActionRegistry actions) {
        return actions.all().stream()
                .filter(entry -> !entry.action().keyText().isEmpty())
                .map(entry -> new Line(
                        entry.menus().get(0),
                        entry.action().keyInManual(),
                        entry.action().name()))
                .toList();
    }

    public static Node of(ActionRegistry actions) {
        List<Line> lines =
                Stream.concat(GESTURES.stream(), keys(actions).stream()).toList();
        List<VBox> columns = Stream.generate(VBox::new).limit(COLUMNS).toList();
        lines.stream()
                .collect(Collectors.groupingBy(Line::section, LinkedHashMap::new, Collectors.toList()))
                .forEach((section, members) -> {
                    VBox column = Collections.min(columns, Comparator.comparingInt(box -> box.getChildren()
                            .size()));
                    Label heading = new Label(section);
                    heading.getStyleClass().add("section-title");
                    column.getChildren().add(heading);
                    members.forEach(line -> column.getChildren().add(row(line)));
                });
        HBox sheet = new HBox(20, columns.toArray(Node[]::new));
        sheet.getStyleClass().add("shortcut-sheet");

        return sheet;
    }

    private static Node row(Line line) {
        Label effect = new Label(line.effect);
        effect.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(effect, Priority.ALWAYS);
        Label keys = new Label(OperatingSystem.nameKeys(line.keys));
        keys.getStyleClass().add("key");
        keys.setMinWidth(Label.USE_PREF_SIZE);
        effect.setMinWidth(Label.USE_PREF_SIZE);
        HBox row = new HBox(12, effect, keys);
        row.getStyleClass().add("shortcut-row");
        return row;
    }
}
