package dev.skewer.ui.outliner;

import dev.skewer.base.OperatingSystem;
import dev.skewer.base.jobs.Signal;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.Snapshot;
import dev.skewer.editing.edits.UnderlayEdits;
import dev.skewer.model.underlay.LineDrawing;
import dev.skewer.model.underlay.Underlay;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Icons;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The section under the outliner: each underlay with a lock and an eye, and under a DXF its layers, each with an eye. */
final class UnderlayList {
    private static final double LINE_HEIGHT = 24;
    private static final int MAX_LINES = 12;

    private record Line(Underlay underlay, Optional<LineDrawing.Layer> layer, boolean expanded, boolean selected) {}

    private final Editor editor;
    private final Node section;
    private final ListView<Line> list = new ListView<>();
    private final Set<String> folded = new HashSet<>();
    private final Signal<List<Object>> inputs = new Signal<>(List.of());

    private UnderlayList(Editor editor, Node section) {
        this.editor = editor;
        this.section = section;
    }

    /** Adds the list to {@code section}, which shows only while there is an underlay. */
    static void install(Editor editor, VBox section) {
        section.getChildren().add(new UnderlayList(editor, section).start());
    }

    private Node start() {
        list.setId("underlays");
        list.getStyleClass().add("outliner");
        list.setAccessibleText("Underlays");
        list.setFixedCellSize(LINE_HEIGHT);
        list.setCellFactory(unused -> new Cell());
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::key);

        editor.states()
                .follow(state -> inputs.set(List.of(
                        state.committed().scene().underlays(),
                        state.committed().selection().elements())));
        inputs.follow(changed -> refresh());
        return list;
    }

    private void refresh() {
        Snapshot snapshot = editor.state().committed();
        List<Line> lines = new ArrayList<>();
        for (Underlay underlay : snapshot.scene().underlays()) {
            boolean expanded = !folded.contains(underlay.id());
            lines.add(new Line(
                    underlay, Optional.empty(), expanded, snapshot.selection().contains(Element.of(underlay))));
            underlay.drawing().filter(drawing -> expanded).stream()
                    .flatMap(drawing -> drawing.layers().stream())
                    .sorted(Comparator.comparing(UnderlayList::shortName, String.CASE_INSENSITIVE_ORDER))
                    .forEach(layer -> lines.add(new Line(underlay, Optional.of(layer), false, false)));
        }
        int cursor = list.getFocusModel().getFocusedIndex();
        list.getItems().setAll(lines);
        list.getFocusModel().focus(Math.min(cursor, lines.size() - 1));
        list.setPrefHeight(LINE_HEIGHT * Math.min(lines.size(), MAX_LINES) + 4);
        Bind.shown(section, !lines.isEmpty());
    }

    /** Without the name of the drawing that it came from, which can fill the line. */
    private static String shortName(LineDrawing.Layer layer) {
        return layer.name().replaceFirst("^.*(\\||\\$\\d+\\$)(?=.)", "");
    }

    private void key(KeyEvent event) {
        Line line = list.getFocusModel().getFocusedItem();
        if (line != null && event.getCode() == KeyCode.SPACE) {
            event.consume();
            toggleEye(line);
        } else if (line != null && event.getCode() == KeyCode.ENTER) {
            event.consume();
            select(line);
        }
    }

    private void select(Line line) {
        editor.select(Selection.of(Element.of(line.underlay)));
    }

    private void toggleEye(Line line) {
        change("Hide or Show", line, old -> line.layer
                .map(layer -> old.withLayer(layer, !old.isOn(layer)))
                .orElseGet(() -> old.withVisible(!old.visible())));
    }

    /** Shows one layer alone; or, if it is alone already, all that the file shows. */
    private void solo(Line line, LineDrawing.Layer chosen) {
        change("Hide or Show", line, old -> {
            List<LineDrawing.Layer> layers =
                    old.drawing().map(LineDrawing::layers).orElse(List.of());
            boolean alone = layers.stream().allMatch(layer -> old.isOn(layer) == layer.equals(chosen));
            return old.withLayers(layer -> alone ? layer.on() : layer.equals(chosen));
        });
    }

    private void change(String name, Line line, UnaryOperator<Underlay> how) {
        editor.edit(name, UnderlayEdits.change(line.underlay.id(), how));
    }

    private final class Cell extends ListCell<Line> {
        private final Text fold = Icons.of("chevron-right");
        private final Text kind = Icons.of("map-outline");
        private final Text lock = Icons.of("lock-outline");
        private final Text eye = Icons.of("eye-outline");
        private final Label name = new Label();
        private final Tooltip tip = new Tooltip();
        private final HBox box;

        Cell() {
            name.setTooltip(tip);
            name.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(name, Priority.ALWAYS);
            this.box = new HBox(
                    OutlinerCell.toggle(fold, "fold", event -> {
                        if (!folded.remove(getItem().underlay.id())) {
                            folded.add(getItem().underlay.id());
                        }
                        refresh();
                    }),
                    kind,
                    name,
                    OutlinerCell.toggle(
                            lock,
                            "lock",
                            event -> change("Lock or Unlock", getItem(), old -> old.withLocked(!old.locked()))),
                    OutlinerCell.toggle(eye, "eye", event -> getItem()
                            .layer
                            .filter(layer -> event.isShortcutDown())
                            .ifPresentOrElse(layer -> solo(getItem(), layer), () -> toggleEye(getItem()))));
            box.getStyleClass().add("outliner-line");
            kind.getStyleClass().add("kind");
            setPrefWidth(0);
            setOnMousePressed(event -> {
                if (!isEmpty()) {
                    select(getItem());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(line == null || empty ? null : box);
            Bind.state(this, "chosen", line != null && line.selected);
            if (line == null) {
                return;
            }
            Underlay underlay = line.underlay;
            boolean on = line.layer.map(underlay::isOn).orElse(underlay.visible());
            boolean missing = underlay.bounds().isEmpty();
            box.setPadding(new Insets(0, 0, 0, line.layer.isPresent() ? 8 : 0));
            fold.getParent()
                    .setVisible(line.layer.isEmpty() && underlay.drawing().isPresent());
            Bind.shown(lock.getParent(), line.layer.isEmpty());
            Icons.change(fold, line.expanded ? "chevron-down" : "chevron-right");
            Icons.change(
                    kind,
                    line.layer.isPresent()
                            ? "layers-outline"
                            : missing
                                    ? "alert-outline"
                                    : underlay.scan().isPresent() ? "image-outline" : "map-outline");
            Icons.change(lock, underlay.locked() ? "lock" : "lock-open-variant-outline");
            Icons.change(eye, on ? "eye-outline" : "eye-off-outline");
            Bind.state(lock.getParent(), "on", underlay.locked());
            Bind.state(eye.getParent(), "on", !on);
            Bind.state(this, "unseen", !on || !underlay.visible());
            name.setText(line.layer
                    .map(UnderlayList::shortName)
                    .orElse(underlay.name() + (missing ? " (not found)" : ""))
                    .replace('\n', ' '));
            tip.setText(line.layer
                    .map(layer -> layer.name() + OperatingSystem.nameKeys("\nCtrl+click its eye to show it alone"))
                    .orElse(underlay.file().source()));
            setAccessibleText(name.getText() + (on ? "" : ", hidden"));
        }
    }
}
