package dev.skewer.ui.inspector;

import dev.skewer.base.jobs.LatestJob;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.Units;
import dev.skewer.model.Hierarchy;
import dev.skewer.output.parts.PartRow;
import dev.skewer.output.parts.PartsFiles;
import dev.skewer.output.parts.PartsList;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javafx.beans.InvalidationListener;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.Tab;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The scene's parts list, counted in the background while it is shown. A row selects its objects. */
public final class PartsPanel {
    private final Editor editor;
    private final Exports exports;
    private final LatestJob<List<PartRow>> counting;
    private final Units units;
    private BooleanSupplier inView = () -> false;
    private @Nullable Hierarchy counted;
    private boolean showing;
    private Selection selection = Selection.NONE;

    /** What the marked rows selected. The queue's worker sets it. */
    private volatile Selection chosen = Selection.NONE;

    @FXML
    private Label summary;

    @FXML
    private CheckBox inside;

    @FXML
    private HBox buttons;

    @FXML
    private TableView<PartRow> table;

    @FXML
    private TableColumn<PartRow, String> quantity;

    @FXML
    private TableColumn<PartRow, String> name;

    @FXML
    private TableColumn<PartRow, String> kind;

    @FXML
    private TableColumn<PartRow, String> size;

    @FXML
    private TableColumn<PartRow, String> length;

    @FXML
    private TableColumn<PartRow, String> area;

    @FXML
    private TableColumn<PartRow, String> notes;

    public PartsPanel(Editor editor, Units units, Exports exports) {
        this.editor = editor;
        this.exports = exports;
        this.units = units;
        this.counting = LatestJob.orElse(List.of(), editor.threads(), this::show);
    }

    @FXML
    void initialize() {
        Bind.text(quantity, row -> Decimals.count(row.quantity()));
        Bind.text(name, PartRow::fullName);
        Bind.text(kind, PartRow::kind);
        Bind.text(size, row -> row.sizeAsText(units.get()));
        Bind.text(length, row -> row.lengthAsText(units.get()));
        Bind.text(area, row -> row.areaAsText(units.get()));
        Bind.text(notes, PartRow::notesAsText);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getSelectionModel().getSelectedItems().addListener((InvalidationListener) changed -> selectRows());
        for (String extension : List.of("csv", "xlsx")) {
            Button button = new Button(extension.toUpperCase(Locale.ROOT) + "…");
            button.setOnAction(event -> editor.inTurn(() -> export(extension)));
            buttons.getChildren().add(button);
        }
        inside.selectedProperty().addListener(changed -> {
            counted = null;
            refresh();
        });
        editor.states().listen(state -> {
            unmarkUnless(state.selection());
            refresh();
        });
        units.chosen.listen(unit -> table.refresh());
    }

    /** {@code side} is whether the tabs are unfolded. */
    public void liveIn(Tab tab, Signal<Boolean> side) {
        inView = () -> tab.isSelected() && side.get();
        tab.selectedProperty().addListener((property, was, selected) -> refresh());
        side.listen(shown -> refresh());
    }

    public boolean isIdle() {
        return counting.isIdle();
    }

    /** Writes the list as the panel is set, counted afresh: the table may be behind, or never have been shown. */
    public void export(String extension) {
        Hierarchy objects = editor.state().committed().objects();
        boolean withParts = inside.isSelected();
        LengthUnit unit = units.get();
        exports.exportTo("Parts list", extension, "-parts", (file, progress) -> {
            PartsFiles.write(file, PartsList.of(objects, withParts, progress), unit);
            return List.of();
        });
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut.
    private void refresh() {
        Hierarchy objects = editor.state().committed().objects();
        if (!inView.getAsBoolean()) {
            counted = null;
        } else if (objects != counted) {
            counted = objects;
            boolean withParts = inside.isSelected();
            counting.request(progress -> PartsList.of(objects, withParts, progress));
        }
    }

    private void show(List<PartRow> rows) {
        showing = true;
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(rows);
        showing = false;
        long components = rows.stream().filter(row -> row.component() != null).count();
        summary.setText(Decimals.count(components, "component") + ", "
                + Decimals.count(rows.size() - components, "other kind"));
    }

    private void unmarkUnless(Selection now) {
        if (!now.equals(selection) && !now.equals(chosen)) {
            table.getSelectionModel().clearSelection();
        }
        selection = now;
    }

    private void selectRows() {
        List<PartRow> rows = table.getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .toList();
        if (!showing && !rows.isEmpty()) {
            editor.select(old -> {
                chosen = Selection.of(rows.stream()
                        .flatMap(row -> row.objects().get().stream())
                        .distinct()
                        .toList());
                return chosen;
            });
        }
    }
}
