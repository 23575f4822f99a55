package dev.skewer.ui.inspector;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.Display;
import dev.skewer.editing.tools.DistanceMode;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Pick;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.Views;
import dev.skewer.ui.actions.ActionRegistry;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Icons;
import dev.skewer.ui.viewport.paint.NextFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.input.KeyCode;

/** The hit table: every object along the ray, nearest first. It follows the cursor, and holds on a click. */
public final class HitsPanel {
    private final Editor editor;
    private final Inspection inspection;
    private final Views views;
    private final Exports exports;
    private final Units units;
    private final Display display;
    private final NextFrame refresh = new NextFrame(this::show);

    private boolean showing;

    /** A place in the table. It stays while its hit changes, so that a move of the pointer touches only the cells that differ. */
    private static final class HitSlot extends SimpleObjectProperty<HitRow> {}

    @FXML
    private Label status;

    @FXML
    private ChoiceBox<DistanceMode> mode;

    @FXML
    private MenuButton more;

    @FXML
    private RayStrip strip;

    @FXML
    private TableView<HitSlot> table;

    @FXML
    private Label placeholder;

    @FXML
    private TableColumn<HitSlot, String> number;

    @FXML
    private TableColumn<HitSlot, String> object;

    @FXML
    private TableColumn<HitSlot, String> entry;

    @FXML
    private TableColumn<HitSlot, String> exit;

    @FXML
    private TableColumn<HitSlot, String> thickness;

    @FXML
    private TableColumn<HitSlot, String> gap;

    @FXML
    private TableColumn<HitSlot, String> point;

    @FXML
    private TableColumn<HitSlot, String> face;

    public HitsPanel(Editor editor, Units units, Display display, Inspection inspection, Views views, Exports exports) {
        this.editor = editor;
        this.inspection = inspection;
        this.views = views;
        this.exports = exports;
        this.units = units;
        this.display = display;
    }

