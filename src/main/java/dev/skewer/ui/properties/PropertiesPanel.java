package dev.skewer.ui.properties;

import dev.skewer.analysis.diagnosis.WhyNotPicked;
import dev.skewer.concurrent.LatestJob;
import dev.skewer.concurrent.Signal;
import dev.skewer.editor.EditorState;
import dev.skewer.scene.Form;
import dev.skewer.scene.Placement;
import dev.skewer.scene.SceneObject;
import dev.skewer.tools.DistanceMode;
import dev.skewer.tools.Focus;
import dev.skewer.tools.Pick;
import dev.skewer.tools.ViewState;
import dev.skewer.ui.kit.Bind;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import dev.skewer.viewport.paint.NextFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.controlsfx.control.PropertySheet;

/** The fields of the selected objects, or of the probe or camera in focus; and the active object's hit. */
public final class PropertiesPanel {
    private final ViewState viewState;
    private final RowContext context;
    private final List<Row<?>> objectRows;
    private final LatestJob<List<Runnable>> reading;
    private final LatestJob<String> explaining;
    private final NextFrame hitRefresh = new NextFrame(this::showHit);
    private List<Row<?>> rows = List.of();

    @FXML
    private Label subject;

    @FXML
    private Label nothing;

    @FXML
    private PropertySheet sheet;

    @FXML
    private Label problem;

    @FXML
    private Label notes;

    @FXML
    private Node hitSection;

    @FXML
    private Label hit;

    @FXML
    private Label verdict;

    public PropertiesPanel(ViewState viewState, Runnable focusView) {
        this.viewState = viewState;
        this.context = new RowContext(viewState, new Signal<>(""), focusView);
        this.objectRows = ObjectRows.of(context);
        this.reading = new LatestJob<>(viewState.editor.threads(), updates -> updates.forEach(Runnable::run));
        this.explaining = new LatestJob<>(viewState.editor.threads(), this::showVerdict);
    }

    @FXML
    void initialize() {
        sheet.setPropertyEditorFactory(item -> ((Row<?>) item).editor());
        context.problem().follow(text -> show(problem, text));
        viewState.inspection.focus.follow(focus -> {
            context.problem().set("");
            rows = focus.map(target -> FocusRows.of(context, target)).orElse(objectRows);
            sheet.getItems().setAll(rows);
            refresh();
        });
        Signal.onAny(this::refresh, viewState.editor.states(), viewState.options.unit);
        Signal.onAny(hitRefresh::request, viewState.inspection.listed, viewState.options.distanceMode);
    }

    private void refresh() {
        EditorState state = viewState.state();
        Optional<Focus> focus = viewState.inspection.focus.get();
        if (focus.filter(gone -> gone.probeIn(state.scene()).isEmpty()
                        && gone.cameraIn(state.scene()).isEmpty())
                .isPresent()) {
            viewState.inspection.focus.set(Optional.empty());
            return;
        }
        boolean something = focus.isPresent() || !state.selection().isEmpty();
        sheet.setVisible(something);
        nothing.setVisible(!something);
        int count = state.selection().size();
        subject.setText(focus.map(Focus::id)
                .orElse(
                        count > 1
                                ? Decimals.count(count, "object")
                                : state.selection().active().orElse("")));
        show(notes, focus.isPresent() || count == 0 ? "" : notesOn(state));
        List<Row<?>> current = rows;
        reading.request(progress ->
                current.stream().map(row -> row.read(state.current())).toList());
        hitRefresh.request();
    }

    private String notesOn(EditorState state) {
        SceneObject object = state.active().orElseThrow().object();
        List<String> lines = new ArrayList<>();
        if (state.selected().members().size() > 1 || !(object.form() instanceof Form.Primitive)) {
            lines.add("In all "
                    + viewState
                            .options
                            .unit
                            .get()
                            .format(state.selected().bounds().size())
                            .replace(", ", " × "));
        }
        if (state.selection().size() > 1) {
            return String.join("\n", lines);
        }
        if (object.form() instanceof Form.Model model) {
            String file = model.source()
                    .substring(Math.max(
                                    model.source().lastIndexOf('/'),
                                    model.source().lastIndexOf('\\'))
                            + 1);
            lines.add(
                    model.mesh() == null
                            ? "Missing model: " + model.source()
                            : file + (model.part() == null ? "" : " › " + model.part()) + ", "
                                    + Decimals.count(model.mesh().triangles().triangleCount(), "triangle"));
        }
        if (object.placement() instanceof Placement.Matrix) {
            lines.add("Placed by a matrix; any shear is kept.");
        }
        object.notes().forEach((column, text) -> lines.add(column + ": " + text));
        return String.join("\n", lines);
    }

    private void showHit() {
        EditorState state = viewState.state();
        Pick pick = viewState.inspection.listed.get().orElse(null);
        String id = state.selection().active().orElse(null);
        Bind.shown(
                hitSection,
                pick != null && id != null && viewState.inspection.focus.get().isEmpty());
        if (pick == null || id == null) {
            return;
        }
        DistanceMode mode = viewState.options.distanceMode.get();
        LengthUnit unit = viewState.options.unit.get();
        show(
                hit,
                pick.hitOn(id)
                        .map(found -> mode.title() + ": " + unit.formatFine(pick.distance(found.distance(), mode))
                                + "\nOn " + (found.face().length() == 2 ? "face " : "") + found.face()
                                + (found.backFace() ? ", from inside" : "") + ", "
                                + unit.format(found.thickness()) + " thick"
                                + "\nAt " + unit.format(found.point()))
                        .orElse(""));
        explaining.request(progress -> Optional.of(WhyNotPicked.of(state.picker(), pick.ray(), id))
                .filter(why -> why.reason() != WhyNotPicked.Reason.PICKED)
                .map(WhyNotPicked::message)
                .orElse(""));
    }

    private void showVerdict(String text) {
        show(verdict, text);
    }

    private static void show(Label label, String text) {
        label.setText(text);
        Bind.shown(label, !text.isEmpty());
    }
}
