package dev.skewer.ui.inspector;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.base.units.LengthUnit;
import dev.skewer.editing.Editor;
import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.probes.LiveAnalysis;
import dev.skewer.editing.tools.probes.ProbeCommands;
import dev.skewer.model.document.Scene;
import dev.skewer.model.sensor.NamedCamera;
import dev.skewer.query.probes.MissingModels;
import dev.skewer.query.probes.Overlap;
import dev.skewer.ui.actions.ActionRegistry;
import dev.skewer.ui.actions.Entry;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.Icons;
import dev.skewer.ui.kit.Lists;
import dev.skewer.ui.viewport.paint.NextFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.fxml.FXML;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The scene's probes with pass or fail, its named cameras, and its overlaps. */
public final class ProbesPanel {
    /** The rest are counted, not listed. */
    private static final int MAX_OVERLAPS = 1000;

    private final Editor editor;
    private final LiveAnalysis analysis;
    private final Supplier<ProbeCommands> probing;
    private final Units units;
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

    public ProbesPanel(Editor editor, Units units, Supplier<ProbeCommands> probing, LiveAnalysis analysis) {
        this.editor = editor;
        this.analysis = analysis;
        this.probing = probing;
        this.units = units;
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
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getSelectionModel().getSelectedItems().addListener((InvalidationListener) changed -> selectRows());
        table.setOnMouseClicked(event -> {
            ProbeTableRow row = table.getSelectionModel().getSelectedItem();
            if (event.getClickCount() == 2
                    && row != null
                    && (row.status() == ProbeTableRow.Status.CAMERA
                            || row.status() == ProbeTableRow.Status.CURRENT_CAMERA)) {
                editor.inTurn(() -> probing.get().lookThroughCamera());
            }
        });
        Signal.onAny(
                refresh::request,
                analysis.answers,
                analysis.provisional,
                analysis.overlaps,
                editor.states(),
                units.chosen,
                analysis.showOverlaps);
    }

    public void addActions(List<Entry> entries) {
        buttons.getChildren().setAll(ActionRegistry.toButtons(entries));
        table.setContextMenu(new ContextMenu(ActionRegistry.toItems(entries).toArray(MenuItem[]::new)));
    }

    private void selectRows() {
        List<ProbeTableRow> rows = table.getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .toList();
        if (!showing && !rows.isEmpty()) {
            editor.select(Selection.of(
                    rows.stream().flatMap(row -> row.objects().stream()).toList(),
                    rows.stream().flatMap(row -> row.element().stream()).toList()));
        }
    }

    private void show() {
        Scene scene = editor.state().scene();
        LengthUnit unit = units.get();
        List<ProbeTableRow> rows = new ArrayList<>();
        scene.probes()
                .forEach(probe ->
                        rows.add(ProbeTableRow.of(probe, analysis.answers.get().get(probe.id()), scene, unit)));
        long failing = rows.stream()
                .filter(row -> row.status() == ProbeTableRow.Status.FAIL || row.status() == ProbeTableRow.Status.ERROR)
                .count();
        rows.replaceAll(row -> row.element()
                        .filter(probe -> analysis.provisional.get().contains(probe.id()))
                        .isPresent()
                ? row.provisional()
                : row);
        List<NamedCamera> cameras = scene.cameras();
        Optional<NamedCamera> current = editor.state().currentCamera().filter(camera -> cameras.size() > 1);
        cameras.forEach(camera -> rows.add(ProbeTableRow.of(camera, current.equals(Optional.of(camera)), unit)));
        List<Overlap> overlaps = analysis.overlaps.get().orElse(List.of());
        List<String> missing =
                analysis.showOverlaps.get() ? MissingModels.in(editor.state().picker()) : List.of();
        missing.stream()
                .limit(MAX_OVERLAPS)
                .forEach(id ->
                        rows.add(ProbeTableRow.ofMissingModel(id, editor.state().picker())));
        overlaps.stream().limit(MAX_OVERLAPS).forEach(overlap -> rows.add(ProbeTableRow.of(overlap, scene, unit)));
        summary.setText(Decimals.count(scene.probes().size(), "probe")
                + (failing > 0 ? ", " + failing + " failing" : "")
                + describeOverlaps()
                + (missing.isEmpty() ? "" : "; " + Decimals.count(missing.size(), "missing model") + " not checked"));

        showing = true;
        List<ProbeTableRow> earlier = List.copyOf(table.getSelectionModel().getSelectedItems());
        int focused = table.getFocusModel().getFocusedIndex();
        if (!rows.equals(table.getItems())) {
            table.getItems().setAll(rows);
        }
        Selection selection = editor.state().selection();
        List<Integer> chosen = IntStream.range(0, rows.size())
                .filter(index -> rows.get(index).isIn(selection))
                .boxed()
                .toList();
        if (!chosen.equals(table.getSelectionModel().getSelectedIndices())) {
            table.getSelectionModel().clearSelection();
            chosen.forEach(table.getSelectionModel()::select);
        }
        table.getFocusModel().focus(chosen.isEmpty() || chosen.contains(focused) ? focused : chosen.get(0));
        chosen.stream()
                .filter(index -> earlier.stream().noneMatch(rows.get(index)::isSameSubject))
                .findFirst()
                .ifPresent(index -> Lists.reveal(table, index));
        showing = false;
    }

    private String describeOverlaps() {
        if (!analysis.showOverlaps.get()) {
            return "";
        }
        return analysis.overlaps
                .get()
                .map(found -> (found.size() > LiveAnalysis.MAX_OVERLAPS ? "; more than " : "; ")
                        + Decimals.count(Math.min(found.size(), LiveAnalysis.MAX_OVERLAPS), "overlap")
                        + (found.size() > MAX_OVERLAPS ? ", the first " + MAX_OVERLAPS + " listed" : ""))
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
