package dev.skewer.ui;

import dev.skewer.editor.Edit;
import dev.skewer.editor.Editor;
import dev.skewer.editor.Snapshot;
import dev.skewer.editor.edits.Creation;
import dev.skewer.geometry.Axis;
import dev.skewer.geometry.Vec3;
import dev.skewer.scene.Refusal;
import dev.skewer.tools.Options;
import dev.skewer.tools.Views;
import dev.skewer.tools.camera.Navigator;
import dev.skewer.ui.kit.Bind;
import dev.skewer.ui.kit.CardKeyboard;
import dev.skewer.units.Decimals;
import dev.skewer.units.LengthUnit;
import dev.skewer.units.Quantity;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Repeats the selection along one or two axes. It floats over the view, which previews the result and can still be turned. */
public final class ArrayCard {
    private static final int MOST_PER_RUN = 10_000;

    private final Editor editor;
    private final Options options;
    private final Views views;
    private final Runnable onClose;
    private @Nullable Snapshot base;
    private Vec3 size = Vec3.ZERO;

    @FXML
    private Node root;

    @FXML
    private TextField firstCount;

    @FXML
    private ChoiceBox<Axis> firstAxis;

    @FXML
    private TextField firstPitch;

    @FXML
    private TextField secondCount;

    @FXML
    private ChoiceBox<Axis> secondAxis;

    @FXML
    private TextField secondPitch;

    @FXML
    private Label summary;

    @FXML
    private Button apply;

    @FXML
    private Button cancel;

    ArrayCard(Editor editor, Options options, Views views, Runnable onClose) {
        this.editor = editor;
        this.options = options;
        this.views = views;
        this.onClose = onClose;
    }

    @FXML
    @SuppressWarnings("ReferenceEquality")
    void initialize() {
        for (ChoiceBox<Axis> axis : List.of(firstAxis, secondAxis)) {
            Bind.choices(axis, List.of(Axis.values()), Axis::name);
            TextField pitch = axis.equals(firstAxis) ? firstPitch : secondPitch;
            axis.valueProperty().addListener(changed -> {
                suggestPitch(axis, pitch);
                preview();
            });
        }
        fields().forEach(field -> field.textProperty().addListener(changed -> preview()));
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                Button chosen = event.getTarget() instanceof Button focused ? focused : apply;
                (event.getCode() == KeyCode.ENTER ? chosen : cancel).fire();
            }
        });
        CardKeyboard.own(
                root, List.of(firstCount, firstAxis, firstPitch, secondCount, secondAxis, secondPitch, cancel, apply));
        CardKeyboard.reclaim(root, firstCount);
        // Any other edit, or a change of selection, has already ended the preview.
        editor.states().listen(state -> {
            if (base != null && state.committed() != base) {
                close();
            } else if (base != null) {
                new Navigator(views.active()).bringIntoView(state.selected().bounds());
            }
        });
    }

    void open() {
        base = null;
        size = editor.state().committedSelected().bounds().size();
        firstCount.setText("3");
        secondCount.setText("1");
        firstAxis.setValue(Axis.X);
        secondAxis.setValue(Axis.Z);
        suggestPitch(firstAxis, firstPitch);
        suggestPitch(secondAxis, secondPitch);
        base = editor.state().committed();
        root.setVisible(true);
        root.applyCss();
        firstCount.requestFocus();
        firstCount.selectAll();
        preview();
    }

    @FXML
    void apply() {
        Edit array = Creation.array(run(firstCount, firstAxis, firstPitch), run(secondCount, secondAxis, secondPitch));
        close();
        editor.edit("Array", array);
    }

    @FXML
    void cancel() {
        close();
        editor.endPreview();
    }

    private void close() {
        base = null;
        onClose.run();
        root.setVisible(false);
    }

    private List<TextField> fields() {
        return List.of(firstCount, firstPitch, secondCount, secondPitch);
    }

    private void suggestPitch(ChoiceBox<Axis> axis, TextField pitch) {
        pitch.setText(options.lengths().format(size.get(axis.getValue()) + options.gridStep.get()));
    }

    private void preview() {
        if (base == null) {
            return;
        }
        fields().forEach(field -> Bind.state(field, "invalid", false));
        try {
            Creation.Run first = run(firstCount, firstAxis, firstPitch);
            Creation.Run second = run(secondCount, secondAxis, secondPitch);
            summary.setText(Decimals.count((long) first.count() * second.count()) + " in all"
                    + describe(first, firstAxis.getValue())
                    + describe(second, secondAxis.getValue()));
            apply.setDisable(false);
            editor.preview(Creation.array(first, second));
        } catch (Refusal refusal) {
            summary.setText(refusal.reason());
            apply.setDisable(true);
        }
    }

    private String describe(Creation.Run run, Axis axis) {
        LengthUnit unit = options.unit.get();
        double pitch = run.step().length();
        return run.count() == 1
                ? ""
                : "\n" + axis + ": " + unit.format((run.count() - 1) * pitch + size.get(axis)) + " long, gaps of "
                        + unit.format(pitch - size.get(axis));
    }

    private Creation.Run run(TextField count, ChoiceBox<Axis> axis, TextField pitch) {
        double places = read(count, Quantity.NUMBER);
        if (places < 1 || places > MOST_PER_RUN || places != Math.rint(places)) {
            Bind.state(count, "invalid", true);
            throw new Refusal("A count is a whole number from 1 to " + MOST_PER_RUN);
        }
        return new Creation.Run((int) places, axis.getValue().unit().times(read(pitch, options.lengths())));
    }

    private static double read(TextField field, Quantity quantity) {
        try {
            return quantity.parse(field.getText()).applyAsDouble(0);
        } catch (Refusal refusal) {
            Bind.state(field, "invalid", true);
            throw refusal;
        }
    }
}
