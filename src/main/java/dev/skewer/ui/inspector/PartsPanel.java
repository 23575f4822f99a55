package dev.skewer.ui.inspector;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.Units;
import dev.skewer.model.document.Scene;
import dev.skewer.output.parts.Money;
import dev.skewer.output.parts.PartRow;
import dev.skewer.output.parts.PartsFiles;
import dev.skewer.output.parts.PartsList;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Dialogs;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;

/** The scene's parts list, counted in the background while it is shown. A row selects its objects. */
public final class PartsPanel {
    private final Editor editor;
    private final Exports exports;
    private final Dialogs dialogs;
    private final Units units;
    private final LiveTable<List<PartRow>> live;

    @FXML
    private Button setPrice;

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

    @FXML
    private TableColumn<PartRow, String> article;

    @FXML
    private TableColumn<PartRow, String> price;

    @FXML
    private TableColumn<PartRow, String> cost;

    PartsPanel(Editor editor, Units units, Exports exports, Dialogs dialogs) {
        this.editor = editor;
        this.exports = exports;
        this.dialogs = dialogs;
        this.units = units;
        this.live = new LiveTable<>(editor, List.of(), this::partsOf, this::show);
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
        Bind.text(article, PartRow::article);
        Bind.text(price, PartRow::priceAsText);
        Bind.text(cost, PartRow::costAsText);
        live.attach(
                table,
                rows -> Selection.of(rows.stream()
                        .flatMap(row -> row.objects().get().stream())
                        .distinct()
                        .toList()));
        setPrice.disableProperty()
                .bind(table.getSelectionModel().selectedItemProperty().isNull());
        setPrice.setOnAction(event -> askPrice(table.getSelectionModel().getSelectedItem()));
        table.setRowFactory(view -> {
            TableRow<PartRow> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    askPrice(row.getItem());
                }
            });
            return row;
        });
        for (String extension : List.of("csv", "xlsx")) {
            Button button = new Button(extension.toUpperCase(Locale.ROOT) + "…");
            button.setOnAction(event -> editor.inTurn(() -> export(extension)));
            buttons.getChildren().add(button);
        }
        inside.selectedProperty().addListener((property, was, now) -> live.recount());
        units.chosen.listen(unit -> table.refresh());
    }

    void liveIn(Tab tab, Signal<Boolean> side) {
        live.liveIn(tab, side);
    }

    boolean isIdle() {
        return live.isIdle();
    }

    /** Writes the list as the panel is set, counted afresh: the table may be behind, or never have been shown. */
    public void export(String extension) {
        Scene scene = editor.state().committed().scene();
        boolean withParts = inside.isSelected();
        LengthUnit unit = units.get();
        exports.check.before(() -> exports.exportTo("Parts list", extension, "-parts", (file, progress) -> {
            PartsFiles.write(
                    file,
                    PartsList.of(scene.objects(), scene.prices(), withParts, progress),
                    scene.prices().currency(),
                    unit);
            return List.of();
        }));
    }

    private Job.Work<List<PartRow>> partsOf(EditorState state) {
        Scene scene = state.committed().scene();
        boolean withParts = inside.isSelected();
        return progress -> PartsList.of(scene.objects(), scene.prices(), withParts, progress);
    }

    private void askPrice(PartRow row) {
        editor.inTurn(() -> PriceCard.open(row, editor, dialogs));
    }

    private void show(List<PartRow> rows) {
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(rows);
        OptionalDouble total = PartRow.total(rows);
        article.setVisible(rows.stream().anyMatch(row -> !row.article().isEmpty()));
        price.setVisible(total.isPresent());
        cost.setVisible(total.isPresent());
        // Prices need the room.
        kind.setVisible(total.isEmpty());
        notes.setVisible(
                total.isEmpty() || rows.stream().anyMatch(row -> !row.notes().isEmpty()));
        long components = rows.stream().filter(row -> row.component() != null).count();
        long unpriced = PartRow.unpriced(rows);
        summary.setText(
                total.isPresent()
                        ? "Total "
                                + Money.format(
                                        total.getAsDouble(),
                                        editor.state().scene().prices().currency())
                                + (unpriced == 0 ? "" : "; " + Decimals.count(unpriced, "row") + " without a price")
                        : Decimals.count(components, "component") + ", "
                                + Decimals.count(rows.size() - components, "other kind"));
    }
}