    @FXML
    void initialize() {
        Bind.choices(mode, List.of(DistanceMode.values()), DistanceMode::title);

        Bind.both(mode.valueProperty(), inspection.distanceMode);

        DoubleFunction<String> length = metres -> units.get().formatFine(metres);
        showIn(number, row -> String.valueOf(row.number()));
        showIn(object, HitRow::title);
        showIn(entry, row -> length.apply(row.entry()));
        showIn(exit, row -> length.apply(row.exit()));
        showIn(thickness, row -> length.apply(row.hit().thickness()));
        showIn(gap, row -> row.gap().map(length::apply).orElse(""));
        showIn(point, row -> units.get().format(row.hit().point()));
        showIn(face, row -> row.face().replace("triangle ", "tri. "));
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getSelectionModel().getSelectedItems().addListener((InvalidationListener) changed -> selectRows());
        table.setRowFactory(view -> {
            TableRow<HitSlot> row = new TableRow<>();
            // Its cells are unmanaged, so they do not tell it when their columns change.
            table.getColumns()
                    .forEach(column -> column.widthProperty().subscribe(() -> Platform.runLater(row::requestLayout)));
            row.setOnMouseEntered(event -> inspection.spotlight.set(
                    Optional.ofNullable(row.getItem()).map(HitSlot::get).map(hit -> hit.placed()
                            .id())));
            // The row of a selected whole's only part on the ray is selected already, so a click changes nothing in the
            // table.
            row.setOnMouseClicked(event -> selectRows());
            return row;
        });
        table.setOnMouseExited(event -> inspection.spotlight.set(Optional.empty()));
        table.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.C && event.isShortcutDown()) {
                event.consume();
                copy(selectedRows());
            }
        });
        strip.pointAt(inspection.spotlight::set);
        Signal<Boolean> pointing = new Signal<>(false);
        views.hover.listen(pick -> pointing.set(pick.isPresent()));
        Signal.onAny(
                refresh::request,
                inspection.listed,
                pointing,
                inspection.held,
                editor.states(),
                inspection.distanceMode,
                units.chosen,
                display.lightTheme);
        refresh.request();
    }

    public void addActions(List<Entry> entries) {
        more.setGraphic(Icons.of("dots-horizontal"));
        more.getItems().setAll(ActionRegistry.toItems(entries));
        MenuItem copyRows = new MenuItem("Copy Selected Rows");
        copyRows.setOnAction(event -> copy(selectedRows()));
        table.setContextMenu(new ContextMenu(copyRows));
        table.getContextMenu().getItems().addAll(ActionRegistry.toItems(entries));
    }

    public void copy() {
        copy(listed());
    }

    public void export() {
        exports.exportTable("hits", linesOf(listed()));
    }

    private void copy(List<HitRow> rows) {
        List<HitRow> copied = rows.isEmpty() ? listed() : rows;
        Bind.copyToClipboard(linesOf(copied).stream()
                .map(cells -> cells.stream().map(HitsPanel::asCell).collect(Collectors.joining("\t")))
                .collect(Collectors.joining("\n", "", "\n")));
        editor.say("Copied " + Decimals.count(copied.size(), "row"));
    }

    /** A spreadsheet would take a pasted "+Z" or "=1+1" for a formula; an apostrophe keeps it text. */
    private static String asCell(Object cell) {
        return cell instanceof String text
                ? text.replaceAll("[\\t\\r\\n]", " ").replaceFirst("^[=+\\-@\"]", "'$0")
                : cell.toString();
    }

    private List<List<?>> linesOf(List<HitRow> rows) {
        List<List<?>> lines = new ArrayList<>(List.of(HitRow.headings(inspection.distanceMode.get())));
        rows.forEach(row -> lines.add(row.cells()));
        return lines;
    }

    private List<HitRow> listed() {
        return inspection
                .listed
                .get()
                .map(pick -> HitRow.of(pick, editor.state().objects(), inspection.distanceMode.get()))
                .orElse(List.of());
    }

    private static void showIn(TableColumn<HitSlot, String> column, Function<HitRow, String> text) {
        Bind.column(column, line -> line.map(text).orElse(""));
        column.setCellFactory(unused -> {
            TableCell<HitSlot, String> cell = new TextFieldTableCell<>();
            // Its row sizes it all the same, and a new text then lays out this cell alone and not the whole table.
            cell.setManaged(false);
            return cell;
        });
    }

    private List<HitRow> selectedRows() {
        return table.getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .map(HitSlot::get)
                .filter(Objects::nonNull)
                .toList();
    }

    private void selectRows() {
        List<String> ids =
                selectedRows().stream().map(row -> row.placed().id()).distinct().toList();
        if (!showing && !ids.isEmpty()) {
            inspection.held.set(true);

            editor.select(Selection.of(ids));
        }
    }

    private void show() {
        EditorState state = editor.state();
        Optional<Pick> pick = inspection.listed.get();
        List<HitRow> rows = listed();
        fill(rows, views.hover.get().isPresent() && !inspection.held.get() ? linesThatFit() : rows.size(), state);
        if (table.isNeedsLayout()) {
            // A request that the table made during its own layout never reached its parent, and it would hold back the
            // cells' too.
            table.requestLayout();
        }
        strip.show(pick, rows, inspection.distanceMode.get(), units.get(), display.lightTheme.get());
        placeholder.setVisible(rows.isEmpty());
        placeholder.setText(
                pick.isPresent()
                        ? "The ray meets nothing."
                        : "Point at the scene to see every object along the ray. Click to hold the list.");
        status.setText(pick.map(found -> (inspection.held.get() ? "Held at " : "Pixel ")
                        + Decimals.upTo(found.pixel().x(), 1) + ", "
                        + Decimals.upTo(found.pixel().y(), 1) + " of "
                        + Decimals.upTo(found.projection().viewport().width(), 1) + " × "
                        + Decimals.upTo(found.projection().viewport().height(), 1))
                .map(text -> text + " · " + Decimals.count(rows.size(), "hit"))
                .orElse(""));
        Bind.state(status, "held", inspection.held.get());
    }

    /**
     * A TableView rebuilds its rows whenever their number changes, which costs several times all else in a hover. So it keeps
     * this many, since nobody can scroll it while pointing at the scene.
     */
    private int linesThatFit() {
        return Math.max(1, (int) (table.getHeight() / table.getFixedCellSize() - 1.1));
    }

    private void fill(List<HitRow> rows, int count, EditorState state) {
        showing = true;
        ObservableList<HitSlot> lines = table.getItems();
        if (count < lines.size()) {
            // A spare row keeps its line, and a hit keeps a whole index.
            lines.subList(count, lines.size()).forEach(line -> line.set(null));
            lines.remove(count, lines.size());
        } else if (count > lines.size()) {
            lines.addAll(
                    Stream.generate(HitSlot::new).limit(count - lines.size()).toList());
        }
        for (int index = 0; index < count; index++) {
            lines.get(index).set(index < rows.size() ? rows.get(index) : null);
        }
        List<Integer> selected = IntStream.range(0, Math.min(count, rows.size()))
                .filter(index -> isSelected(rows.get(index).placed().id(), state))
                .boxed()
                .toList();
        if (!selected.equals(table.getSelectionModel().getSelectedIndices())) {
            int focused = table.getFocusModel().getFocusedIndex();
            table.getSelectionModel().clearSelection();
            selected.forEach(index -> table.getSelectionModel().select(index.intValue()));
            table.getFocusModel().focus(focused);
        }
        showing = false;
    }

    private static boolean isSelected(String id, EditorState state) {
        return state.selection().contains(id) || state.selection().contains(state.wholeOf(id));
    }
}
