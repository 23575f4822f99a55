package dev.skewer.ui.inspector;

import dev.skewer.base.jobs.Job;
import dev.skewer.base.jobs.Signal;
import dev.skewer.base.units.Decimals;
import dev.skewer.editing.Editor;
import dev.skewer.editing.EditorState;
import dev.skewer.editing.Element;
import dev.skewer.editing.Selection;
import dev.skewer.editing.tools.Units;
import dev.skewer.model.document.Scene;
import dev.skewer.output.parts.Schedule;
import dev.skewer.query.ScenePicker;
import dev.skewer.ui.files.Exports;
import dev.skewer.ui.kit.Bind;
import java.util.List;
import java.util.Locale;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import org.jspecify.annotations.Nullable;

/** The schedule of rooms, or that of doors and windows. A row selects its room's label, or its opening. */
public final class SchedulePanel {
    private final Schedule.Subject subject;
    private final Editor editor;
    private final Units units;
    private final Exports exports;
    private final LiveTable<Schedule> live;
    private List<Schedule.Column> columns = List.of();

    @FXML
    private Label summary;

    @FXML
    private Label nothing;

    @FXML
    private TableView<Schedule.Row> table;

    SchedulePanel(Schedule.Subject subject, Editor editor, Units units, Exports exports) {
        this.subject = subject;
        this.editor = editor;
        this.units = units;
        this.exports = exports;
        this.live = new LiveTable<>(editor, new Schedule(subject, List.of(), List.of()), this::scheduleOf, this::show);
    }

    @FXML
    void initialize() {
        table.setId(word());
        table.setAccessibleText(subject.title());
        nothing.setText(
                isOfRooms()
                        ? "Each named room is listed here. Build › Name the Rooms names them."
                        : "Each door and window is listed here.");
        table.setRowFactory(view -> new TableRow<>() {
            @Override
            protected void updateItem(Schedule.@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                Bind.state(this, "total", row != null && row.total());
            }
        });
        live.attach(table, this::selectionOf);
        units.chosen.listen(unit -> table.refresh());
    }

    @FXML
    void exportCsv() {
        export("csv");
    }

    @FXML
    void exportXlsx() {
        export("xlsx");
    }

    void liveIn(Tab tab, Signal<Boolean> side) {
        live.liveIn(tab, side);
    }

    boolean isIdle() {
        return live.isIdle();
    }

    private void export(String extension) {
        exports.check.before(() -> {
            Scene scene = editor.state().committed().scene();
            ScenePicker picker = editor.state().committedPicker();
            exports.exportTo(subject.title(), extension, "-" + word(), (file, progress) -> {
                Schedule.of(subject, scene, picker).writeTo(file);
                return List.of();
            });
        });
    }

    private Job.Work<Schedule> scheduleOf(EditorState state) {
        return progress -> Schedule.of(subject, state.committed().scene(), state.committedPicker());
    }

    private void show(Schedule schedule) {
        List<Schedule.Column> shown = schedule.shownColumns();
        if (!shown.equals(columns)) {
            columns = shown;
            table.getColumns().setAll(shown.stream().map(this::columnFor).toList());
        }
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(schedule.rows());
        summary.setText(Decimals.count(schedule.items().size(), isOfRooms() ? "room" : "opening"));
    }

    private TableColumn<Schedule.Row, String> columnFor(Schedule.Column column) {
        TableColumn<Schedule.Row, String> shown = new TableColumn<>(column.heading());
        Bind.text(shown, row -> row.text(column, units.get()));
        if (column.isNumeric()) {
            shown.getStyleClass().add("numeric");
        }
        return shown;
    }

    private Selection selectionOf(List<Schedule.Row> rows) {
        List<Schedule.Thing> things =
                rows.stream().flatMap(row -> row.things().stream()).distinct().toList();
        return Selection.of(
                things.stream()
                        .filter(thing -> thing.opening() < 0)
                        .map(Schedule.Thing::id)
                        .toList(),
                things.stream()
                        .filter(thing -> thing.opening() >= 0)
                        .map(thing -> new Element(
                                isOfRooms() ? Element.Kind.LABEL : Element.Kind.OPENING, thing.id(), thing.opening()))
                        .toList());
    }

    private boolean isOfRooms() {
        return subject == Schedule.Subject.ROOMS;
    }

    private String word() {
        return subject.name().toLowerCase(Locale.ROOT);
    }
}
