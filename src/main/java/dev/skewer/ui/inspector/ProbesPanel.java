package dev.skewer.ui.inspector;

import dev.skewer.analysis.Overlap;
import dev.skewer.editor.Decimals;
import dev.skewer.editor.LengthUnit;
import dev.skewer.editor.Selection;
import dev.skewer.editor.Signal;
import dev.skewer.scene.Scene;
import dev.skewer.tools.Asking;
import dev.skewer.tools.Findings;
import dev.skewer.tools.Focus;
import dev.skewer.tools.Workspace;
import dev.skewer.ui.actions.Catalogue;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Icons;
import dev.skewer.viewport.NextFrame;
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

    private final Workspace workspace;
    private final Findings findings;
    private final NextFrame refresh = new NextFrame(this::show);
    private boolean showing;

    @FXML
    private Label summary;

    @FXML
    private HBox buttons;

    @FXML
    private TableView<FindingRow> table;

    @FXML
    private TableColumn<FindingRow, FindingRow.Status> status;

    @FXML
    private TableColumn<FindingRow, String> name;

    @FXML
    private TableColumn<FindingRow, String> kind;

    @FXML
    private TableColumn<FindingRow, String> value;

    @FXML
    private TableColumn<FindingRow, String> detail;

    public ProbesPanel(Workspace workspace, Findings findings) {
        this.workspace = workspace;
        this.findings = findings;
    }

    @FXML
    void initialize() {
        status.setCellValueFactory(
                cell -> new ReadOnlyObjectWrapper<>(cell.getValue().status()));
        status.setCellFactory(column -> new StatusCell());
        Bind.text(name, FindingRow::name);
        Bind.text(kind, FindingRow::kind);
        Bind.text(value, FindingRow::value);
        Bind.text(detail, FindingRow::detail);
        table.getSelectionModel().selectedItemProperty().addListener((property, old, row) -> {
            if (!showing && row != null) {
                choose(row);
            }
        });
        table.setOnMouseClicked(event -> {
            FindingRow row = table.getSelectionModel().getSelectedItem();
            if (event.getClickCount() == 2 && row != null && row.status() == FindingRow.Status.CAMERA) {
                new Asking(workspace).lookThroughCamera();
            }
        });
        Signal.onAny(
                refresh::request,
                findings.answers,
                findings.overlaps,
                workspace.editor.states(),
                workspace.focus,
                workspace.options.unit,
                workspace.options.showOverlaps);
    }

    public void addActions(List<Entry> entries) {
        buttons.getChildren().setAll(Catalogue.toButtons(entries));
        table.setContextMenu(new ContextMenu(Catalogue.toItems(entries).toArray(MenuItem[]::new)));
    }

    private void choose(FindingRow row) {
        row.focus().ifPresentOrElse(new Asking(workspace)::focusOn, () -> {
            workspace.focus.set(Optional.empty());
            workspace.editor.select(Selection.of(row.objects()));
        });
    }

    private void show() {
        Scene scene = workspace.state().scene();
        LengthUnit unit = workspace.options.unit.get();
        List<FindingRow> rows = new ArrayList<>();
        scene.probes()
                .forEach(probe ->
                        rows.add(FindingRow.of(probe, findings.answers.get().get(probe.id()), scene, unit)));
        long failing = rows.stream()
                .filter(row -> row.status() == FindingRow.Status.FAIL || row.status() == FindingRow.Status.ERROR)
                .count();
        scene.cameras().forEach(camera -> rows.add(FindingRow.of(camera, unit)));
        List<Overlap> overlaps = findings.overlaps.get().orElse(List.of());
        overlaps.stream().limit(MOST_OVERLAPS).forEach(overlap -> rows.add(FindingRow.of(overlap, scene, unit)));
        failures.set(failing + overlaps.size());
        summary.setText(Decimals.count(scene.probes().size(), "probe")
                + (failing > 0 ? ", " + failing + " failing" : "")
                + describeOverlaps());

        showing = true;
        Optional<FindingRow> chosen =
                Optional.ofNullable(table.getSelectionModel().getSelectedItem());
        if (!rows.equals(table.getItems())) {
            table.getItems().setAll(rows);
        }
        Optional<Focus> focus = workspace.focus.get();
        Optional<FindingRow> current = rows.stream()
                .filter(row -> row.focus().equals(focus)
                        && (focus.isPresent()
                                || chosen.filter(row::isSameSubject).isPresent()))
                .findFirst();
        current.ifPresentOrElse(table.getSelectionModel()::select, table.getSelectionModel()::clearSelection);
        current.filter(row -> chosen.filter(row::isSameSubject).isEmpty()).ifPresent(table::scrollTo);
        showing = false;
    }

    private String describeOverlaps() {
        if (!workspace.options.showOverlaps.get()) {
            return "";
        }
        return findings.overlaps
                .get()
                .map(found -> "; " + Decimals.count(found.size(), "overlap")
                        + (found.size() > MOST_OVERLAPS ? ", the first " + MOST_OVERLAPS + " listed" : ""))
                .orElse("; looking for overlaps…");
    }

    private static final class StatusCell extends TableCell<FindingRow, FindingRow.Status> {
        @Override
        protected void updateItem(FindingRow.@Nullable Status status, boolean empty) {
            super.updateItem(status, empty);
            setText(status == null ? "" : status.word);
            setGraphic(status == null ? null : Icons.of(status.icon));
            Bind.state(this, "pass", status == FindingRow.Status.PASS);
            Bind.state(this, "fail", status == FindingRow.Status.FAIL || status == FindingRow.Status.ERROR);
        }
    }
}
