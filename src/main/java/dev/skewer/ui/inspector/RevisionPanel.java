package dev.skewer.ui.inspector;

import dev.skewer.editing.Editor;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.Views;
import dev.skewer.editing.tools.camera.Navigator;
import dev.skewer.model.IfcNotes;
import dev.skewer.model.Placed;
import dev.skewer.model.document.Revised;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** What the linked files changed when they were last read. A row shows its element, or where that stood. */
public final class RevisionPanel {
    private final Editor editor;
    private final Units units;
    private final Views views;
    private List<Revised> listed = List.of();

    @FXML
    private Label summary;

    @FXML
    private TableView<Revised> table;

    @FXML
    private TableColumn<Revised, String> change;

    @FXML
    private TableColumn<Revised, String> element;

    @FXML
    private TableColumn<Revised, String> detail;

    RevisionPanel(Editor editor, Units units, Views views) {
        this.editor = editor;
        this.units = units;
        this.views = views;
    }

    @FXML
    void initialize() {
        Bind.text(change, row -> row.kind().word());
        Bind.text(element, Revised::name);
        Bind.text(detail, this::detailOf);
        table.getSelectionModel().selectedItemProperty().addListener((property, old, row) -> {
            if (row != null) {
                show(row);
            }
        });
        units.chosen.listen(unit -> table.refresh());
        editor.states().follow(state -> {
            if (!state.scene().revised().equals(listed)) {
                listed = state.scene().revised();
                table.getSelectionModel().clearSelection();
                table.getItems().setAll(listed);
                summary.setText(Revised.counted(listed));
            }
        });
    }

    private String detailOf(Revised row) {
        Placed placed = editor.state().objects().find(row.id());
        String detail =
                switch (row.kind()) {
                    case MOVED ->
                        row.distance() < 5e-4 ? "turned" : "by " + units.get().format(row.distance());
                    case REMOVED -> row.orphans().isEmpty() ? "" : "left behind: " + String.join(", ", row.orphans());
                    case EDITED -> "its name or its properties";
                    case ADDED, RESHAPED -> placed == null ? "room" : IfcNotes.classOf(placed.object());
                };
        return row.edited() && row.kind() != Revised.Kind.EDITED ? detail + "; its name or its properties too" : detail;
    }

    private void show(Revised row) {
        Element room = new Element(Element.Kind.LABEL, row.id());
        editor.choose(before -> row.kind() == Revised.Kind.REMOVED
                ? before.with(Selection.NONE)
                        .on(before.scene().storeys().at(row.was().center().y()))
                : before.with(before.objects().contains(row.id()) ? Selection.of(row.id()) : Selection.of(room)));
        editor.inTurn(() -> {
            Navigator navigator = new Navigator(views.active());
            if (row.kind() == Revised.Kind.REMOVED) {
                navigator.frame(row.was().grown(1));
            } else if (!editor.state().selection().isEmpty()) {
                navigator.frameSelection();
            }
        });
    }
}
