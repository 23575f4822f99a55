package dev.skewer.ui.inspector;

import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.tools.Inspection;
import dev.skewer.editing.tools.Units;
import dev.skewer.editing.tools.sensors.LiveScans;
import dev.skewer.model.Sensors;
import dev.skewer.output.cloud.ScanFiles;
import dev.skewer.query.probes.Subjects;
import dev.skewer.query.sensors.Scan;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.viewport.paint.Inks;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Rectangle;

/** Each thing that the selected scanner's beams return from, with how many do and the nearest distance. */
public final class ScanPanel {
    private final Editor editor;
    private final Inspection inspection;
    private final LiveScans scans;
    private final Exports exports;
    private final Units units;

    @FXML
    private Label summary;

    @FXML
    private HBox ranges;

    @FXML
    private Label farthest;

    @FXML
    private HBox buttons;

    @FXML
    private TableView<Scan.Target> table;

    @FXML
    private TableColumn<Scan.Target, String> object;

    @FXML
    private TableColumn<Scan.Target, String> returns;

    @FXML
    private TableColumn<Scan.Target, String> nearest;

    public ScanPanel(Editor editor, Units units, Inspection inspection, LiveScans scans, Exports exports) {
        this.editor = editor;
        this.inspection = inspection;
        this.scans = scans;
        this.exports = exports;
        this.units = units;
    }

    @FXML
    void initialize() {
        Bind.text(object, target -> Subjects.nameOf(target.id(), editor.state().scene()));
        Bind.text(returns, target -> Decimals.count(target.returns()));
        Bind.text(nearest, target -> units.get().format(target.nearest()));
        table.setRowFactory(view -> {
            TableRow<Scan.Target> row = new TableRow<>();
            row.setOnMouseEntered(event ->
                    inspection.spotlight.set(Optional.ofNullable(row.getItem()).map(Scan.Target::id)));
            return row;
        });
        table.setOnMouseExited(event -> inspection.spotlight.set(Optional.empty()));
        Inks.RANGES.forEach(color -> ranges.getChildren().add(new Rectangle(14, 8, color)));
        for (String extension : ScanFiles.EXTENSIONS) {
            Button button = new Button(extension.toUpperCase(Locale.ROOT) + "…");
            button.setOnAction(event -> editor.inTurn(() -> export(extension)));
            buttons.getChildren().add(button);
        }
        Signal.onAny(this::show, scans.returns, units.chosen);
        show();
    }

    private void show() {
        List<Scan.Target> targets =
                scans.returns.get().map(LiveScans.Returns::targets).orElse(List.of());
        table.getItems().setAll(targets);
        scans.returns.get().ifPresent(found -> {
            summary.setText(Decimals.count(
                            targets.stream().mapToInt(Scan.Target::returns).sum()) + " of "
                    + Decimals.count(found.scanner().beams().count(), "beam") + " return");
            farthest.setText(units.get().format(found.farthest()));
        });
    }

    private void export(String extension) {
        EditorState state = editor.state();
        state.active()
                .flatMap(Sensors::scannerOf)
                .ifPresent(scanner -> exports.exportTo(
                        "Scan",
                        extension,
                        "-scan",
                        (file, progress) -> ScanFiles.write(
                                Scan.of(scanner, state.picker(), share -> progress.report(share / 2)),
                                file,
                                share -> progress.report(0.5 + share / 2))));
    }
}
