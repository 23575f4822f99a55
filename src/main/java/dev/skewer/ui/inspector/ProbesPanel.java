package dev.skewer.ui.inspector;

import dev.skewer.analysis.probes.Overlap;
import dev.skewer.concurrent.Signal;
import dev.skewer.editor.Selection;
import dev.skewer.scene.Scene;
import dev.skewer.tools.Focus;
import dev.skewer.tools.ViewState;
import dev.skewer.tools.probes.LiveAnalysis;
import dev.skewer.tools.probes.ProbeCommands;
import dev.skewer.ui.actions.ActionRegistry;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Icons;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import dev.skewer.viewport.paint.NextFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.fxml.FXML;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The scene's probes with pass or fail, its named cameras, and its overlaps. */
public final class ProbesPanel {
    /** The rest are counted, not listed. */
    private static final int MOST_OVERLAPS = 1000;

    /** For the panel's tab: the number of probes and overlaps that fail. */
    public final Signal<Long> failures = new Signal<>(0L);

    private final ViewState viewState;
    private final LiveAnalysis analysis;
    private final NextFrame refresh = new NextFrame(this::show);
    private boolean showing;

    @FXML
    private Label summary;

    @FXML
    private HBox buttons;

    @FXML
    private TableView<ProbeTableRow> table;

    @FXML
    private TableColumn<ProbeTableRow, ProbeTableRow.Status> status;

    @FXML
    private TableColumn<ProbeTableRow, String> name;

    @FXML
    private TableColumn<ProbeTableRow, String> kind;

    @FXML
    private TableColumn<ProbeTableRow, String> value;

    @FXML
    private TableColumn<ProbeTableRow, String> detail;

    public ProbesPanel(ViewState viewState, LiveAnalysis analysis) {
        this.viewState = viewState;
        this.analysis = analysis;
    }

    @FXML
    void initialize() {
        status.setCellValueFactory(
                cell -> new ReadOnlyObjectWrapper<>(cell.getValue().status()));
        status.setCellFactory(column -> new StatusCell());
        Bind.text(name, ProbeTableRow::name);
        Bind.text(kind, ProbeTableRow::kind);
        Bind.text(value, ProbeTableRow::value);
        Bind.text(detail, ProbeTableRow::detail);
        table.getSelectionModel().selectedItemProperty().addListener((property, old, row) -> {
            if (!showing && row != null) {
                choose(row);
            }
        });
        table.setOnMouseClicked(event -> {
            ProbeTableRow row = table.getSelectionModel().getSelectedItem();
            if (event.getClickCount() == 2 && row != null && row.status() == ProbeTableRow.Status.CAMERA) {
                new ProbeCommands(viewState).lookThroughCamera();
            }
        });
        Signal.onAny(
                refresh::request,
                analysis.answers,
                analysis.overlaps,
                viewState.editor.states(),
                viewState.inspection.focus,
                viewState.options.unit,
                viewState.options.showOverlaps);
    }

    public void addActions(List<Entry> entries) {
        buttons.getChildren().setAll(ActionRegistry.toButtons(entries));
        table.setContextMenu(new ContextMenu(ActionRegistry.toItems(entries).toArray(MenuItem[]::new)));
    }

    private void choose(ProbeTableRow row) {
        row.focus().ifPresentOrElse(new ProbeCommands(viewState)::focusOn, () -> {
            viewState.inspection.focus.set(Optional.empty());
            viewState.editor.select(Selection.of(row.objects()));
        });
    }

    private void show() {
        Scene scene = viewState.state().scene();
        LengthUnit unit = viewState.options.unit.get();
        List<ProbeTableRow> rows = new ArrayList<>();
        scene.probes()
                .forEach(probe ->
                        rows.add(ProbeTableRow.of(probe, analysis.answers.get().get(probe.id()), scene, unit)));
        long failing = rows.stream()
                .filter(row -> row.status() == ProbeTableRow.Status.FAIL || row.status() == ProbeTableRow.Status.ERROR)
                .count();
        scene.cameras().forEach(camera -> rows.add(ProbeTableRow.of(camera, unit)));
        List<Overlap> overlaps = analysis.overlaps.get().orElse(List.of());
        overlaps.stream().limit(MOST_OVERLAPS).forEach(overlap -> rows.add(ProbeTableRow.of(overlap, scene, unit)));
        failures.set(failing + overlaps.size());
        summary.setText(Decimals.count(scene.probes().size(), "probe")
                + (failing > 0 ? ", " + failing + " failing" : "")
                + describeOverlaps());

        showing = true;
        Optional<ProbeTableRow> chosen =
                Optional.ofNullable(table.getSelectionModel().getSelectedItem());
        if (!rows.equals(table.getItems())) {
            table.getItems().setAll(rows);
        }
        Optional<Focus> focus = viewState.inspection.focus.get();
        Optional<ProbeTableRow> current = rows.stream()
                .filter(row -> row.focus().equals(focus)
                        && (focus.isPresent()
                                || chosen.filter(row::isSameSubject).isPresent()))
                .findFirst();
        current.ifPresentOrElse(table.getSelectionModel()::select, table.getSelectionModel()::clearSelection);
        current.filter(row -> chosen.filter(row::isSameSubject).isEmpty()).ifPresent(table::scrollTo);
        showing = false;
    }

    private String describeOverlaps() {
        if (!viewState.options.showOverlaps.get()) {
            return "";
        }
        return analysis.overlaps
                .get()
                .map(found -> "; " + Decimals.count(found.size(), "overlap")
                        + (found.size() > MOST_OVERLAPS ? ", the first " + MOST_OVERLAPS + " listed" : ""))
                .orElse("; looking for overlaps…");
    }

    private static final class StatusCell extends TableCell<ProbeTableRow, ProbeTableRow.Status> {
        @Override
        protected void updateItem(ProbeTableRow.@Nullable Status status, boolean empty) {
            super.updateItem(status, empty);
            setText(status == null ? "" : status.word);
            setGraphic(status == null ? null : Icons.of(status.icon));
            Bind.state(this, "pass", status == ProbeTableRow.Status.PASS);
            Bind.state(this, "fail", status == ProbeTableRow.Status.FAIL || status == ProbeTableRow.Status.ERROR);
        }
    }
}
